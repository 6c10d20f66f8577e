import * as fc from "fast-check";
import { execFileSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { plainValues } from "../test_support/plain_values.ts";
import { CanonicalCodec } from "./canonical_codec.ts";

function encodeInNewProcess(valuesSource) {
  const script = `import { CanonicalCodec } from "${import.meta.resolve("./canonical_codec.ts")}";
    const codec = new CanonicalCodec();
    console.log(JSON.stringify(${valuesSource}.map((value) => [...codec.encode(value)])));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

test("two processes that meet shapes in different orders give equal bytes", () => {
  const first = encodeInNewProcess(`[{ x: 1, y: 2 }, { bag: new Set(["a", "b"]), at: { z: 0 } }]`);
  const second = encodeInNewProcess(`[{ at: { z: 0 }, bag: new Set(["b", "a"]) }, { y: 2, x: 1 }]`);
  expect(first).toEqual(second.toReversed());
  expect(first[0]).not.toEqual(first[1]);
});

test("decodes what it encodes", async () => {
  const codec = new CanonicalCodec();
  const roundTrips = (value) => isDeepStrictEqual(codec.decode(codec.encode(value)), value);
  await fc.assert(fc.property(plainValues, roundTrips), { seed: 1, numRuns: 2000 });
});

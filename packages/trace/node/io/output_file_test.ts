import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { record } from "../../mod.ts";
import { loadPlayer, recordToFile, resumeFile } from "../../node.ts";
import { createTempPath, doublingProblem, formatTrace } from "../../test_support/traces.ts";
import { OutputFile } from "./output_file.ts";

const fullTrace = formatTrace(record(doublingProblem));
const partialTrace = formatTrace(record(doublingProblem, { maxStates: 9 }));

test("a second writer gets an error and changes nothing, while readers continue", async () => {
  const path = createTempPath();
  writeFileSync(path, partialTrace);
  const firstWriter = await OutputFile.open(path);
  const message = /another search is writing it/;
  await expect(resumeFile(path, doublingProblem)).rejects.toThrow(message);
  await expect(recordToFile(path, doublingProblem, { force: true })).rejects.toThrow(message);
  expect((await loadPlayer(path)).end.status).toBe("stopped");
  expect(readFileSync(path, "utf8")).toBe(partialTrace);
  await firstWriter[Symbol.asyncDispose]();
  await resumeFile(path, doublingProblem);
  expect(readFileSync(path, "utf8")).toBe(fullTrace);
  expect(readdirSync(dirname(path))).toEqual(["run.jsonl"]);
});

test("a search that fails before its first event leaves no file", async () => {
  const path = createTempPath();
  await expect(recordToFile(path, doublingProblem, { maxStates: -1 })).rejects.toThrow(/maxStates/);
  expect(existsSync(path)).toBe(false);
});

test.for([
  ["run.jsonl", gzipSync, gunzipSync],
  ["run.jsonl.gz", String, String],
])("resuming %s keeps the compression of its bytes", async ([name, compress, decompress]) => {
  const path = createTempPath(name);
  writeFileSync(path, compress(partialTrace));
  await resumeFile(path, doublingProblem);
  expect(String(decompress(readFileSync(path)))).toBe(fullTrace);
});

test.for([3, 10, 25])("an anonymous file has no name, and replaces %i bytes", async (length) => {
  const path = createTempPath();
  writeFileSync(path, "x".repeat(length));
  const file = await OutputFile.open(path);
  const source = await OutputFile.openAnonymous(path);
  expect(readdirSync(dirname(path))).toEqual(["run.jsonl"]);
  await source.write(Buffer.from("0123456789"));
  await file.copyFrom(source, 4);
  await file.write(Buffer.from("!"));
  for (const openFile of [file, source]) await openFile[Symbol.asyncDispose]();
  expect(readFileSync(path, "utf8")).toBe("0123456789!");
});

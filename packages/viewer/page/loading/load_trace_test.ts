import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadFile, LOCK_INPUT, recordAndLoad } from "../test_support/traces.ts";

test("loads gzip, and keeps the events before a read error", async () => {
  const { file, length } = await recordAndLoad("lock", LOCK_INPUT);
  expect((await loadFile(new Blob([gzipSync(await file.bytes())]))).length).toBe(length);
  const lines = (await file.text()).split("\n");
  const corruptTrace = await loadFile(new Blob([lines.with(9, "oops").join("\n")]));
  expect(corruptTrace).toMatchObject({
    length: 9,
    readError: 'Cannot read run.jsonl: "oops" is not JSON (line 10)',
  });
  await expect(loadFile(new Blob([]))).rejects.toThrow("it is empty");
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes `files` to a directory that is removed after the test. An undefined file is omitted. */
export function createFeedDirectory(files) {
  const path = mkdtempSync(join(tmpdir(), "gtfs-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, content] of Object.entries(files))
    if (content !== undefined) writeFileSync(join(path, name), content);
  return path;
}

export function createZipFile(bytes) {
  return join(createFeedDirectory({ "feed.zip": bytes }), "feed.zip");
}

import { InputError } from "@breadthwise/core-search";
import { pageText } from "./page_text.ts";
import { readFile, stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

/** Encoded as base64 and embedded in the page, this many bytes stay below V8's maximum string length. */
const MAX_EMBEDDED_BYTES = 2 ** 28;

async function checkReplaceable(outputPath: string, paths: readonly string[]): Promise<void> {
  const outputStats = await stat(outputPath, { bigint: true, throwIfNoEntry: false });
  for (const path of paths) {
    const { dev, ino } = await stat(path, { bigint: true });
    if (outputStats?.dev === dev && outputStats.ino === ino)
      throw new Error("it is the trace itself");
  }
  if (outputStats?.isFile() && outputStats.size > 0 && !/\.html?$/i.test(outputPath)) {
    throw new Error(
      "it exists, and its name does not end in .html. --out takes the path of the page to write",
    );
  }
}

/**
 * Writes one self-contained HTML page that embeds the viewer and the given traces, compressed.
 *
 * @param outputPath The file to write. A non-empty file is replaced only if it is named `.html` or `.htm`.
 * @param paths The trace files to embed: none, one, or two to compare.
 * @returns A promise that resolves when the page is written.
 * @throws {InputError} If the compressed traces exceed 256 MiB, or `outputPath` is one of `paths` or
 * cannot be written.
 */
export async function writePage(outputPath: string, paths: readonly string[]): Promise<void> {
  const traces = await Promise.all(
    paths.map(async (path) => {
      const bytes = await readFile(path);
      const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
      return { name: basename(path), bytes: isGzip ? bytes : gzipSync(bytes) };
    }),
  );
  if (traces.reduce((sum, { bytes }) => sum + bytes.length, 0) > MAX_EMBEDDED_BYTES) {
    throw new InputError(
      `Cannot write ${outputPath}: a page holds at most 256 MiB of compressed traces`,
    );
  }
  const page = await pageText(traces);
  try {
    await checkReplaceable(outputPath, paths);
    await writeFile(outputPath, page);
  } catch (error) {
    throw new InputError(`Cannot write ${outputPath}: ${(error as Error).message}`);
  }
}

import { badField, unreadableFile } from "@breadthwise/puzzle-kit";
import { decodeChunks, readTextChunks } from "@breadthwise/puzzle-kit/node";
import { createReadStream } from "node:fs";

const MAX_INPUT_LENGTH = 2 ** 28;

const openBytes = (path: string) => (path === "-" ? process.stdin : createReadStream(path));

/** Returns the name of `path` in error messages. */
export function getDisplayName(path: string): string {
  return path === "-" ? "standard input" : path;
}

function checkLength(text: string, path: string): string {
  if (text.length <= MAX_INPUT_LENGTH) return text;
  throw badField(getDisplayName(path), "one input is limited to 256 MiB");
}

/** Reads all the text of a file, or of stdin for `-`. */
export async function readText(path: string, encoding?: string): Promise<string> {
  const bytes = path === "-" ? process.stdin : undefined;
  let text = "";
  for await (const chunk of readTextChunks(getDisplayName(path), { encoding, bytes }))
    text = checkLength(text + chunk, path);
  return text;
}

/**
 * Yields the lines of a file, or of stdin for `-`, in one array for each chunk read. The caller
 * validates each line with `checkDecodedText`.
 */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<string[]> {
  let partialLine = "";
  try {
    for await (const chunk of decodeChunks(openBytes(path), encoding)) {
      const lines = chunk.split("\n");
      lines[0] = checkLength(partialLine + lines[0], path);
      partialLine = lines.pop()!;
      yield lines;
    }
  } catch (error) {
    throw unreadableFile(getDisplayName(path), error);
  }
  yield [partialLine];
}

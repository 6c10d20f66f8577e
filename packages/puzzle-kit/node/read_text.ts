import { formatValue } from "@breadthwise/core-search";
import type * as Encoding from "@exodus/bytes/encoding.js";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { badField } from "../parsing/bad_field.ts";
import { unreadableFile } from "../unreadable_file.ts";

type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const MAX_BOM_LENGTH = 3;

/** Creates the WHATWG decoder for text that starts with `head`. Invalid bytes become U+FFFD. */
function createDecoder(head: Uint8Array, encoding: string | undefined) {
  // Loaded on first use, and without the multi-byte encodings by default, for start-up time.
  const { TextDecoder, getBOMEncoding, normalizeEncoding } = createRequire(import.meta.url)(
    encoding === undefined ? "@exodus/bytes/encoding-lite.js" : "@exodus/bytes/encoding.js",
  ) as typeof Encoding;
  if ((normalizeEncoding(encoding ?? "utf-8") ?? "replacement") === "replacement") {
    const expected = "expected a label such as utf-8, windows-1252 or utf-16le";
    throw badField("--encoding", `${expected}, received ${formatValue(encoding)}`);
  }
  return new TextDecoder(getBOMEncoding(head) ?? encoding);
}

/**
 * Validates decoded text: U+FFFD marks invalid bytes, and NUL marks binary data or UTF-16 without
 * a byte order mark.
 *
 * @param text The decoded text.
 * @param name The file name for the error message.
 * @param firstLine The line number at which `text` starts.
 * @returns `text`.
 * @throws {InputError} With the line number, if `text` has either character.
 */
export function checkDecodedText(text: string, name: string, firstLine: number = 1): string {
  if (!text.includes("\uFFFD") && !text.includes("\0")) return text;
  const validText = text.split("\uFFFD", 1)[0].split("\0", 1)[0];
  const line = firstLine + (validText.match(/\r\n?|\n/g)?.length ?? 0);
  throw badField(
    `${name}, line ${line}`,
    "it has invalid bytes; save the file as UTF-8, or give its encoding, such as --encoding windows-1252 or --encoding utf-16le",
  );
}

/**
 * Decodes a byte stream without validating it: pass the text to {@linkcode checkDecodedText}.
 *
 * @param chunks The bytes.
 * @param encoding A WHATWG label; UTF-8 by default. A byte order mark overrides it.
 * @returns The text, in chunks.
 * @throws {InputError} If `encoding` is unknown.
 */
export async function* decodeChunks(chunks: ByteChunks, encoding?: string): AsyncGenerator<string> {
  let head: Uint8Array = new Uint8Array();
  let decoder;
  for await (const bytes of chunks) {
    if (decoder) yield decoder.decode(bytes, { stream: true });
    else if ((head = Buffer.concat([head, bytes])).length >= MAX_BOM_LENGTH)
      yield (decoder = createDecoder(head, encoding)).decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : createDecoder(head, encoding).decode(head);
}

/**
 * Streams the validated text of a file.
 *
 * @param path The file. With `options.bytes`, it is only the name for error messages.
 * @param options `encoding` is as for {@linkcode decodeChunks}; `bytes` replaces the file's content.
 * @returns The text, in chunks.
 * @throws {InputError} If the file is unreadable or has invalid bytes, or `encoding` is unknown.
 */
export async function* readTextChunks(
  path: string,
  { encoding, bytes }: { encoding?: string; bytes?: ByteChunks } = {},
): AsyncGenerator<string> {
  let line = 1;
  try {
    for await (const text of decodeChunks(bytes ?? createReadStream(path), encoding)) {
      yield checkDecodedText(text, path, line);
      for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1))
        line++;
    }
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

/**
 * Reads all the text of a file or a pipe.
 *
 * @param path The file.
 * @param options `encoding` is as for {@linkcode decodeChunks}; `maxBytes` is 256 MiB by default.
 * @returns The validated text, without a byte order mark.
 * @throws {InputError} If the file is unreadable, too large or has invalid bytes, or `encoding` is
 *   unknown.
 */
export function readTextFile(
  path: string,
  { encoding, maxBytes = 2 ** 28 }: { encoding?: string; maxBytes?: number } = {},
): string {
  try {
    const stats = statSync(path);
    if (stats.size > maxBytes) throw new RangeError(`the limit is ${maxBytes / 2 ** 20} MiB`);
    if (stats.isCharacterDevice()) throw new RangeError("it is a device, not a file");
    const bytes = readFileSync(path);
    return checkDecodedText(createDecoder(bytes, encoding).decode(bytes), path);
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

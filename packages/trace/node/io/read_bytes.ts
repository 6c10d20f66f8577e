import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { TraceError } from "../../format/trace_error.ts";
import { wrapFileError } from "./wrap_file_error.ts";

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

interface ReadOptions {
  /** Makes truncated gzip data an error. */
  rejectTruncated?: boolean;
}

/** Returns whether the file at `path` begins with the gzip magic number. */
export async function isGzipFile(path: string): Promise<boolean> {
  await using file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(GZIP_MAGIC.length));
  return GZIP_MAGIC.equals(buffer);
}

/** Yields the bytes of `source`, decompressed if they begin with the gzip magic number. */
export async function* decompressBytes(
  source: AsyncIterable<Uint8Array>,
  name: string,
  { rejectTruncated = false }: ReadOptions = {},
): AsyncGenerator<Uint8Array, void> {
  await using chunks = (async function* () {
    yield* source;
  })();
  let line = 1;
  try {
    let head = Buffer.alloc(0);
    while (head.length < GZIP_MAGIC.length) {
      const { value: chunk } = await chunks.next();
      if (!chunk) break;
      head = Buffer.concat([head, chunk]);
    }
    const bytes = (async function* () {
      yield head;
      yield* chunks;
    })();
    if (!GZIP_MAGIC.equals(head.subarray(0, GZIP_MAGIC.length))) return yield* bytes;
    const finishFlush = rejectTruncated ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    const gunzip = createGunzip({ finishFlush, chunkSize: 2 ** 16 });
    for await (const chunk of pipeline(bytes, gunzip, () => {}) as AsyncIterable<Buffer>) {
      for (let index = chunk.indexOf(10); index >= 0; index = chunk.indexOf(10, index + 1)) line++;
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw wrapFileError(error, "read", name);
    throw new TraceError(line, `the gzip data is damaged: ${message}`, { name });
  }
}

/** Yields the uncompressed bytes of `path`. */
export async function* readBytes(
  path: string,
  options?: ReadOptions,
): AsyncGenerator<Uint8Array, void> {
  yield* decompressBytes(createReadStream(path), path, options);
}

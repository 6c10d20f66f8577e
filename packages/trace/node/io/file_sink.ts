import { once } from "node:events";
import { promisify } from "node:util";
import { constants, createGzip, type Gzip } from "node:zlib";
import { OutputFile } from "./output_file.ts";
import { readBytes } from "./read_bytes.ts";

const MIN_HEAD_BYTES = 2 ** 22;

/** Writes a trace's bytes to a file. Each completed write is readable even if the process is then killed. */
export class FileSink {
  readonly #file: OutputFile;
  readonly #gzip: Gzip | undefined;
  readonly #compressedChunks: Buffer[] = [];

  constructor(file: OutputFile, isCompressed: boolean) {
    this.#file = file;
    if (!isCompressed) return;
    this.#gzip = createGzip({ flush: constants.Z_SYNC_FLUSH, level: 3, chunkSize: 2 ** 16 });
    this.#gzip.on("data", (chunk: Buffer) => this.#compressedChunks.push(chunk));
  }

  /**
   * Removes what follows the first `keptByteCount` uncompressed bytes of the file, which is at `path`.
   *
   * A gzip stream cannot be truncated and appended to, and browsers read only one gzip member. So
   * the kept bytes are compressed into an anonymous file, which is then copied over the trace.
   */
  async truncate(path: string, keptByteCount: number): Promise<void> {
    if (!this.#gzip || keptByteCount === 0) return await this.#file.truncate(keptByteCount);
    await using tempFile = await OutputFile.openAnonymous(path);
    let remainingByteCount = keptByteCount;
    let startLineEnd: number | undefined;
    for await (const chunk of readBytes(path)) {
      await tempFile.write(await this.#compress(chunk.subarray(0, remainingByteCount)));
      if (chunk.includes(10)) startLineEnd ??= tempFile.position;
      if ((remainingByteCount -= chunk.length) <= 0) break;
    }
    // The head holds the start event in either compression, so a kill leaves a trace that resumes.
    await this.#file.copyFrom(tempFile, Math.max(MIN_HEAD_BYTES, 2 * (startLineEnd ?? 0)));
  }

  async write(bytes: Uint8Array): Promise<void> {
    await this.#file.write(this.#gzip ? await this.#compress(bytes) : bytes);
  }

  /** Writes the gzip trailer, if the file is compressed. */
  async finish(): Promise<void> {
    if (!this.#gzip) return;
    await once(this.#gzip.end(), "end");
    await this.#file.write(Buffer.concat(this.#compressedChunks.splice(0)));
  }

  [Symbol.dispose](): void {
    this.#gzip?.destroy();
  }

  async #compress(bytes: Uint8Array): Promise<Buffer> {
    const gzip = this.#gzip!;
    await promisify<Uint8Array, void>(gzip.write).call(gzip, bytes);
    return Buffer.concat(this.#compressedChunks.splice(0));
  }
}

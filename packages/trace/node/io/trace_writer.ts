import { FileSink } from "./file_sink.ts";
import { OutputFile } from "./output_file.ts";
import { wrapFileError } from "./wrap_file_error.ts";

/** Lines are concatenated into chunks of about this many characters, which fit in the CPU cache. */
const CHUNK_LENGTH = 2 ** 16;

/**
 * Buffers lines synchronously and writes them between a search's time slices, with at most one
 * write in flight. The file is locked from the start, and not modified until there is a line to write.
 */
export class TraceWriter {
  /** The number of existing uncompressed bytes to keep before the first appended line. */
  keptByteCount = 0;
  /** Whether to write gzip. It defaults from the file's name. */
  isCompressed: boolean;
  readonly #path: string;
  readonly #file: OutputFile;
  #pendingText = "";
  readonly #chunks: Buffer[] = [];
  #sink: FileSink | undefined;
  #pendingWrite: Promise<void> = Promise.resolve();

  private constructor(path: string, file: OutputFile) {
    this.#path = path;
    this.#file = file;
    this.isCompressed = path.endsWith(".gz");
  }

  /** Opens and locks `path`. Throws an `InputError` if it has another writer. */
  static async open(path: string): Promise<TraceWriter> {
    try {
      return new TraceWriter(path, await OutputFile.open(path));
    } catch (error) {
      throw wrapFileError(error, "write", path);
    }
  }

  appendLine(line: string): void {
    this.#pendingText += `${line}\n`;
    if (this.#pendingText.length >= CHUNK_LENGTH) this.#endChunk();
  }

  /** Awaits the pending write, then starts writing the buffered lines. */
  async flush(): Promise<void> {
    await this.#pendingWrite;
    if (this.#pendingText !== "") this.#endChunk();
    if (this.#chunks.length === 0) return;
    this.#pendingWrite = this.#write(Buffer.concat(this.#chunks.splice(0)));
    // The next flush reports a failure.
    this.#pendingWrite.catch(() => {});
  }

  /** Runs `task`, then flushes and closes the file, even if `task` throws. */
  async closeAfter<Result>(task: () => Promise<Result>): Promise<Result> {
    try {
      return await task();
    } finally {
      await this.#close();
    }
  }

  async #close(): Promise<void> {
    try {
      await this.flush();
      await this.#pendingWrite;
      await this.#sink?.finish();
    } catch (error) {
      throw wrapFileError(error, "write", this.#path);
    } finally {
      this.#sink?.[Symbol.dispose]();
      await this.#file[Symbol.asyncDispose]();
    }
  }

  #endChunk(): void {
    this.#chunks.push(Buffer.from(this.#pendingText));
    this.#pendingText = "";
  }

  async #write(bytes: Buffer): Promise<void> {
    if (!this.#sink) {
      this.#sink = new FileSink(this.#file, this.isCompressed);
      await this.#sink.truncate(this.#path, this.keptByteCount);
    }
    await this.#sink.write(bytes);
  }
}

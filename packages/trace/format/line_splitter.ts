import { MAX_LINE_BYTES } from "./limits.ts";
import { TraceError } from "./trace_error.ts";

const NEWLINE = 10;

/** Splits UTF-8 bytes into lines. Only the newline is removed, so line lengths sum to byte offsets. */
export class LineSplitter {
  readonly #name: string | undefined;
  readonly #decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  /** The bytes after the last newline. */
  #pendingChunks: Uint8Array[] = [];
  #pendingByteCount = 0;
  #lineCount = 0;

  constructor(name?: string) {
    this.#name = name;
  }

  /**
   * Yields the lines that `chunk` completes, in batches. Lines before an invalid one precede its
   * error.
   */
  *push(chunk: Uint8Array): Generator<string[]> {
    for (let start = 0; start < chunk.length; start += 2 ** 16) {
      const block = chunk.subarray(start, start + 2 ** 16);
      const firstNewline = block.indexOf(NEWLINE);
      if (
        this.#pendingByteCount + (firstNewline < 0 ? block.length : firstNewline) >
        MAX_LINE_BYTES
      )
        throw this.#createError(`a line is longer than ${MAX_LINE_BYTES / 2 ** 20} MiB`);
      const lastNewline = firstNewline < 0 ? -1 : block.lastIndexOf(NEWLINE);
      if (lastNewline >= 0)
        yield* this.#splitLines(this.#drainPending(block.subarray(0, lastNewline)));
      this.#pendingChunks.push(new Uint8Array(block.subarray(lastNewline + 1)));
      this.#pendingByteCount += block.length - (lastNewline + 1);
    }
  }

  /** Returns the text after the last newline, which may be truncated inside a character. */
  finish(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      this.#drainPending(new Uint8Array()),
    );
  }

  #drainPending(suffix: Uint8Array): Uint8Array {
    const bytes = new Uint8Array(this.#pendingByteCount + suffix.length);
    let offset = 0;
    for (const part of [...this.#pendingChunks, suffix]) {
      bytes.set(part, offset);
      offset += part.length;
    }
    this.#pendingChunks = [];
    this.#pendingByteCount = 0;
    return bytes;
  }

  *#splitLines(bytes: Uint8Array): Generator<string[]> {
    let lines: string[];
    try {
      lines = this.#decoder.decode(bytes).split("\n");
    } catch {
      if (!bytes.includes(NEWLINE)) throw this.#createError("the bytes are not UTF-8 text");
      for (let start = 0, end = 0; end < bytes.length; start = end + 1) {
        end = bytes.indexOf(NEWLINE, start);
        if (end < 0) end = bytes.length;
        yield* this.#splitLines(bytes.subarray(start, end));
      }
      return;
    }
    this.#lineCount += lines.length;
    yield lines;
  }

  #createError(cause: string): TraceError {
    return new TraceError(this.#lineCount + 1, cause, { name: this.#name });
  }
}

import { InputError } from "@breadthwise/core-search";
import { formatEvent, readTrace, type TraceEvent } from "@breadthwise/trace";
import { tryLockFile } from "@breadthwise/trace/internal";
import { constants, type FileHandle, open } from "node:fs/promises";
import { convertFileError } from "./file_errors.ts";

/** A trace that is locked, and to which events are appended durably. */
export class CommitLog implements AsyncDisposable {
  readonly path: string;
  /** The complete lines, without their newlines. */
  readonly lines: string[];
  /** The text after the last newline when the log was opened. */
  readonly tornLine: string;
  readonly #handle: FileHandle;
  #byteLength: number;

  private constructor(path: string, handle: FileHandle, bytes: Buffer) {
    this.path = path;
    this.#handle = handle;
    this.#byteLength = bytes.lastIndexOf("\n") + 1;
    this.lines = bytes.toString().split("\n");
    this.tornLine = this.lines.pop()!;
  }

  /** Opens or creates `path`, and locks it without changing it. */
  static async open(path: string): Promise<CommitLog> {
    await using stack = new AsyncDisposableStack();
    try {
      const handle = stack.use(await open(path, constants.O_RDWR | constants.O_CREAT));
      if (!(await tryLockFile(handle, path)))
        throw new InputError(`Cannot write ${path}: another search is writing it`);
      const log = new CommitLog(path, handle, await handle.readFile());
      stack.move();
      return log;
    } catch (error) {
      throw convertFileError(error, "write", path);
    }
  }

  async parseEvents(): Promise<TraceEvent[]> {
    const bytes = Buffer.from(`${this.lines.join("\n")}\n`);
    return (await Array.fromAsync(readTrace([bytes], { name: this.path }))).flat();
  }

  /** Forgets the last line. The next `append` overwrites it. */
  dropLastLine(): void {
    this.#byteLength -= Buffer.byteLength(this.lines.pop()!) + 1;
  }

  /** Replaces whatever follows `lines` with `events`. */
  async append(events: readonly TraceEvent[]): Promise<void> {
    const lines = events.map(formatEvent);
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(""));
    try {
      await this.#handle.truncate(this.#byteLength);
      for (let at = 0; at < bytes.length;)
        at += (await this.#handle.write(bytes, at, bytes.length - at, this.#byteLength + at))
          .bytesWritten;
      await this.#handle.datasync();
    } catch (error) {
      throw convertFileError(error, "write", this.path);
    }
    this.lines.push(...lines);
    this.#byteLength += bytes.length;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#handle.close();
  }
}

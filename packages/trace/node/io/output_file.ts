import { InputError } from "@breadthwise/core-search";
import { constants, type FileHandle, open, realpath, rm, stat } from "node:fs/promises";
import { tryLockFile } from "./lock_file.ts";

/**
 * A file with one writer. It is never opened for append or renamed over: Windows cannot truncate
 * the first or do the second while the file is open, and a lock would not survive a rename.
 */
export class OutputFile {
  readonly #handle: FileHandle;
  /** The offset of the next write; null for a pipe or a device. */
  #position: number | null;
  /** The path of a file that this object created and has not written to. */
  #unusedPath: string | undefined;

  private constructor(handle: FileHandle, position: number | null) {
    this.#handle = handle;
    this.#position = position;
  }

  /** Opens or creates `path` and locks it, without changing its content. */
  static async open(path: string): Promise<OutputFile> {
    const isNew = !(await stat(path).catch(() => undefined));
    const handle = await open(path, constants.O_WRONLY | constants.O_CREAT);
    try {
      if (!(await handle.stat()).isFile()) return new OutputFile(handle, null);
      const stats = (await tryLockFile(handle, path)) ? await handle.stat() : undefined;
      // A file with no links was removed by the writer that had the lock.
      if (!stats || stats.nlink === 0)
        throw new InputError(`Cannot write ${path}: another search is writing it`);
      const file = new OutputFile(handle, 0);
      if (isNew && stats.size === 0) file.#unusedPath = await realpath(path);
      return file;
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  /** Creates a file beside `path` that has no name, so that it is freed even if the process is killed. */
  static async openAnonymous(path: string): Promise<OutputFile> {
    const tempPath = `${await realpath(path)}.${crypto.randomUUID().slice(0, 8)}.partial`;
    const file = new OutputFile(await open(tempPath, "wx+", 0o600), 0);
    await rm(tempPath);
    return file;
  }

  get position(): number {
    return this.#position ?? 0;
  }

  /** Removes the bytes after the first `byteCount`, and continues writing there. */
  async truncate(byteCount: number): Promise<void> {
    if (this.#position === null) return;
    await this.#handle.truncate(byteCount);
    this.#position = byteCount;
  }

  async write(bytes: Uint8Array): Promise<void> {
    this.#unusedPath = undefined;
    for (let offset = 0; offset < bytes.length;) {
      const length = bytes.length - offset;
      const { bytesWritten } = await this.#handle.write(bytes, offset, length, this.#position);
      offset += bytesWritten;
      if (this.#position !== null) this.#position += bytesWritten;
    }
  }

  /**
   * Replaces the content with that of `source`. The first `headByteCount` bytes are overwritten in
   * one write, so at each moment the file is a prefix of the old or the new content, at least that long.
   */
  async copyFrom(source: OutputFile, headByteCount: number): Promise<void> {
    const buffer = Buffer.alloc(Math.min(headByteCount, source.position));
    if ((await this.#handle.stat()).size > buffer.length) await this.truncate(buffer.length);
    this.#position = 0;
    while (this.#position < source.position) {
      const { bytesRead } = await source.#handle.read(buffer, 0, buffer.length, this.#position);
      await this.write(buffer.subarray(0, bytesRead));
    }
  }

  /** Closes and unlocks the file. Removes it if it was created and never written to. */
  async [Symbol.asyncDispose](): Promise<void> {
    try {
      if (this.#unusedPath !== undefined) await rm(this.#unusedPath, { force: true });
    } finally {
      await this.#handle.close();
    }
  }
}

/** An immutable file in a {@linkcode FileStore}. It is serializable. */
export interface StoredFile {
  readonly name: string;
  readonly byteLength: number;
  /** In the memory store, the first page of the file. */
  readonly firstPage?: number;
}

/** Writes one file. Disposal before `commit` discards it. */
export interface FileWriter extends Disposable {
  write(bytes: Uint8Array): void;
  /** Publishes the file atomically. With `isDurable`, its content then survives a power failure. */
  commit(isDurable: boolean): StoredFile;
}

/** Where tasks keep their input and output: shared memory, or a directory. */
export interface FileStore {
  createWriter(name: string): FileWriter;
  /** Fills `target` from byte `position` of `file`. */
  read(file: StoredFile, target: Uint8Array, position: number): void;
  /** Releases what `read` has cached. Called at the end of each task. */
  closeFiles(): void;
  /** Only the coordinator removes files. */
  remove(file: StoredFile): void;
  /** Removes every block file but `files`, and all unfinished output. No task may be running. */
  retain(files: readonly StoredFile[]): void;
  /** Creates the error for a file whose content is not what was written. */
  createDamageError(file: StoredFile, cause: string): Error;
}

/** A task's output does not fit: within the search's `"limit"`, or on the `"device"`. */
export class StorageFullError extends RangeError {
  override name = "StorageFullError";
  readonly limit: "limit" | "device";

  constructor(limit: "limit" | "device") {
    super(`Cannot write a block: the storage ${limit} has no space left`);
    this.limit = limit;
  }
}

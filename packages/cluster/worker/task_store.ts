import {
  type FileWriter,
  StorageFullError,
  type StoredFile,
} from "@breadthwise/core-search/partitioned";
import { DirectoryStore } from "@breadthwise/external-search/internal";

/** A task could not read or write a file. Unlike an error of the rules, it may not happen again. */
export class FileAccessError extends Error {}

function classifyErrors<Result>(operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof StorageFullError ? error : new FileAccessError((error as Error).message);
  }
}

/** Reads from the work directory, and writes in the output directory of the current task. */
export class TaskStore extends DirectoryStore {
  outputDirectory = "";

  override createWriter(name: string): FileWriter {
    const writer = new DirectoryStore(this.outputDirectory).createWriter(name);
    return {
      write: (bytes) => classifyErrors(() => writer.write(bytes)),
      commit: (isDurable) => classifyErrors(() => writer.commit(isDurable)),
      [Symbol.dispose]() {
        try {
          writer[Symbol.dispose]();
        } catch {
          // The task has failed already, and the coordinator removes its directory.
        }
      },
    };
  }

  override read(file: StoredFile, target: Uint8Array, position: number): void {
    classifyErrors(() => super.read(file, target, position));
  }

  override closeFiles(): void {
    classifyErrors(() => super.closeFiles());
  }

  /** On a network file system, a file that seems missing or damaged may be a stale cache entry. */
  override createDamageError(file: StoredFile, cause: string): Error {
    return new FileAccessError(super.createDamageError(file, cause).message);
  }
}

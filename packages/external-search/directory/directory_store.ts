import type { FileStore, FileWriter, StoredFile } from "@breadthwise/core-search/partitioned";
import { InputError } from "@breadthwise/core-search";
import {
  closeSync,
  existsSync,
  fdatasyncSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { accessFile, createDamageError } from "./file_errors.ts";
import {
  getTemporaryName,
  isBlockFileName,
  isManifestName,
  isRunDirectoryName,
  isSearchFileName,
} from "./file_names.ts";

const MAX_OPEN_FILE_COUNT = 160;

/** Files in a directory. Each is written under a temporary name, and then renamed. */
export class DirectoryStore implements FileStore {
  readonly #directory: string;
  readonly #descriptors = new Map<string, number>();

  constructor(directory: string) {
    this.#directory = directory;
  }

  createWriter(name: string): FileWriter {
    const path = join(this.#directory, name);
    const temporaryPath = join(this.#directory, getTemporaryName(name));
    let descriptor: number | undefined;
    let byteLength = 0;
    const close = () => {
      const openDescriptor = descriptor!;
      descriptor = undefined;
      closeSync(openDescriptor);
    };
    return {
      write(bytes) {
        accessFile("write", path, () =>
          writeFileSync((descriptor ??= openSync(temporaryPath, "wx")), bytes),
        );
        byteLength += bytes.length;
      },
      commit: (isDurable) =>
        accessFile("write", path, () => {
          if (isDurable) fdatasyncSync(descriptor!);
          close();
          renameSync(temporaryPath, path);
          return { name, byteLength };
        }),
      [Symbol.dispose]() {
        if (descriptor === undefined) return;
        close();
        rmSync(temporaryPath, { force: true });
      },
    };
  }

  read(file: StoredFile, target: Uint8Array, position: number): void {
    const descriptor = this.#descriptors.get(file.name) ?? this.#open(file);
    for (let at = 0; at < target.length;) {
      const byteCount = accessFile("read", this.#getPath(file), () =>
        readSync(descriptor, target, at, target.length - at, position + at),
      );
      if (byteCount === 0) throw this.createDamageError(file, "it is truncated");
      at += byteCount;
    }
  }

  closeFiles(): void {
    for (const descriptor of this.#descriptors.values()) closeSync(descriptor);
    this.#descriptors.clear();
  }

  remove({ name }: Pick<StoredFile, "name">): void {
    if (!isSearchFileName(name)) return;
    const path = this.#getPath({ name });
    const recursive = isRunDirectoryName(name);
    accessFile("write", path, () => rmSync(path, { force: true, recursive, maxRetries: 5 }));
  }

  retain(files: readonly StoredFile[]): void {
    const names = new Set(files.map(({ name }) => name));
    for (const name of readdirSync(this.#directory))
      if (!names.has(name) && !isManifestName(name) && !isRunDirectoryName(name))
        this.remove({ name });
  }

  createDamageError(file: StoredFile, cause: string): Error {
    const path = this.#getPath(file);
    if (!file.name.endsWith(".children")) return createDamageError(path, cause);
    return new InputError(`Cannot read ${path}: ${cause}. Run the search again to rebuild it`);
  }

  #getPath({ name }: Pick<StoredFile, "name">): string {
    return `${this.#directory}/${name}`;
  }

  #open(file: StoredFile): number {
    if (this.#descriptors.size === MAX_OPEN_FILE_COUNT) this.closeFiles();
    const path = this.#getPath(file);
    if (!isBlockFileName(file.name)) throw this.createDamageError(file, "it is not a block file");
    if (!existsSync(path)) throw this.createDamageError(file, "it is missing");
    const descriptor = accessFile("read", path, () => openSync(path, "r"));
    this.#descriptors.set(file.name, descriptor);
    return descriptor;
  }
}

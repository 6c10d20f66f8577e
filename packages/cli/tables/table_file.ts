import { InputError } from "@breadthwise/core-search";
import {
  accessSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";

const MAGIC = "BWTABLE\n";

function createWriteError(path: string, error: unknown): InputError {
  return new InputError(`Cannot write ${path}: ${(error as Error).message}`, { cause: error });
}

async function isTableFile(path: string): Promise<boolean> {
  await using file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(MAGIC.length));
  return buffer.toString("latin1") === MAGIC;
}

/**
 * Returns the file that a table at `path` would replace or create, with symbolic links resolved.
 * Throws an `InputError` if it cannot be written, or has other content and `force` is false.
 */
export async function resolveTablePath(path: string, force: boolean): Promise<string> {
  try {
    if (path === "" || path === "-") throw new Error("--out needs the name of a file");
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error("it is not a regular file");
    if (stats?.size && !force && !(await isTableFile(path)))
      throw new Error("it exists and is not a table. Use --force to replace it");
    const targetPath = stats ? realpathSync(path) : path;
    accessSync(dirname(targetPath), constants.W_OK);
    return targetPath;
  } catch (error) {
    throw createWriteError(path, error);
  }
}

/** Replaces the file at `path` atomically, so that a reader sees the old table or the new one. */
export async function writeTableFile(
  path: string,
  bytes: Uint8Array,
  force: boolean,
): Promise<void> {
  const targetPath = await resolveTablePath(path, force);
  const temporaryPath = `${targetPath}.${process.pid}.tmp`;
  // With a listener, SIGINT cannot end the process between the write and the rename.
  const ignoreInterrupt = () => {};
  process.on("SIGINT", ignoreInterrupt);
  try {
    writeFileSync(temporaryPath, bytes, { flush: true });
    renameSync(temporaryPath, targetPath);
  } catch (error) {
    rmSync(temporaryPath, { force: true });
    throw createWriteError(path, error);
  } finally {
    process.off("SIGINT", ignoreInterrupt);
  }
}

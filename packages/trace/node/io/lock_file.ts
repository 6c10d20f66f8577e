import type { FileHandle } from "node:fs/promises";

/** Windows locks exclude readers, so the locked range there is one byte beyond any content. */
const WINDOWS_LOCK_OFFSET = 2 ** 52;

/**
 * Takes the operating system's exclusive lock on `file`, which ends when the file is closed or the
 * process dies. Returns false if another writer has it. Where the platform or the file system has
 * no locks, it emits a warning and returns true.
 */
export async function tryLockFile(file: FileHandle, path: string): Promise<boolean> {
  try {
    const { tryLock } = await import("fs-native-extensions");
    return process.platform === "win32"
      ? tryLock(file.fd, WINDOWS_LOCK_OFFSET, 1)
      : tryLock(file.fd);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // This is how libuv reports Windows' ERROR_LOCK_VIOLATION.
    if (code === "EBUSY") return false;
    process.emitWarning(`Cannot lock ${path}, so a second writer would corrupt it: ${message}`);
    return true;
  }
}

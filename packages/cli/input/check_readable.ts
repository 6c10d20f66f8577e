import { unreadableFile } from "@breadthwise/puzzle-kit";
import { open, stat } from "node:fs/promises";

/** Throws an `InputError` unless `path` is a readable file. The content is not validated. */
export async function checkReadable(path: string): Promise<void> {
  try {
    if (!(await stat(path)).isFile()) throw new Error("it is not a file");
    await (await open(path)).close();
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

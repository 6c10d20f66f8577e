import { InputError } from "@breadthwise/core-search";
import { rmSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";

const TERMINATION_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Creates `path` with `chunks` as its content. An error or a termination signal removes the file. */
export async function writeNewFile(path: string, chunks: Iterable<string>): Promise<void> {
  let isCreated = false;
  const removeFile = () => isCreated && rmSync(path, { force: true });
  const handleSignal = (signal: NodeJS.Signals) => {
    removeFile();
    process.kill(process.pid, signal);
  };
  for (const signal of TERMINATION_SIGNALS) process.once(signal, handleSignal);
  try {
    await using file = await open(path, "wx");
    isCreated = true;
    await writeFile(file, chunks);
  } catch (error) {
    removeFile();
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`Cannot write ${path}: ${error.message}`, { cause: error });
  } finally {
    for (const signal of TERMINATION_SIGNALS) process.off(signal, handleSignal);
  }
}

import { InputError, formatValue } from "@breadthwise/core-search";

import { findPackageJSON } from "node:module";
import { commands } from "./commands/registry.ts";
import { EXIT_INVALID_INPUT, EXIT_SUCCESS } from "./output/exit_status.ts";
import { describeError, printLine, printWarning, handleStdoutErrors } from "./output/print.ts";

const isHelpOption = (arg: string) => arg === "--help" || arg === "-h";

async function dispatchCommand(args: readonly string[]): Promise<number> {
  if (args[0] === "--version") {
    const { readFileSync } = await import("node:fs");
    const manifest = JSON.parse(readFileSync(findPackageJSON(import.meta.url)!, "utf8")) as {
      version: string;
    };
    await printLine(manifest.version);
    return EXIT_SUCCESS;
  }
  // After `--`, `-h` is input.
  const optionCount = args.includes("--") ? args.indexOf("--") : args.length;
  const isHelpRequested =
    args.length === 0 || args[0] === "help" || args.slice(0, optionCount).some(isHelpOption);
  const [name, ...commandArgs] = args
    .slice(args[0] === "help" ? 1 : 0)
    .filter((arg) => !isHelpRequested || !isHelpOption(arg));
  const entry = commands.get(name);
  if (name !== undefined && !entry) {
    throw new InputError(
      `Cannot run ${formatValue(name)}: the commands are ${[...commands.keys()].join(", ")}`,
    );
  }
  if (!isHelpRequested) return await (await entry!.load()).command.run(commandArgs);
  const { formatHelp } = await import("./commands/help.ts");
  await printLine(await formatHelp(name, commandArgs[0]));
  return EXIT_SUCCESS;
}

/**
 * Runs the `breadthwise` command. Errors are written to stderr, not thrown.
 *
 * @param args The command-line arguments, without the program name.
 * @returns The exit status: 0 for success, 1 for no solution or a failed check, 2 for invalid input,
 * and 3 for a stopped search.
 *
 * @example
 * ```ts
 * import { main } from "@breadthwise/cli";
 * import assert from "node:assert/strict";
 *
 * assert.equal(await main(["solve", "lock", "0202"]), 0);
 * ```
 */
export async function main(args: readonly string[]): Promise<number> {
  handleStdoutErrors();
  try {
    return await dispatchCommand(args);
  } catch (error) {
    printWarning(describeError(error));
    return EXIT_INVALID_INPUT;
  }
}

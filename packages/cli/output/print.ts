import { InputError } from "@breadthwise/core-search";
import { EXIT_INVALID_INPUT, EXIT_SUCCESS } from "./exit_status.ts";

/** Characters that a terminal interprets: controls other than newline, and bidirectional overrides. */
const CONTROL_CHARACTERS = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Replaces `CONTROL_CHARACTERS` with `\uXXXX` escapes, which are also valid inside JSON strings. */
function escapeControlCharacters(text: string): string {
  return text.replace(
    CONTROL_CHARACTERS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

let closedPipeStatus = EXIT_SUCCESS;

/** Sets the exit status for the case that stdout is a closed pipe, before a result is printed. */
export function setClosedPipeStatus(exitStatus: number): void {
  closedPipeStatus = exitStatus;
}

/** Prints `text` and returns `exitStatus`, which is also the exit status if stdout is a closed pipe. */
export async function printReport(text: string, exitStatus: number): Promise<number> {
  setClosedPipeStatus(exitStatus);
  await printLine(text);
  return exitStatus;
}

/** Exits the process on a stdout error: silently for EPIPE, and with a message otherwise. */
export function handleStdoutErrors(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") printWarning(`Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? closedPipeStatus : EXIT_INVALID_INPUT);
  });
}

/** Writes `text` and a newline to stdout with control characters escaped. Waits under backpressure. */
export async function printLine(text: string): Promise<void> {
  if (process.stdout.write(`${escapeControlCharacters(text)}\n`)) return;
  await new Promise((resolve) => process.stdout.once("drain", resolve));
}

/** Writes a message to stderr. */
export function printWarning(message: string): void {
  process.stderr.write(`breadthwise: ${escapeControlCharacters(message)}\n`);
}

/** Formats `error` as one line, with its source location unless it is an input or system error. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message.replaceAll(/\s*\n\s*/g, " ");
  // Compares names because a user module may import a separate copy of the class.
  if (error.name === InputError.name || "syscall" in error) return message;
  const location = /^\s+at (?:.*\()?(file:.*?)\)?$/m.exec(error.stack ?? "")?.[1];
  return `${error.name}: ${message}${location ? ` (${location})` : ""}`;
}

function replaceJsonValue(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  const isCollection = value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);
  return isCollection ? Array.from(value as Iterable<unknown>) : value;
}

/** Serializes `value` as JSON, with bigints as decimal strings, and Sets, Maps and typed arrays as arrays. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, replaceJsonValue);
}

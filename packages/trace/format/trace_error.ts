import { InputError } from "@breadthwise/core-search";

/**
 * Thrown when a trace is malformed. `line` identifies the invalid line.
 *
 * @example
 * ```ts
 * import { parseTrace, TraceError } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * assert.throws(() => parseTrace("hello\n"), (error) => error instanceof TraceError && error.line === 1);
 * ```
 */
export class TraceError extends InputError {
  /** The line number, from 1. */
  readonly line: number;

  /**
   * @param line The line number, from 1.
   * @param cause What is invalid about the line.
   * @param options `name` identifies the trace in the message.
   */
  constructor(line: number, cause: string, { name = "the trace" }: { name?: string } = {}) {
    super(`Cannot read ${name}: ${cause} (line ${line})`);
    this.line = line;
  }
}

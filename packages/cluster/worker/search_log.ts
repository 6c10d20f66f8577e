// A worker reads the commit log without its lock.
import { InputError } from "@breadthwise/core-search";
import { LOG_NAME } from "@breadthwise/external-search/internal";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readIfPresent } from "../jobs/run_directory.ts";

export interface SearchLog {
  readonly puzzle?: string;
  readonly input?: unknown;
  /** The directory's format, and the identity of its problem. */
  readonly external: Readonly<Record<string, unknown>>;
  readonly isFinished: boolean;
}

const startSchema = z.object({
  puzzle: z.string().optional(),
  input: z.unknown().optional(),
  external: z.record(z.string(), z.unknown()),
});
const finishSchema = z.object({
  type: z.literal("end"),
  status: z.string().refine((status) => status !== "stopped"),
});

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Returns undefined if no search has started in `workDirectory`. */
export function readSearchLog(workDirectory: string): SearchLog | undefined {
  const path = join(workDirectory, LOG_NAME);
  const text = readIfPresent(path, () => readFileSync(path, "utf8")) ?? "";
  const lines = text.split("\n").slice(0, -1);
  if (lines.length === 0) return undefined;
  const { data: start } = startSchema.safeParse(parseLine(lines[0]));
  if (!start) throw new InputError(`Cannot use ${path}: it is not the log of an external search`);
  return { ...start, isFinished: finishSchema.safeParse(parseLine(lines.at(-1)!)).success };
}

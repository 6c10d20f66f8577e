import { formatValue, type Problem } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";
import { toJson } from "../output/print.ts";

/** A field or item may change its type between states, so only a bigint or an object guides its conversion. */
function restorePart(value: unknown, sample: unknown): unknown {
  const isConverted =
    typeof sample === "bigint" || (typeof sample === "object" && typeof value === "object");
  return isConverted ? restoreTypes(value, sample) : value;
}

/** Converts JSON to the types of `sample`, which undoes `toJson`. Throws where their types differ. */
function restoreTypes(value: unknown, sample: unknown): unknown {
  if (sample === undefined || sample === null || value === null) return value;
  if (typeof sample === "bigint" && /^-?\d+$/.test(String(value as string)))
    return BigInt(value as string);
  const isList = typeof sample === "object" && Symbol.iterator in sample;
  if (typeof value !== typeof sample || Array.isArray(value) !== isList)
    throw new Error(`${formatValue(value)} is not of the type of ${formatValue(sample)}`);
  if (typeof sample !== "object") return value;
  if (Array.isArray(value)) {
    const samples = Array.from(sample as Iterable<unknown>);
    const items = value.map((item: unknown, index) =>
      restorePart(item, samples[index] ?? samples[0]),
    );
    const Collection = sample.constructor as new (items: unknown[]) => unknown;
    return Array.isArray(sample) ? items : new Collection(items);
  }
  const fields = Object.entries(value as object).map(([name, field]) => [
    name,
    restorePart(field, (sample as Record<string, unknown>)[name]),
  ]);
  const prototype = Object.getPrototypeOf(sample) as object | null;
  return Object.setPrototypeOf(Object.fromEntries(fields), prototype);
}

/** Returns the state that `text` gives in the form of `--json` output, or else the problem's only start. */
export function readState(problem: Problem<unknown>, text: string | undefined): unknown {
  const starts = problem.start === undefined ? [...(problem.starts ?? [])] : [problem.start];
  if (text === undefined) {
    if (starts.length === 1) return starts[0];
    throw badField("--state", "it is required, since the problem has no single start");
  }
  const [sample = problem.goal] = starts;
  if (typeof sample === "string" && !text.startsWith('"')) return text;
  try {
    return restoreTypes(JSON.parse(text), sample);
  } catch (error) {
    const example = sample === undefined ? "" : ` Expected JSON such as ${toJson(sample)}`;
    throw badField("--state", `${(error as Error).message}.${example}`);
  }
}

import { Instance } from "@breadthwise/trace";

/** No panel displays more values of one state. */
const MAX_VALUE_COUNT = 1000;

/** Formats a non-empty string as itself, and any other state in JavaScript-like notation. */
export function formatState(state: unknown): string {
  let remainingCount = MAX_VALUE_COUNT;
  function formatItems<Item>(items: Iterable<Item>, formatItem: (item: Item) => string): string {
    const parts = [];
    for (const item of items) {
      parts.push(remainingCount > 0 ? formatItem(item) : "…");
      if (parts.at(-1) === "…") break;
    }
    return parts.join(", ");
  }
  function formatValue(value: unknown): string {
    remainingCount--;
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Instance) return `${value.name} ${formatValue(value.fields)}`;
    if (value instanceof Map)
      return `Map {${formatItems(value, (pair) => pair.map(formatValue).join(": "))}}`;
    if (value instanceof Set) return `Set {${formatItems(value, formatValue)}}`;
    if (Symbol.iterator in value)
      return `[${formatItems(value as Iterable<unknown>, formatValue)}]`;
    return `{${formatItems(Object.entries(value), ([name, field]) => `${name}: ${formatValue(field)}`)}}`;
  }
  return typeof state === "string" && state !== "" ? state : formatValue(state);
}

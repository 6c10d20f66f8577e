const MAX_LENGTH = 120;

/**
 * Formats a value of any size or depth for an error message.
 *
 * @param value Any value.
 * @returns About 120 characters at most.
 *
 * @example
 * ```ts
 * import { formatValue } from "@breadthwise/core-search";
 * import assert from "node:assert/strict";
 *
 * assert.equal(formatValue({ keys: new Set([1n]) }), "{keys:Set[1n]}");
 * ```
 */
export function formatValue(value: unknown): string {
  let visits = 0;
  const show = (item: unknown): string => {
    if (++visits > MAX_LENGTH) return "…";
    if (typeof item === "string") return JSON.stringify(item.slice(0, MAX_LENGTH));
    if (typeof item === "bigint") return `${item}n`;
    if (typeof item === "function") return "a function";
    if (typeof item !== "object" || item === null) return String(item);
    if (Array.isArray(item)) return `[${item.slice(0, MAX_LENGTH).map(show).join(",")}]`;
    if (item instanceof Set || item instanceof Map || ArrayBuffer.isView(item)) {
      const entries =
        Symbol.iterator in item ? Iterator.from(item as Iterable<unknown>) : undefined;
      return item.constructor.name + show(entries?.take(MAX_LENGTH).toArray() ?? []);
    }
    const fields = Object.entries(item).slice(0, MAX_LENGTH);
    return `{${fields.map(([name, field]) => `${name}:${show(field)}`).join(",")}}`;
  };
  const text = show(value);
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

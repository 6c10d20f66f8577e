import { decode } from "./decode.ts";
import { encode } from "./encode.ts";

/** Returns the JSON text of `value`, as it appears in a line. */
export function stringifyValue(value: unknown): string {
  return JSON.stringify(encode(value));
}

/** Returns whether JSON `text` may contain a tagged value. Text without one needs no decoding. */
export function mayHaveTags(text: string): boolean {
  return text.includes("$") || text.includes("\\u0024");
}

/** Returns whether JSON `text` may contain a class instance, which does not round-trip. */
export function hasInstance(text: string): boolean {
  return text.includes('"$instance"');
}

/** The inverse of `stringifyValue`. */
export function parseValue(text: string): unknown {
  const json: unknown = JSON.parse(text);
  return mayHaveTags(text) ? decode(json) : json;
}

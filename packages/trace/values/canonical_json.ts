import { encode } from "./encode.ts";

function stringifySorted(json: unknown): string {
  if (typeof json !== "object" || json === null) return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(stringifySorted).join(",")}]`;
  const entries = Object.entries(json as Record<string, unknown>);
  const [tag, content] = entries.length === 1 ? entries[0] : [];
  if (tag === "$number" && content === "-0") return "0";
  if (tag === "$set" || tag === "$map")
    return `{"${tag}":[${(content as unknown[]).map(stringifySorted).sort().join(",")}]}`;
  const stringifyFields = (fields: [string, unknown][]) =>
    `{${fields
      .map(([name, field]) => `${JSON.stringify(name)}:${stringifySorted(field)}`)
      .sort()
      .join(",")}}`;
  if (tag === "$object") return `{"$object":${stringifyFields(Object.entries(content as object))}}`;
  return stringifyFields(entries);
}

/**
 * Returns the same JSON for values with equal content, regardless of the order of fields and
 * members.
 */
export function toCanonicalJson(value: unknown): string {
  const json = encode(value);
  const text = JSON.stringify(json);
  return text.includes("{") ? stringifySorted(json) : text;
}

import { formatValue, InputError } from "@breadthwise/core-search";
import { Instance } from "./instance.ts";
import { getTag, TYPED_ARRAYS } from "./tags.ts";

const SPECIAL_NUMBERS = new Set<unknown>(["NaN", "Infinity", "-Infinity", "-0"]);
/** At most a million digits: `BigInt` parses longer strings slowly. */
const INTEGER_PATTERN = /^-?\d{1,1000000}$/;

const isPair = (item: unknown): item is [unknown, unknown] =>
  Array.isArray(item) && item.length === 2;

function decodeFields(fields: object): object {
  return Object.fromEntries(Object.entries(fields).map(([name, json]) => [name, decode(json)]));
}

function decodeTagged(tag: string, json: unknown): unknown {
  if (tag === "$undefined") return undefined;
  if (tag === "$number" && SPECIAL_NUMBERS.has(json)) return Number(json);
  if (tag === "$bigint" && typeof json === "string" && INTEGER_PATTERN.test(json))
    return BigInt(json);
  if (Array.isArray(json)) {
    const items = json.map(decode);
    if (tag === "$set") return new Set(items);
    if (tag === "$map" && items.every(isPair)) return new Map(items);
    if (tag === "$instance" && isPair(items) && typeof items[0] === "string")
      return new Instance(items[0], items[1]);
    const constructorFunction = TYPED_ARRAYS.get(tag);
    const elementType = tag.startsWith("$Big") ? "bigint" : "number";
    if (constructorFunction && items.every((item) => typeof item === elementType))
      return new constructorFunction(items as never[]);
  } else if (tag === "$object" && typeof json === "object" && json) return decodeFields(json);
  throw new InputError(`Cannot decode ${formatValue(json)} as a ${tag}`);
}

/** The inverse of `encode`. */
export function decode(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(decode);
  const tag = getTag(json);
  return tag ? decodeTagged(tag, Reflect.get(json, tag)) : decodeFields(json);
}

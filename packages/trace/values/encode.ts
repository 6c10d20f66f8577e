import { InputError } from "@breadthwise/core-search";
import { MAX_VALUE_NESTING } from "../format/limits.ts";
import { Instance } from "./instance.ts";
import { getTag, TYPED_ARRAYS } from "./tags.ts";

function encodeItems(items: readonly unknown[], depth: number): readonly unknown[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (typeof item === "number" && item > 0 && item < Infinity) continue;
    const encoded = encode(item, depth);
    if (encoded !== item) (copy ??= [...items])[index] = encoded;
  }
  return copy ?? items;
}

function encodeFields(fields: Record<string, unknown>, depth: number): object {
  let copy: Record<string, unknown> | undefined;
  for (const name in fields) {
    const encoded = encode(fields[name], depth);
    if (encoded !== fields[name]) (copy ??= { ...fields })[name] = encoded;
  }
  return getTag(fields) ? { $object: copy ?? fields } : (copy ?? fields);
}

function toInstance(object: object): Instance {
  if (object instanceof Instance) return object;
  const name = object.constructor?.name ?? "Object";
  if ("toJSON" in object && typeof object.toJSON === "function")
    return new Instance(name, object.toJSON());
  if (Symbol.iterator in object) return new Instance(name, [...(object as Iterable<unknown>)]);
  if (Object.keys(object).length > 0) return new Instance(name, { ...object });
  throw new InputError(`Cannot record a state: a ${name} has no public fields. Give it a toJSON()`);
}

function encodeObject(object: object, depth: number): unknown {
  if (depth > MAX_VALUE_NESTING) {
    throw new InputError(
      `Cannot record a state: it contains itself, or nests more than ${MAX_VALUE_NESTING} deep. Give its class a toJSON()`,
    );
  }
  if (Array.isArray(object) && object.constructor === Array) return encodeItems(object, depth);
  const prototype: unknown = Object.getPrototypeOf(object);
  if (prototype === Object.prototype || prototype === null)
    return encodeFields(object as Record<string, unknown>, depth);
  const constructorFunction: unknown = object.constructor;
  const getItems = () => [...(object as Iterable<unknown>)];
  if (constructorFunction === Set) return { $set: encodeItems(getItems(), depth) };
  if (constructorFunction === Map)
    return { $map: getItems().map((pair) => encodeItems(pair as unknown[], depth)) };
  const tag = `$${object.constructor?.name}`;
  if (constructorFunction && TYPED_ARRAYS.get(tag) === constructorFunction)
    return { [tag]: encodeItems(getItems(), depth) };
  const { name, fields } = toInstance(object);
  return { $instance: [name, encode(fields, depth)] };
}

/** Returns the JSON form of `value`, which is nested `depth` levels deep. */
export function encode(value: unknown, depth: number = 0): unknown {
  switch (typeof value) {
    case "object":
      return value === null ? null : encodeObject(value, depth + 1);
    case "number":
      if (Object.is(value, -0)) return { $number: "-0" };
      return Number.isFinite(value) ? value : { $number: String(value) };
    case "bigint":
      return { $bigint: String(value) };
    case "undefined":
      return { $undefined: null };
    case "function":
    case "symbol":
      return { $instance: [typeof value, null] };
    default:
      return value;
  }
}

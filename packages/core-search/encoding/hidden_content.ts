import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";

/** The properties of longer arrays are not listed: that takes a string for each index. */
const MAX_INSPECTED_LENGTH = 4096;

function findHiddenProperty(object: object): PropertyKey | undefined {
  if (object instanceof Set || object instanceof Map) return Reflect.ownKeys(object)[0];
  if (!Array.isArray(object) && !ArrayBuffer.isView(object)) {
    const prototype: object | null = Object.getPrototypeOf(object);
    const inheritedName =
      prototype && prototype !== Object.prototype && findHiddenProperty(prototype);
    if (inheritedName) return inheritedName;
    return Reflect.ownKeys(object).find(
      (name) =>
        typeof name === "symbol" || !Object.prototype.propertyIsEnumerable.call(object, name),
    );
  }
  if ((object as unknown[]).length > MAX_INSPECTED_LENGTH) return undefined;
  // Indexes come first, then `length`, then any other property.
  const lastName = Reflect.ownKeys(object).at(-1);
  const { length } = object as unknown[];
  return lastName === (Array.isArray(object) ? "length" : `${length - 1}`) ? undefined : lastName;
}

/**
 * Throws an `InputError` if `key`, a plain value, has a property that its encoding omits: a symbol,
 * a non-enumerable one, or a named one on an array, Set or Map.
 */
export function assertNoHiddenContent(key: unknown, part: unknown = key): void {
  if (typeof part !== "object" || part === null) return;
  const name = findHiddenProperty(part);
  if (name !== undefined) {
    throw new InputError(
      `Cannot compare states: ${formatValue(key)} has the property ${String(name)}, which would be ignored. Make it a field of a plain object, or give the problem a key(state)`,
    );
  }
  if (ArrayBuffer.isView(part)) return;
  const members = part instanceof Set || part instanceof Map ? part : Object.values(part);
  for (const member of members) if (typeof member === "object") assertNoHiddenContent(key, member);
}

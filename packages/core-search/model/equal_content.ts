/** Returns what can be seen of an object: its own properties, and its class's getters and `toString`. */
function getVisibleContent(object: object): Map<PropertyKey, unknown> {
  const content = new Map(Reflect.ownKeys(object).map((name) => [name, Reflect.get(object, name)]));
  if (content.size > 0 && !hasPrivateContent(object)) return content;
  for (const prototype of getClassPrototypes(object)) {
    for (const [name, { get, value }] of Object.entries(
      Object.getOwnPropertyDescriptors(prototype),
    )) {
      if (get) content.set(name, get.call(object));
      else if (name === "toString" || name === "toJSON" || name === "valueOf")
        content.set(name, value.call(object));
    }
  }
  return content;
}

function* getClassPrototypes(object: object): Generator<object> {
  let prototype: object | null = Object.getPrototypeOf(object);
  for (; prototype && prototype !== Object.prototype; prototype = Object.getPrototypeOf(prototype))
    yield prototype;
}

/** Whether an object's class declares private members, which nothing outside it can read. */
export function hasPrivateContent(object: object): boolean {
  return getClassPrototypes(object).some(({ constructor }) =>
    /\.#[\p{ID_Start}_$]/u.test(String(constructor)),
  );
}

/** Getters may return new instances without end, and instances may be cyclic. */
const MAX_INSTANCE_DEPTH = 4;

/**
 * Compares two states by content, without a `key`. Unlike keys, they may hold class instances. Two
 * instances that have private members and nothing visible differ.
 */
export function hasEqualContent(
  left: unknown,
  right: unknown,
  ancestors: readonly object[] = [],
  instanceDepth: number = 0,
): boolean {
  if (left === right || Object.is(left, right)) return true;
  if (typeof left === "function" && typeof right === "function")
    return String(left) === String(right);
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  if (
    (Object.getPrototypeOf(left) ?? Object.prototype) !==
    (Object.getPrototypeOf(right) ?? Object.prototype)
  )
    return false;
  if (ancestors.includes(left) || instanceDepth > MAX_INSTANCE_DEPTH) return true;
  const path = [...ancestors, left];
  const isEqual = (a: unknown, b: unknown, depth = instanceDepth) =>
    hasEqualContent(a, b, path, depth);
  if (Array.isArray(left) || ArrayBuffer.isView(left)) {
    const [a, b] = [left as unknown[], right as unknown[]];
    return a.length === b.length && a.every((element, index) => isEqual(element, b[index]));
  }
  if (left instanceof Set || left instanceof Map) {
    const unmatched = new Set(right as Iterable<unknown>);
    for (const entry of left) {
      if (unmatched.delete(entry)) continue;
      if (!unmatched.delete(unmatched.values().find((other) => isEqual(entry, other))))
        return false;
    }
    return unmatched.size === 0;
  }
  const [a, b] = [getVisibleContent(left), getVisibleContent(right)];
  if (a.size !== b.size || (a.size === 0 && hasPrivateContent(left))) return false;
  return a
    .entries()
    .every(
      ([name, value]) =>
        b.has(name) &&
        isEqual(value, b.get(name), instanceDepth + (Object.hasOwn(left, name) ? 0 : 1)),
    );
}

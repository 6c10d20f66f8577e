import { toCanonicalJson } from "./canonical_json.ts";

/** Returns whether `value` has no identity, so that its decoded copy is the value itself. */
export function isPrimitive(value: unknown): boolean {
  return value === null || !["object", "function", "symbol"].includes(typeof value);
}

function haveSameFields(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  const names = Object.keys(a);
  return (
    names.every((name) => Object.hasOwn(b, name) && isSameValue(a[name], b[name])) &&
    names.length === Object.keys(b).length
  );
}

/** Returns whether two values have the same canonical JSON. Plain data is compared without it. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isPrimitive(a) || isPrimitive(b)) return Object.is(a, b);
  const prototype: unknown = Object.getPrototypeOf(a);
  if (prototype === Object.getPrototypeOf(b)) {
    if (prototype === Object.prototype)
      return haveSameFields(a as Record<string, unknown>, b as Record<string, unknown>);
    if (prototype === Array.prototype) {
      const [left, right] = [a as unknown[], b as unknown[]];
      if (left.length !== right.length) return false;
      for (let index = 0; index < left.length; index++)
        if (!isSameValue(left[index], right[index])) return false;
      return true;
    }
  }
  return toCanonicalJson(a) === toCanonicalJson(b);
}

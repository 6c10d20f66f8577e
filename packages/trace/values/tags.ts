/*
 * A value that JSON cannot represent is an object with one field, whose name starts with `$`:
 *
 *     {"$bigint":"12"}   {"$number":"NaN"}   {"$undefined":null}
 *     {"$set":[1,2]}     {"$map":[[1,2]]}    {"$Uint8Array":[1,2]}
 *     {"$instance":["Board",{...}]}          a class instance: its name, and its toJSON() or fields
 *     {"$object":{"$set":1}}                 a plain object that would otherwise parse as a tag
 */

/** The constructors of typed arrays, by tag. */
export const TYPED_ARRAYS: ReadonlyMap<string, new (items: never[]) => object> = new Map(
  [
    Int8Array,
    Uint8Array,
    Uint8ClampedArray,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    Float16Array,
    Float32Array,
    Float64Array,
    BigInt64Array,
    BigUint64Array,
  ].map((constructorFunction) => [`$${constructorFunction.name}`, constructorFunction]),
);

const TAGS = new Set([
  ...TYPED_ARRAYS.keys(),
  ...["bigint", "number", "undefined", "set", "map", "instance", "object"].map((tag) => `$${tag}`),
]);

/** Returns the name of the only field of `object` if that name is a tag, otherwise undefined. */
export function getTag(object: object): string | undefined {
  let tag: string | undefined;
  for (const name in object) {
    if (tag !== undefined || name[0] !== "$") return undefined;
    tag = name;
  }
  return tag !== undefined && TAGS.has(tag) ? tag : undefined;
}

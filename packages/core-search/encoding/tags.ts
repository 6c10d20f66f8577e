/*
 * A plain state's key is its content as bytes, padded with zeros to whole words. Numbers are
 * little-endian, and `n`, `unit` and `id` are varints.
 *
 *     0 … 223                   that integer
 *     INT24 b b b               a signed integer
 *     FLOAT b×8                 any other number
 *     STRING n unit…            UTF-16 code units
 *     BIGINT string             in decimal
 *     ARRAY n value…
 *     TYPED kind n value…       a Uint8Array has its bytes for values
 *     OBJECT n (name value)…    \
 *     MAP n (key value)…         } entries sorted by their bytes
 *     SET n value…              /
 *
 * That is the canonical encoding, on which stored fingerprints depend. One search's private encoding
 * also uses the ids of its `Shapes`:
 *
 *     SHAPED id value…          an object with a shape
 *     FIRST_SHAPE + id, value…  the same, for the lowest ids
 *     FIRST_TUPLE + n, value…   an array of fewer than 5 elements
 *     CODE_SET n code…          a Set of strings (2 × id + 1) and non-negative integers (2 × value), sorted
 *
 * There, a key that is a small integer alone has the form INT24, so that all integer keys share a tag.
 * In both, equal values have equal bytes, and no value's bytes are a prefix of another's.
 */
export const SMALL_INTEGERS = 224;
export const INT24 = 224;
export const FLOAT = 225;
export const STRING = 226;
export const BIGINT = 227;
export const ARRAY = 228;
export const TYPED = 229;
export const SHAPED = 230;
export const OBJECT = 231;
export const MAP = 232;
export const SET = 233;
export const FALSE = 234;
export const TRUE = 235;
export const NULL = 236;
export const UNDEFINED = 237;
export const CODE_SET = 238;
export const FIRST_TUPLE = 239;
export const FIRST_SHAPE = 244;

/** Any typed array. */
export interface Elements {
  readonly length: number;
  [index: number]: unknown;
}

/** The constructors of typed arrays, by `kind`. */
export const TYPED_ARRAYS: readonly (new (length: number) => Elements)[] = [
  Uint8Array,
  Int8Array,
  Uint8ClampedArray,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  globalThis.Float16Array,
];

import { InputError } from "../model/input_error.ts";
import { formatValue } from "../model/format_value.ts";
import type { DensePacking, KeyBuffer, Packing, WordPacking } from "../model/problem.ts";

/** Dense keys below this fit an `Int32Array`. */
const MAX_INT32_KEY_COUNT = 2 ** 31;

const WORD = 2 ** 32;

/** The error for a dense key that is out of range. */
export function createKeyRangeError(key: unknown, size: number): InputError {
  return new InputError(
    `Cannot search: a packed key must be a non-negative integer below size (${size}), not ${formatValue(key)}`,
  );
}

/** The error for packed `children` or `parents` that return an invalid end index. */
export function createEndIndexError(end: unknown): InputError {
  return new InputError(
    `Cannot search: packed children and parents must return the index after the last key that they wrote, not ${formatValue(end)}`,
  );
}

/** Returns `key`, or throws if it is out of range. */
export function validateKey(key: number, size: number): number {
  if (Number.isInteger(key) && key >= 0 && key < size) return key;
  throw createKeyRangeError(key, size);
}

/** A buffer that can hold any key below `size`. */
export function createKeyBuffer(size: number, length: number): KeyBuffer {
  return size > MAX_INT32_KEY_COUNT ? new Float64Array(length) : new Int32Array(length);
}

/** Returns a packing whose keys fit an `Int32Array`. */
export function toInt32Packing<State>(packing: Packing<State>): Packing<State> {
  return packing.size !== undefined && packing.size > MAX_INT32_KEY_COUNT
    ? toWordPacking(packing)
    : packing;
}

/** Splits each dense key into two words: the low 32 bits, then the rest. */
function toWordPacking<State>(dense: DensePacking<State>): WordPacking<State> {
  const join = (keys: Int32Array, from: number) => (keys[from] >>> 0) + keys[from + 1] * WORD;
  let wide = createKeyBuffer(dense.size, 64);
  const split = (name: "children" | "parents"): WordPacking<State>["children"] =>
    function moves(keys, from, out, at) {
      const count = dense[name]!(join(keys, from), wide, 0);
      if (!(count >= 0)) throw createEndIndexError(count);
      if (count > wide.length) {
        wide = createKeyBuffer(dense.size, 2 * count);
        return moves(keys, from, out, at);
      }
      for (let index = 0; index < count; index++) {
        out[at++] = validateKey(wide[index], dense.size);
        out[at++] = wide[index] / WORD;
      }
      return at;
    };
  return {
    words: 2,
    encode(state) {
      const key = validateKey(dense.encode(state), dense.size);
      return [key % WORD, Math.floor(key / WORD)];
    },
    decode: (keys, from) => dense.decode(join(keys, from)),
    children: split("children"),
    parents: dense.parents && split("parents"),
    isGoal: dense.isGoal && ((keys, from) => dense.isGoal!(join(keys, from))),
    lowerBound: dense.lowerBound && ((keys, from) => dense.lowerBound!(join(keys, from))),
    cost:
      dense.cost &&
      ((keys, from, otherKeys, to) => dense.cost!(join(keys, from), join(otherKeys, to))),
  };
}

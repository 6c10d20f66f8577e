/** The default of `maxBytes`. */
export const DEFAULT_MAX_BYTES: number = 2 ** 31;

/** Indexes into an array are 32-bit integers. */
const MAX_ARRAY_LENGTH = 2 ** 31 - 1;

/** Thrown when memory cannot be allocated. The search context ends the search as stopped. */
export class AllocationError extends RangeError {
  readonly limit: "maxBytes" | "system";

  constructor(
    message: string,
    { limit = "system", cause }: { limit?: "maxBytes" | "system"; cause?: unknown } = {},
  ) {
    super(message, { cause });
    this.limit = limit;
  }
}

/** Allocates a zeroed array. The operating system commits its pages only when they are written. */
export function allocateWords(length: number, isShared: boolean = false): Int32Array {
  try {
    return isShared ? new Int32Array(new SharedArrayBuffer(4 * length)) : new Int32Array(length);
  } catch (cause) {
    throw new AllocationError(`Cannot allocate ${length * 4} bytes`, { cause });
  }
}

/**
 * Unwritten pages cost nothing, so the growth factor is high. The capacity after 128 MiB holds all
 * that the default limit allows, so no large array is copied.
 */
function getNextCapacity(minLength: number): number {
  let length = 128;
  while (length < minLength) length *= length < 2 ** 25 ? 8 : length === 2 ** 25 ? 20 : 2;
  return length;
}

/** Copies the first `usedLength` elements into an array of at least `minLength`. */
export function growArray(array: Int32Array, usedLength: number, minLength: number): Int32Array {
  if (minLength > MAX_ARRAY_LENGTH) throw new AllocationError(`Cannot address ${minLength} words`);
  let grown;
  try {
    grown = allocateWords(Math.min(getNextCapacity(minLength), MAX_ARRAY_LENGTH));
  } catch {
    // Some systems limit the address space, which unwritten pages also use.
    grown = allocateWords(Math.min(Math.ceil(1.5 * minLength), MAX_ARRAY_LENGTH));
  }
  grown.set(usedLength < array.length ? array.subarray(0, usedLength) : array);
  return grown;
}

/** Views an array of words as half as many floating-point numbers. */
export function viewAsFloats(words: Int32Array): Float64Array {
  return new Float64Array(words.buffer, 0, words.length >> 1);
}

/** {@linkcode growArray} for floating-point numbers. */
export function growFloats(
  array: Float64Array,
  usedLength: number,
  minLength: number,
): Float64Array {
  return viewAsFloats(growArray(new Int32Array(array.buffer), 2 * usedLength, 2 * minLength));
}

/** Compares `length` words of two arrays. */
export function areWordsEqual(
  left: Int32Array,
  leftFrom: number,
  right: Int32Array,
  rightFrom: number,
  length: number,
): boolean {
  for (let word = 0; word < length; word++) {
    if (left[leftFrom + word] !== right[rightFrom + word]) return false;
  }
  return true;
}

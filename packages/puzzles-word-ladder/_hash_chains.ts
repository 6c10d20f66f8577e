/** The end of a chain. */
export const END = -1;

/**
 * A hash table of integer entries with separate chaining. Insertion is two writes and no
 * comparison. A chain contains all entries of a slot, so the caller must filter out collisions.
 */
export class HashChains {
  /** Both arrays store `entry + 1`, so a zero-initialized element means `END`. */
  readonly #heads: Int32Array;
  readonly #nextEntries: Int32Array;
  readonly #shift: number;

  constructor(entryCount: number) {
    this.#shift = Math.clz32(entryCount + 1) - 1;
    this.#heads = new Int32Array(2 ** (32 - this.#shift));
    this.#nextEntries = new Int32Array(entryCount);
  }

  /** Prepends `entry` to the chain of `hash`. */
  add(hash: number, entry: number): void {
    const slot = this.#getSlot(hash);
    this.#nextEntries[entry] = this.#heads[slot];
    this.#heads[slot] = entry + 1;
  }

  getFirst(hash: number): number {
    return this.#heads[this.#getSlot(hash)] - 1;
  }

  getNext(entry: number): number {
    return this.#nextEntries[entry] - 1;
  }

  #getSlot(hash: number): number {
    return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> this.#shift;
  }
}

import type { Stop } from "./types.ts";

/** The sentinel for a value that has no key. */
export const NO_KEY = -1;

/** Whether a value can be a stop. */
export function isStop(value: unknown): value is Stop {
  return typeof value === "string" || Number.isFinite(value);
}

/**
 * Assigns each stop a key below `size`, in one of three ranges. The pages of an unused range stay
 * untouched.
 *
 *     | small integers: the value | other numbers: the hash table slot | names: insertion order |
 */
export class StopKeys {
  readonly size: number;
  readonly #firstSlotKey: number;
  readonly #firstNameKey: number;
  readonly #shift: number;
  /** 0 marks a free slot, since 0 itself is in the first range. */
  #slots: Float64Array | undefined;
  readonly #nameKeys = new Map<string, number>();
  readonly #names: string[] = [];

  /** `capacity` is the maximum number of distinct stops. */
  constructor(capacity: number) {
    this.#shift = Math.clz32(Math.ceil(1.5 * capacity));
    this.#firstSlotKey = 2 * capacity + 64;
    this.#firstNameKey = this.#firstSlotKey + 2 ** (32 - this.#shift);
    this.size = this.#firstNameKey + capacity;
  }

  /** Returns the key of `stop`, assigning one if it is new, or `NO_KEY` if `stop` is invalid. */
  add(stop: unknown): number {
    if (typeof stop === "number" && stop >>> 0 === stop && stop < this.#firstSlotKey)
      return stop | 0;
    if (typeof stop === "string") {
      let key = this.#nameKeys.get(stop);
      if (key !== undefined) return key;
      key = this.#firstNameKey + this.#names.push(stop) - 1;
      this.#nameKeys.set(stop, key);
      return key;
    }
    if (!Number.isFinite(stop)) return NO_KEY;
    const slot = this.#findSlot(stop as number);
    this.#slots![slot] = stop as number;
    return this.#firstSlotKey + slot;
  }

  /** Returns the key of `stop`, or `NO_KEY`. Every small non-negative integer has a key. */
  find(stop: unknown): number {
    if (typeof stop === "string") return this.#nameKeys.get(stop) ?? NO_KEY;
    if (typeof stop !== "number") return NO_KEY;
    if (stop >>> 0 === stop && stop < this.#firstSlotKey) return stop | 0;
    const slot = this.#findSlot(stop);
    return this.#slots![slot] === stop ? this.#firstSlotKey + slot : NO_KEY;
  }

  /** The stop with a key; undefined if the key is unused. */
  getStop(key: number): Stop | undefined {
    if (key < this.#firstSlotKey) return key;
    if (key >= this.#firstNameKey) return this.#names[key - this.#firstNameKey];
    return this.#slots?.[key - this.#firstSlotKey] || undefined;
  }

  /** Returns the slot that holds `stop`, or the free slot for it, by linear probing. */
  #findSlot(stop: number): number {
    const slots = (this.#slots ??= new Float64Array(this.#firstNameKey - this.#firstSlotKey));
    let slot = hashNumber(stop) >>> this.#shift;
    while (slots[slot] !== stop && slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

const floatView = new Float64Array(1);
const wordView = new Int32Array(floatView.buffer);

function hashNumber(value: number): number {
  floatView[0] = value;
  const bits = Math.imul(wordView[0] ^ (wordView[0] >>> 16), 0x9e3779b1) ^ wordView[1];
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
}

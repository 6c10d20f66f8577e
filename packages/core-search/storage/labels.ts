import { growArray, viewAsFloats } from "../model/memory.ts";

/*
 * A label is 16 bytes, so one cache miss reads it all:
 *
 *     | distance, as a float64 | parent | depth << 2, status |
 */
const LABEL_WORDS = 4;
const PARENT = 2;
const STATUS = 3;
const STATUS_BITS = 2;
const STATUS_MASK = 3;
/** Unwritten memory has the status 0, which is unmarked. */
const OPEN = 1;
const CLOSED = 2;

/** For each id, the cheapest known path from a side's roots, and whether the state is queued (open) or expanded (closed). */
export class Labels {
  #words: Int32Array = new Int32Array(16);
  #distances: Float64Array = viewAsFloats(this.#words);
  /** The ids from this one on are unmarked. Only `isMarked` and `findDistance` accept them. */
  #count = 0;

  get byteLength(): number {
    return 4 * LABEL_WORDS * this.#count;
  }

  /** Adds unmarked labels, up to `count` in all. */
  reserve(count: number): void {
    if (LABEL_WORDS * count > this.#words.length) {
      this.#words = growArray(this.#words, LABEL_WORDS * this.#count, LABEL_WORDS * count);
      this.#distances = viewAsFloats(this.#words);
    }
    this.#count = count;
  }

  isMarked(id: number): boolean {
    return id < this.#count && this.#words[LABEL_WORDS * id + STATUS] !== 0;
  }

  isOpen(id: number): boolean {
    return (this.#words[LABEL_WORDS * id + STATUS] & STATUS_MASK) === OPEN;
  }

  /** The state must be marked. */
  getDistance(id: number): number {
    return this.#distances[2 * id];
  }

  /** Returns `Infinity` for an unmarked state. */
  findDistance(id: number): number {
    return this.isMarked(id) ? this.getDistance(id) : Infinity;
  }

  /** A root has the parent -1. */
  getParent(id: number): number {
    return this.#words[LABEL_WORDS * id + PARENT];
  }

  /** The number of moves from a root, at the time that the state was opened. */
  getDepth(id: number): number {
    return this.#words[LABEL_WORDS * id + STATUS] >> STATUS_BITS;
  }

  open(id: number, parent: number, distance: number): void {
    const depth = parent < 0 ? 0 : this.getDepth(parent) + 1;
    this.#distances[2 * id] = distance;
    this.#words[LABEL_WORDS * id + PARENT] = parent;
    this.#words[LABEL_WORDS * id + STATUS] = (depth << STATUS_BITS) | OPEN;
  }

  /** The state must be open. */
  close(id: number): void {
    this.#words[LABEL_WORDS * id + STATUS] += CLOSED - OPEN;
  }
}

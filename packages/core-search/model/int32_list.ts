import { growArray } from "./memory.ts";
import { upperBound } from "./upper_bound.ts";

/** A growing list of 32-bit integers. Lower `length` to remove elements. */
export class Int32List {
  length = 0;
  #values: Int32Array = new Int32Array(16);

  /** Amortized O(1). */
  push(value: number): void {
    const index = this.length;
    if (index === this.#values.length) this.#values = growArray(this.#values, index, index + 1);
    this.#values[index] = value;
    this.length++;
  }

  get(index: number): number {
    return this.#values[index];
  }

  /** Returns a view that is valid until the next `push`. */
  toView(): Int32Array {
    return this.#values.subarray(0, this.length);
  }

  /** Returns the number of elements that are at most `value`. The list must be sorted. */
  upperBound(value: number): number {
    return upperBound(this.#values, value, 0, this.length);
  }

  /** Returns the index of `value`, or -1. The list must be sorted. */
  findSorted(value: number): number {
    const index = this.upperBound(value) - 1;
    return this.#values[index] === value ? index : -1;
  }
}

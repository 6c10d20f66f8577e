import { growFloats } from "./memory.ts";

/** An append-only list of floating-point numbers, outside the JavaScript heap. */
export class Float64List {
  length = 0;
  #values: Float64Array = new Float64Array(8);

  /** Amortized O(1). */
  push(value: number): void {
    const index = this.length;
    if (index === this.#values.length) this.#values = growFloats(this.#values, index, index + 1);
    this.#values[index] = value;
    this.length++;
  }

  get(index: number): number {
    return this.#values[index];
  }

  /** Returns a view that is valid until the next `push`. */
  toView(): Float64Array {
    return this.#values.subarray(0, this.length);
  }
}

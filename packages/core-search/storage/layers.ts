import { Int32List } from "../model/int32_list.ts";
import type { Range } from "./queue.ts";

/** The id range of each complete layer of a side. */
export class Layers {
  /** `from` and `to` of each layer, in turn. */
  readonly #bounds = new Int32List();

  get count(): number {
    return this.#bounds.length >> 1;
  }

  /** A layer costs its two bounds here, and a number in the result. */
  get byteLength(): number {
    return 8 * this.#bounds.length;
  }

  get sizes(): number[] {
    const bounds = this.#bounds;
    const sizes = new Array<number>(this.count);
    for (let depth = 0; depth < sizes.length; depth++) {
      sizes[depth] = bounds.get(2 * depth + 1) - bounds.get(2 * depth);
    }
    return sizes;
  }

  push(from: number, to: number): void {
    this.#bounds.push(from);
    this.#bounds.push(to);
  }

  getRange(depth: number): Range {
    return { from: this.#bounds.get(2 * depth), to: this.#bounds.get(2 * depth + 1) };
  }

  /** The depth of an id, where the queue has one side; `count` if it is past the last layer. */
  getDepth(id: number): number {
    return this.#bounds.upperBound(id) >> 1;
  }
}

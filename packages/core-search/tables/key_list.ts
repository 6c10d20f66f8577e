import { ByteList } from "../model/byte_list.ts";
import { Float64List } from "../model/float64_list.ts";

/** Distinct keys of whole words, none of which is a prefix of another. */
export class KeyList {
  readonly #bytes = new ByteList();
  readonly #offsets = new Float64List();

  constructor() {
    this.#offsets.push(0);
  }

  push(key: Uint8Array): void {
    this.#bytes.pushAll(key);
    this.#offsets.push(this.#bytes.length);
  }

  get(index: number): Uint8Array {
    return this.#bytes.bytes.subarray(this.#offsets.get(index), this.#offsets.get(index + 1));
  }

  /** Returns the keys' indexes in byte order, by a radix sort on their most significant words first. */
  getSortedIndexes(): Uint32Array {
    const count = this.#offsets.length - 1;
    const view = new DataView(this.#bytes.bytes.buffer);
    // An entry is | a word of the key | its index |, so that the built-in numeric sort orders a range.
    const entries = new BigUint64Array(count);
    const halves = new Uint32Array(entries.buffer);
    for (let index = 0; index < count; index++) halves[2 * index] = index;
    const ranges = count > 1 ? [{ from: 0, to: count, byteIndex: 0 }] : [];
    for (let range; (range = ranges.pop());) {
      const { from, to, byteIndex } = range;
      let difference = 0;
      for (let position = from; position < to; position++) {
        halves[2 * position + 1] = view.getUint32(
          this.#offsets.get(halves[2 * position]) + byteIndex,
        );
        difference |= halves[2 * position + 1] ^ halves[2 * from + 1];
      }
      if (difference !== 0) entries.subarray(from, to).sort();
      for (let start = from, end = from + 1; start < to; end++) {
        if (end < to && halves[2 * end + 1] === halves[2 * start + 1]) continue;
        if (end - start > 1) ranges.push({ from: start, to: end, byteIndex: byteIndex + 4 });
        start = end;
      }
    }
    return new Uint32Array(count).map((_, position) => halves[2 * position]);
  }
}

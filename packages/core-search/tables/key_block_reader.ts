import { NONE } from "../storage/marked_map.ts";
import { BLOCK_SIZE, type Header, type Sections } from "./table_format.ts";

/** Finds keys in the sorted blocks of a saved table, in place. Any bytes give an answer in bounded time. */
export class KeyBlockReader {
  readonly #view: DataView;
  readonly #data: Uint8Array;
  readonly #header: Header;
  readonly #sections: Sections;
  /** The start of the current key. No key is a prefix of another, so the sought key's length is enough. */
  #key = new Uint8Array(0);
  #offset = 0;

  constructor(bytes: Uint8Array, view: DataView, header: Header, sections: Sections) {
    this.#view = view;
    this.#data = bytes.subarray(sections.keyData);
    this.#header = header;
    this.#sections = sections;
  }

  /** Returns the index of `key` in sorted order, or `NONE`. O(log n + BLOCK_SIZE) comparisons. */
  find(key: Uint8Array): number {
    if (key.length > this.#key.length) this.#key = new Uint8Array(key.length);
    let block = 0;
    for (let end = this.#header.blockCount; end - block > 1;) {
      const middle = (block + end) >>> 1;
      this.#seekBlock(middle);
      if (this.#compareNextKey(key) > 0) end = middle;
      else block = middle;
    }
    const endIndex = Math.min((block + 1) * BLOCK_SIZE, this.#header.codeCount);
    if (endIndex > 0) this.#seekBlock(block);
    for (let index = block * BLOCK_SIZE; index < endIndex; index++) {
      const order = this.#compareNextKey(key);
      if (order >= 0) return order === 0 ? index : NONE;
    }
    return NONE;
  }

  #seekBlock(block: number): void {
    this.#key.fill(0);
    this.#offset = this.#view.getUint32(this.#sections.blockOffsets + 4 * block, true);
  }

  /** Reads the next key, and returns a number that is negative, 0 or positive as it is below, equal to or above `key`. */
  #compareNextKey(key: Uint8Array): number {
    const patchNumber = this.#readVarint();
    if (patchNumber === 0) this.#applyPatch();
    else if (patchNumber <= this.#header.patchCount) {
      const nextOffset = this.#offset;
      this.#offset = this.#view.getUint32(
        this.#sections.patchOffsets + 4 * (patchNumber - 1),
        true,
      );
      this.#applyPatch();
      this.#offset = nextOffset;
    }
    const current = this.#key;
    for (let index = 0; index < key.length; index++)
      if (current[index] !== key[index]) return current[index] - key[index];
    return 0;
  }

  /** A run's header is `| bytes to skip | length - 1, in 3 bits | whether another run follows |`. */
  #applyPatch(): void {
    for (let index = 0, hasRun = 1; hasRun;) {
      const header = this.#readVarint();
      index += header >>> 4;
      for (const end = index + ((header >> 1) & 7); index <= end;)
        this.#key[index++] = this.#data[this.#offset++];
      hasRun = header & 1;
    }
  }

  #readVarint(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.#data[this.#offset++];
      value |= (byte & 127) << shift;
      if (!(byte > 127)) break;
    }
    return value >>> 0;
  }
}

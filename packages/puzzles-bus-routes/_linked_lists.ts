/** The end of a list. */
export const END = -1;

/** Singly linked lists of integer entries, in typed arrays. An entry is in at most one list. */
export class LinkedLists {
  /**
   * Both arrays store `entry + 1`, so zero means `END` and the pages of unused lists stay
   * untouched.
   */
  readonly #heads: Int32Array;
  readonly #nextEntries: Int32Array;

  constructor(listCount: number, entryCount: number) {
    this.#heads = new Int32Array(listCount);
    this.#nextEntries = new Int32Array(entryCount);
  }

  /** Prepends `entry` to the list at `listIndex`. */
  add(listIndex: number, entry: number): void {
    this.#nextEntries[entry] = this.#heads[listIndex];
    this.#heads[listIndex] = entry + 1;
  }

  getFirst(listIndex: number): number {
    return this.#heads[listIndex] - 1;
  }

  getEntries(listIndex: number): number[] {
    const entries: number[] = [];
    for (let entry = this.getFirst(listIndex); entry !== END; entry = this.getNext(entry))
      entries.push(entry);
    return entries;
  }

  getNext(entry: number): number {
    return this.#nextEntries[entry] - 1;
  }
}

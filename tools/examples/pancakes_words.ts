import type { PackedProblem } from "@breadthwise/core-search";

/** Up to 14 pancakes, 4 bits each, 7 to a word. The top pancake is in the lowest bits of word 0. */
export function pancakes(start: number[]): PackedProblem<number[]> {
  const { length } = start;
  if (length > 14) throw new RangeError(`Cannot pack ${length} pancakes: the limit is 14`);
  const getSize = (keys: Int32Array, from: number, index: number) =>
    index < 7 ? (keys[from] >> (4 * index)) & 15 : (keys[from + 1] >> (4 * index - 28)) & 15;
  const packWord = (sizes: number[]) => sizes.reduceRight((word, size) => (word << 4) | size, 0);
  return {
    start,
    goal: start.toSorted((a, b) => a - b),
    reversible: true,
    packed: {
      words: 2,
      encode: (stack) => [packWord(stack.slice(0, 7)), packWord(stack.slice(7))],
      decode: (keys, from) => Array.from({ length }, (_, index) => getSize(keys, from, index)),
      children(keys, from, out, at) {
        // The flipped part grows by one pancake at a time: push it on top of the last flip.
        let low = getSize(keys, from, 0);
        let high = 0;
        for (let count = 2; count <= length; count++) {
          high = (high << 4) | (low >> 24);
          low = ((low & 0xffffff) << 4) | getSize(keys, from, count - 1);
          out[at++] = count < 7 ? low | (keys[from] & (-1 << (4 * count))) : low;
          out[at++] = high | (keys[from + 1] & (-1 << (4 * Math.max(0, count - 7))));
        }
        return at;
      },
    },
  };
}
export default pancakes([3, 7, 1, 9, 5, 2, 8, 4, 6]) as PackedProblem<number[]>;

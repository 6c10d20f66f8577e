import type { Tiles } from "./input.ts";

export function getFactorial(n: number): number {
  return n <= 1 ? 1 : n * getFactorial(n - 1);
}

/** Returns the lexicographic rank of `items` among partial permutations of 0 … `count` - 1. */
export function rankPermutation(items: readonly number[], count: number): number {
  let rank = 0;
  for (let index = 0; index < items.length; index++) {
    let digit = items[index];
    for (let earlier = 0; earlier < index; earlier++) if (items[earlier] < items[index]) digit--;
    rank = rank * (count - index) + digit;
  }
  return rank;
}

/**
 * Returns the partial permutation of `length` items with `rank`: the inverse of `rankPermutation`.
 */
export function unrankPermutation(rank: number, count: number, length: number): number[] {
  const items = new Array<number>(length);
  for (let index = length - 1; index >= 0; index--) {
    items[index] = rank % (count - index);
    rank = Math.floor(rank / (count - index));
    for (let later = index + 1; later < length; later++)
      if (items[later] >= items[index]) items[later]++;
  }
  return items;
}

export function transpose(board: Tiles): number[][] {
  return board[0].map((_, column) => board.map((row) => row[column]));
}

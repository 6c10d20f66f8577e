/**
 * Binary search. Returns the index of the first element above `value` in the sorted range from
 * `start` to `end`, or `end` if there is none. O(log n).
 */
export function upperBound(
  sorted: ArrayLike<number>,
  value: number,
  start: number = 0,
  end: number = sorted.length,
): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (value < sorted[middle]) end = middle;
    else start = middle + 1;
  }
  return start;
}

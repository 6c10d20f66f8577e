/** Insertion sort beats a call to the built-in sort up to this length. */
const MAX_INSERTION_LENGTH = 24;

/** Sorts the first `length` elements of `codes`. */
export function sortCodes(codes: Int32Array, length: number): void {
  if (length > MAX_INSERTION_LENGTH) return void codes.subarray(0, length).sort();
  for (let index = 1; index < length; index++) {
    const code = codes[index];
    let target = index;
    for (; target > 0 && codes[target - 1] > code; target--) codes[target] = codes[target - 1];
    codes[target] = code;
  }
}

/** Compares the entries at two indexes of `bounds`. No entry is a prefix of another. */
function compareEntries(
  bytes: Uint8Array,
  bounds: readonly number[],
  left: number,
  right: number,
): number {
  const lastOffset = bounds[left + 1] - 1;
  let leftOffset = bounds[left];
  let rightOffset = bounds[right];
  while (leftOffset < lastOffset && bytes[leftOffset] === bytes[rightOffset]) {
    leftOffset++;
    rightOffset++;
  }
  return bytes[leftOffset] - bytes[rightOffset];
}

/**
 * Sorts consecutive entries by their bytes, in place. Entry n is from `bounds[n]` to `bounds[n + 1]`.
 * As many bytes again after the last entry are used as a buffer.
 */
export function sortEntries(bytes: Uint8Array, bounds: readonly number[]): void {
  const count = bounds.length - 1;
  const order: number[] = [];
  for (let index = 0; index < count; index++) {
    let target = index;
    for (
      ;
      count <= MAX_INSERTION_LENGTH &&
      target > 0 &&
      compareEntries(bytes, bounds, order[target - 1], index) > 0;
      target--
    ) {
      order[target] = order[target - 1];
    }
    order[target] = index;
  }
  if (count > MAX_INSERTION_LENGTH)
    order.sort((left, right) => compareEntries(bytes, bounds, left, right));
  let end = bounds[count];
  for (const index of order)
    for (let offset = bounds[index]; offset < bounds[index + 1]; offset++)
      bytes[end++] = bytes[offset];
  bytes.copyWithin(bounds[0], bounds[count], end);
}

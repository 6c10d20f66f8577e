/** A number of paths: a number while that is exact, which is far faster. */
export type Count = number | bigint;

/** The bytes of a state's count, which may be a bigint, and of an integer beside it. */
export const COUNT_BYTES = 32;

export function addCounts(left: Count, right: Count): Count {
  if (
    typeof left === "number" &&
    typeof right === "number" &&
    left + right <= Number.MAX_SAFE_INTEGER
  )
    return left + right;
  return BigInt(left) + BigInt(right);
}

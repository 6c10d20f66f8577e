import type { KeyBuffer } from "@breadthwise/core-search";
import type { Line } from "./_lines.ts";
import { type BoardLayout, SQUARE_COUNT, type Vehicle } from "./_board_layout.ts";

/*
 * A set of squares is two masks: 18 bits for the upper three rows, and 18 for the lower three.
 * Each arrangement of each line has a fixed-length record, with entries for up to four slides:
 *
 *     | covered squares | squares that a slide crosses, key delta | … three more |
 *
 * A slide is legal if the squares that it crosses are free. An unused entry has all mask bits set.
 */
const SQUARES_PER_MASK = SQUARE_COUNT / 2;
const RECORD_LENGTH = 2 + 4 * 3;

function addSquare(masks: number[], square: number): void {
  masks[square < SQUARES_PER_MASK ? 0 : 1] |= 1 << (square % SQUARES_PER_MASK);
}

/** Adds to `masks` the squares of a vehicle's line at offsets in the range [`from`, `to`). */
function addSquareRange(
  { origin, stride }: Vehicle,
  from: number,
  to: number,
  masks = [0, 0],
): number[] {
  for (let offset = from; offset < to; offset++) addSquare(masks, origin + offset * stride);
  return masks;
}

function createRecord({ vehicles, arrangements, radixWeight }: Line, digit: number): number[] {
  const offsets = arrangements[digit];
  const record = [0, 0];
  vehicles.forEach((vehicle, index) =>
    addSquareRange(vehicle, offsets[index], offsets[index] + vehicle.length, record),
  );
  arrangements.forEach((otherOffsets, otherDigit) => {
    const movedIndex = otherOffsets.findIndex((offset, index) => offset !== offsets[index]);
    if (
      movedIndex < 0 ||
      otherOffsets.some((offset, index) => index > movedIndex && offset !== offsets[index])
    )
      return;
    const vehicle = vehicles[movedIndex];
    const from = offsets[movedIndex];
    const to = otherOffsets[movedIndex];
    const crossedMasks =
      to < from
        ? addSquareRange(vehicle, to, from)
        : addSquareRange(vehicle, from + vehicle.length, to + vehicle.length);
    record.push(crossedMasks[0], crossedMasks[1], (otherDigit - digit) * radixWeight);
  });
  while (record.length < RECORD_LENGTH) record.push(-1, -1, 0);
  return record;
}

/** Creates the table-driven `children` function of the dense packing. */
export function createChildrenFunction(
  { background }: BoardLayout,
  lines: readonly Line[],
): (key: number, out: KeyBuffer, at: number) => number {
  const wallMasks = [0, 0];
  background.forEach((symbol, square) => symbol === "x" && addSquare(wallMasks, square));
  const radixes = lines.map(({ arrangements }) => arrangements.length);
  const table: number[] = [];
  const lineStarts = lines.map((line) => {
    const first = table.length;
    line.arrangements.forEach((_, digit) => table.push(...createRecord(line, digit)));
    return first;
  });
  const recordStarts = lineStarts.slice();

  return (key, out, at) => {
    let upperMask = wallMasks[0];
    let lowerMask = wallMasks[1];
    for (let line = 0, remaining = key | 0; line < radixes.length; line++) {
      const quotient = (remaining / radixes[line]) | 0;
      const record = (recordStarts[line] =
        lineStarts[line] + RECORD_LENGTH * (remaining - quotient * radixes[line]));
      upperMask |= table[record];
      lowerMask |= table[record + 1];
      remaining = quotient;
    }
    for (let line = 0; line < recordStarts.length; line++) {
      for (
        let slide = recordStarts[line] + 2, end = recordStarts[line] + RECORD_LENGTH;
        slide < end;
        slide += 3
      ) {
        const collisionMask = (table[slide] & upperMask) | (table[slide + 1] & lowerMask);
        // Branchless: every slide is written, and `at` advances only if it is legal.
        out[at] = key + table[slide + 2];
        at += (collisionMask - 1) >>> 31;
      }
    }
    return at;
  };
}

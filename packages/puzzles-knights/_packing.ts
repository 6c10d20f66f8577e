import type { DensePacking } from "@breadthwise/core-search";
import type { CheckedInput } from "./input.ts";
import { checkSquare, type Square } from "./squares.ts";

/** The jump vectors, in child order. */
const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const ALL_JUMPS_MASK = 0xff;

/** Returns the bit mask of the jumps that keep `coordinate` in the range [0, `extent`). */
function getInBoundsJumpMask(
  coordinate: number,
  extent: number,
  deltas: readonly number[],
): number {
  let jumpMask = 0;
  for (let jump = 0; jump < 8; jump++) {
    if (coordinate + deltas[jump] >= 0 && coordinate + deltas[jump] < extent) jumpMask |= 1 << jump;
  }
  return jumpMask;
}

/** Computes the bit mask of the legal jumps from each square. */
function computeJumpMasks({ size: [xExtent, yExtent], blocked, piece }: CheckedInput): Uint8Array {
  const jumpMasks = new Uint8Array(xExtent * yExtent);
  for (let x = 0; x < xExtent; x++) {
    const xMask = getInBoundsJumpMask(x, xExtent, DX);
    jumpMasks.fill(xMask, x * yExtent, (x + 1) * yExtent);
    for (let edge = 0; edge < 2 && edge < yExtent; edge++) {
      jumpMasks[x * yExtent + edge] &= getInBoundsJumpMask(edge, yExtent, DY);
      jumpMasks[(x + 1) * yExtent - 1 - edge] &= getInBoundsJumpMask(
        yExtent - 1 - edge,
        yExtent,
        DY,
      );
    }
  }
  const clearJump = (x: number, y: number, jump: number) => {
    if (x >= 0 && x < xExtent && y >= 0 && y < yExtent) jumpMasks[x * yExtent + y] &= ~(1 << jump);
  };
  for (const [x, y] of blocked) {
    jumpMasks[x * yExtent + y] = 0;
    for (let jump = 0; jump < 8; jump++) {
      clearJump(x - DX[jump], y - DY[jump], jump);
      if (piece === "horse")
        clearJump(x - Math.trunc(DX[jump] / 2), y - Math.trunc(DY[jump] / 2), jump);
    }
  }
  return jumpMasks;
}

/**
 * Creates the packing of one knight's moves. Keys are ordered by x, then y: the tie-breaking order.
 */
export function createPacking(input: CheckedInput): DensePacking<Square> {
  const { size } = input;
  const yExtent = size[1];
  const jumpMasks = computeJumpMasks(input);
  const offsets = DX.map((dx, jump) => dx * yExtent + DY[jump]);
  const [offset0, offset1, offset2, offset3] = offsets;
  return {
    size: jumpMasks.length,
    encode(square) {
      const [x, y] = checkSquare(square, "the square", size);
      return x * yExtent + y;
    },
    decode: (key) => [Math.floor(key / yExtent), key % yExtent],
    children(key, out, at) {
      const jumpMask = jumpMasks[key];
      if (jumpMask === ALL_JUMPS_MASK) {
        // The last four jumps are the first four, reversed.
        out[at] = key + offset0;
        out[at + 1] = key + offset1;
        out[at + 2] = key + offset2;
        out[at + 3] = key + offset3;
        out[at + 4] = key - offset0;
        out[at + 5] = key - offset1;
        out[at + 6] = key - offset2;
        out[at + 7] = key - offset3;
        return at + 8;
      }
      for (let jump = 0; jump < 8; jump++) {
        out[at] = key + offsets[jump];
        at += (jumpMask >> jump) & 1;
      }
      return at;
    },
    parents(key, out, at) {
      for (let jump = 0; jump < 8; jump++) {
        const parent = key - offsets[jump];
        if (parent >= 0 && parent < jumpMasks.length && (jumpMasks[parent] >> jump) & 1)
          out[at++] = parent;
      }
      return at;
    },
  };
}

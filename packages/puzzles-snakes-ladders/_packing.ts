import type { DensePacking } from "@breadthwise/core-search";
import { checkInteger } from "@breadthwise/puzzle-kit";
import type { JumpTable } from "./_jump_table.ts";

/**
 * Builds, for each square, an ascending linked list of the squares that jump to it. No jump is
 * taken from key 0, so 0 terminates a list.
 */
function indexJumpsByTarget(jumpOffsets: Int32Array): {
  heads: Int32Array;
  nextEntries: Int32Array;
} {
  const heads = new Int32Array(jumpOffsets.length);
  const nextEntries = new Int32Array(jumpOffsets.length);
  for (let key = jumpOffsets.length - 1; key > 0; key--) {
    if (jumpOffsets[key] === 0) continue;
    const end = key + jumpOffsets[key];
    nextEntries[key] = heads[end];
    heads[end] = key;
  }
  return { heads, nextEntries };
}

/** The rules: a roll, not past the last square, and then one jump at most. */
export function createPacking({ jumpOffsets, faceCount }: JumpTable): DensePacking<number> {
  const size = jumpOffsets.length;
  let jumpsByTarget: ReturnType<typeof indexJumpsByTarget> | undefined;
  return {
    size,
    encode: (square) => checkInteger(square, "the square", { min: 1, max: size }) - 1,
    decode: (key) => key + 1,
    children(key, out, at) {
      const maxLanding = Math.min(key + faceCount, size - 1);
      for (let landing = key + 1; landing <= maxLanding; landing++)
        out[at++] = landing + jumpOffsets[landing];
      return at;
    },
    parents(key, out, at) {
      const { heads, nextEntries } = (jumpsByTarget ??= indexJumpsByTarget(jumpOffsets));
      if (jumpOffsets[key] === 0) {
        for (let parent = Math.max(0, key - faceCount); parent < key; parent++) out[at++] = parent;
      }
      // The parent ranges of nearby jumps overlap; each parent is written once.
      for (let landing = heads[key], parent = 0; landing > 0; landing = nextEntries[landing]) {
        for (parent = Math.max(parent, landing - faceCount); parent < landing; parent++)
          out[at++] = parent;
      }
      return at;
    },
  };
}

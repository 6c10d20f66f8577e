import { type DensePacking, formatValue } from "@breadthwise/core-search";
import { badField, checkInteger, checkList } from "@breadthwise/puzzle-kit";
import type { StoneIndex } from "./_stone_index.ts";
import type { Frog } from "./input.ts";

/**
 * Creates the packing. A key is `stone index × stride + last jump`, where `stride` is a power of
 * two.
 */
export function createPacking(stoneIndex: StoneIndex): DensePacking<Frog> {
  const { stones, maxJumps } = stoneIndex;
  const stoneCount = stones.length;
  let jumpBits = 0;
  for (let index = 0; index < stoneCount; index++) jumpBits |= maxJumps[index];
  const stride = 2 ** (32 - Math.clz32(jumpBits));
  const inverseStride = 1 / stride;
  const firstGoalKey = (stoneCount - 1) * stride;
  return {
    size: stoneCount * stride,
    encode(frog) {
      const [stone, jump] = checkList(frog, "the frog", { min: 2, max: 2 });
      const index = stoneIndex.indexOf(stone as number);
      if (index < 0) throw badField("the frog", `there is no stone at ${formatValue(stone)}`);
      const max = maxJumps[index];
      return index * stride + checkInteger(jump, `the jump to ${stones[index]}`, { max });
    },
    decode: (key) => [stones[(key * inverseStride) | 0], key & (stride - 1)],
    isGoal: (key) => key >= firstGoalKey,
    children(key, out, at) {
      const index = (key * inverseStride) | 0;
      const lastJump = key - index * stride;
      const position = stones[index];
      for (
        let next = stoneIndex.lowerBound(position + (lastJump > 1 ? lastJump - 1 : 1));
        next < stoneCount;
        next++
      ) {
        const jump = stones[next] - position;
        if (jump > lastJump + 1) break;
        out[at++] = next * stride + jump;
      }
      return at;
    },
  };
}

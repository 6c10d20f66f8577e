import { canCross } from "@breadthwise/puzzles-frog-jump";
import {
  type BenchmarkCase,
  createPerCallWorkload,
  createRandom,
  type InputOptions,
} from "../case.ts";

/** The baseline: for each stone in order, the set of jump lengths that reach it. */
function solveWithJumpSets(stones: readonly number[]): boolean {
  const jumpsByStone = new Map<number, Set<number> | undefined>();
  for (const stone of stones) jumpsByStone.set(stone, undefined);
  jumpsByStone.set(stones[0], new Set([0]));
  const lastStone = stones.at(-1);
  for (const stone of stones) {
    for (const previous of jumpsByStone.get(stone) ?? []) {
      for (let jump = Math.max(1, previous - 1); jump <= previous + 1; jump++) {
        const next = stone + jump;
        if (next === lastStone) return true;
        const existing = jumpsByStone.get(next);
        if (existing) existing.add(jump);
        else if (jumpsByStone.has(next)) jumpsByStone.set(next, new Set([jump]));
      }
    }
    jumpsByStone.delete(stone);
  }
  return stones.length === 1;
}

/** Jump lengths follow a random walk, with an extra stone in about half of the gaps. */
function createUnevenStones({ seed, scale }: InputOptions): number[] {
  const random = createRandom(seed);
  const stones = [0, 1];
  for (let jump = 1; stones.length < 100_000 * scale;) {
    const position = stones.at(-1)!;
    jump = Math.max(1, jump - 1 + random(3));
    if (jump > 1 && random(2) === 0) stones.push(position + 1 + random(jump - 1));
    stones.push(position + jump);
  }
  return stones;
}

/** Gaps of 1 to 3. States grow as the stones to the power 1.5, so the stones scale more slowly. */
function createDenseStones({ seed, scale }: InputOptions): number[] {
  const random = createRandom(seed);
  const stones = [0, 1, 2, 3, 4, 5, 6, 7];
  while (stones.length < 100_000 * scale ** (2 / 3)) stones.push(stones.at(-1)! + 1 + random(3));
  return stones;
}

function createLargeCase(
  name: string,
  createStones: (inputOptions: InputOptions) => number[],
): BenchmarkCase {
  const createImplementation = (solve: typeof canCross) => (inputOptions: InputOptions) => {
    const stones = createStones(inputOptions);
    return () => ({ answer: solve(stones) });
  };
  return {
    name,
    target: 2,
    implementations: {
      ours: createImplementation(canCross),
      "Map of Sets": createImplementation(solveWithJumpSets),
    },
  };
}

export const cases: BenchmarkCase[] = [
  createLargeCase("canCross, 100,000 stones with uneven gaps", createUnevenStones),
  createLargeCase("canCross, 100,000 crowded stones", createDenseStones),
  {
    name: "canCross, smallest input",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => canCross([0, 1, 3, 5, 6, 8, 12, 17])),
      "Map of Sets": () =>
        createPerCallWorkload(() => solveWithJumpSets([0, 1, 3, 5, 6, 8, 12, 17])),
    },
  },
];

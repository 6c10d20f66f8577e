import { countShortestPaths, explore, shortestPath } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { problem, puzzle as permutationPuzzle, solve } from "./mod.ts";
import { createPancakes, createTorus } from "./test_support/definitions.ts";
import {
  applyMove,
  generatePuzzle,
  generateSetMove,
  range,
  searchNaively,
  toKPuzzle,
} from "./test_support/random_puzzles.ts";

test("the puzzle satisfies the contract", () => {
  const inputs = [{ definition: createTorus(4), scramble: "rowA columnB2 rowC'" }];
  expect(checkContract(permutationPuzzle, inputs)).toEqual([]);
}, 60_000);

test("any position of a small puzzle is solved optimally, or is unreachable", async () => {
  const statuses = new Set<string>();
  const arbitrary = generatePuzzle(4, 2).chain((puzzle) => {
    const names = Object.keys(puzzle.moves);
    const foreignMove = Object.fromEntries(
      puzzle.orbits.map((set) => [
        set.orbitName,
        generateSetMove(set.numPieces, set.numOrientations),
      ]),
    );
    return fc.record({
      puzzle: fc.constant(puzzle),
      foreignMove: fc.option(fc.record(foreignMove), { freq: 2 }),
      scramble: fc.array(fc.constantFrom(...names), { maxLength: 8 }),
      moves: fc.subarray(names, { minLength: 1 }),
      quarterTurns: fc.boolean(),
    });
  });
  const property = fc.property(arbitrary, ({ puzzle, foreignMove, scramble, ...options }) => {
    const start = foreignMove ? applyMove(puzzle.solved, foreignMove, puzzle) : undefined;
    const position = scramble.reduce(
      (state, name) => applyMove(state, puzzle.moves[name], puzzle),
      start ?? puzzle.solved,
    );
    const expected = searchNaively(position, puzzle, options, 500);
    fc.pre(expected.isComplete);
    const input = {
      definition: toKPuzzle(puzzle),
      start,
      scramble: scramble.join(" "),
      ...options,
    };
    const result = solve(input);
    statuses.add(result.status);
    expect(explore(problem(input)).layers).toEqual(expected.layers);
    const distance = expected.distances.get(JSON.stringify(puzzle.solved));
    expect(result.status).toBe(distance === undefined ? "unreachable" : "solved");
    if (result.status !== "solved") return;
    const { moves = [] } = result;
    expect([result.distance, moves.length]).toEqual([distance, distance]);
    const solvedInput = { ...input, scramble: [...scramble, ...moves].join(" ") };
    expect(problem(solvedInput).start).toEqual(puzzle.solved);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
  expect(statuses).toEqual(new Set(["solved", "unreachable"]));
}, 60_000);

test("pattern databases give the bidirectional distance on random definitions", async () => {
  let boundedCount = 0;
  const scrambles = fc.array(fc.nat(2), { minLength: 6, maxLength: 12 });
  const property = fc.property(generatePuzzle(12, 4), scrambles, (puzzle, indexes) => {
    const names = Object.keys(puzzle.moves);
    const scramble = indexes.map((index) => names[index % names.length]).join(" ");
    const rules = problem({ definition: toKPuzzle(puzzle), scramble, quarterTurns: true });
    if (!rules.packed.lowerBound) return;
    boundedCount++;
    const expected = countShortestPaths(rules, { strategy: "bidirectional" });
    expect({ ...countShortestPaths(rules), stats: 0 }).toEqual({ ...expected, stats: 0 });
  });
  await fc.assert(property, { seed: 18, numRuns: 25 });
  expect(boundedCount).toBeGreaterThan(3);
}, 60_000);

test("an odd permutation is unreachable by even moves, without a search", () => {
  const result = solve({ definition: createTorus(5), start: [1, 0, ...range(25).slice(2)] });
  expect(result).toMatchObject({ status: "unreachable", stats: { marked: 0 } });
  expect(result).toHaveProperty("reason", expect.stringContaining("outside the group"));
});

test("moves may name a power, whose own powers are the moves", () => {
  const definition = [{ name: "R", permutation: [1, 2, 3, 4, 5, 6, 7, 0] }];
  const input = { definition, moves: ["R2"], scramble: "R4" };
  expect(solve(input)).toMatchObject({ moves: ["R4"] });
  expect(solve({ ...input, quarterTurns: true })).toMatchObject({ distance: 2 });
  expect(solve({ ...input, scramble: "R" }).status).toBe("unreachable");
});

test("limits stop the trial search and the tables", () => {
  const input = {
    definition: createPancakes(18),
    start: range(18).map((index) => (7 * index) % 18),
  };
  expect(solve(input, { timeoutMs: 0 })).toMatchObject({ status: "stopped", reason: "timeout" });
  const options = { maxBytes: 2 ** 22 };
  expect(solve(input, options)).toMatchObject({ status: "stopped", reason: "maxBytes" });
  expect(shortestPath(problem(input), options)).toMatchObject({ reason: "maxBytes" });
});

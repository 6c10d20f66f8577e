import { explore, InputError } from "@breadthwise/core-search";
import { readInput } from "@breadthwise/puzzle-kit";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { problem, puzzle, solve } from "./mod.ts";
import { files } from "./node.ts";

const TWS = `# Three twisting pieces and two flags.
Name Triangle
Set TIP 3 3
Set FLAG 2 1

Solved
TIP
1 2 3
0 0 0
End

Move A
TIP
2 3 1
1 0 0
End

Move B
FLAG
2 1
End
`;

const KPUZZLE = {
  name: "Triangle",
  orbits: [
    { orbitName: "TIP", numPieces: 3, numOrientations: 3 },
    { orbitName: "FLAG", numPieces: 2, numOrientations: 1 },
  ],
  defaultPattern: {
    TIP: { pieces: [1, 2, 3], orientation: [0, 0, 0] },
    FLAG: { pieces: [1, 2], orientation: [0, 0] },
  },
  moves: {
    A: { TIP: { permutation: [1, 2, 0], orientationDelta: [0, 0, 1] } },
    B: { FLAG: { permutation: [1, 0], orientationDelta: [0, 0] } },
  },
  derivedMoves: { C: "A2 B" },
};

const getStart = (definition: unknown, scramble: string) =>
  problem(puzzle.check({ definition, scramble })).start;
const getLayers = (definition: string) => explore(problem({ definition })).layers;

test("Move indexes twists by source, and MoveTransformation and KPuzzle by target", () => {
  const expected = {
    TIP: { pieces: [2, 3, 1], orientation: [0, 0, 1] },
    FLAG: { pieces: [1, 2], orientation: [0, 0] },
  };
  expect(getStart(TWS, "A")).toEqual(expected);
  expect(getStart(KPUZZLE, "A")).toEqual(expected);
  expect(getStart(`${TWS}MoveTransformation C\nTIP\n1 2 0\n0 0 1\nEnd`, "C")).toEqual(expected);
  expect(getStart(TWS.replaceAll("\n", " \r\n\t"), "A")).toEqual(expected);
});

test("StartState counts from 0, ? ignores an orientation, and equal numbers are identical pieces", () => {
  expect(getLayers(TWS)).toEqual([1, 9, 8]);
  expect(getLayers(TWS.replace("0 0 0", "? ? ?"))).toEqual([1, 3, 2]);
  expect(
    getLayers(TWS.replace("Solved\nTIP\n1 2 3\n0 0 0", "StartState\nTIP\n0 0 0\n? ? ?")),
  ).toEqual([1, 1]);
});

test("a MoveSequence is a move; an alias or a rotation is one only if moves lists it", () => {
  expect(getLayers(`${TWS}MoveSequence C A3 B`)[1]).toBe(11);
  expect(getLayers(`${TWS}MoveAlias C A`)).toEqual([1, 9, 8]);
  const definition = TWS.replace("Move B", "Move x");
  expect(solve({ definition, scramble: "x" }).status).toBe("unreachable");
  expect(solve({ definition, scramble: "x", moves: ["x"] })).toMatchObject({ moves: ["x"] });
});

test.each([
  ["(s t)2'", "t' s' t' s'"],
  ["[s, t]", "s t s' t'"],
  ["[t: [s, t2]]", "t s t t s' t' t' t'"],
  ["s,t’", "s t4"],
])("the scramble %s equals %s", (scramble, expected) => {
  const definition = [
    { name: "s", permutation: [1, 0, 2, 3, 4] },
    { name: "t", permutation: [1, 2, 3, 4, 0] },
  ];
  expect(getStart(definition, scramble)).toEqual(getStart(definition, expected));
});

test("a power whose name is another move's is written in parentheses", () => {
  const definition = [
    { name: "R", permutation: [1, 2, 3, 0] },
    { name: "R2", permutation: [1, 0, 2, 3] },
  ];
  expect(solve({ definition, scramble: "R R" })).toMatchObject({ moves: ["(R)2"] });
});

test.each([
  ["2 3 1", "2 3 2", /line 14: piece 2 appears twice/],
  ["2 3 1", "2 3", /line 14: expected 3 values/],
  ["2 3 1", "2 3 4", /line 14: expected an integer from 1 to 3/],
  ["1 0 0", "3 0 0", /line 15: expected an integer from 0 to 2/],
  ["1 0 0", "1 0 0\n1 0 0", /line 16: expected a set name or End/],
  ["FLAG\n2 1", "FLAGS\n2 1", /line 19: unknown set "FLAGS"/],
  ["FLAG\n2 1", "FLAG", /line 19: the set "FLAG" has no pieces/],
  ["1 0 0\nEnd", "1 0 0", /line 17: the End of "Move A" is missing/],
  ["2 1\nEnd", "2 1", /line 18: "Move B" has no End/],
  ["Move B", "Illegal TIP 1 2\nMove B", /line 18: the directive "Illegal" is unsupported/],
  ["Move B", "Move A", /line 18: the move "A" is defined twice/],
  ["Move B", "MoveSequence C C\nMove B", /line 18: the move "C" is defined in terms of itself/],
  ["Move B", "Set X 1 1\nMove B", /line 18: Set must come before Solved/],
  ["TIP 3 3", "TIP 99999999999 3", /line 3 \(piece count\)/],
  ["1 2 3\n0 0 0", "1 1 3\n? 0 0", /line 9: the copies of piece 1 differ/],
])("replacing %j by %j is an error", (text, replacement, message) => {
  const check = () => puzzle.check({ definition: TWS.replace(text, replacement) });
  expect(check).toThrow(InputError);
  expect(check).toThrow(message);
});

test.each([
  [{ scramble: "A Q2" }, /scramble: unknown move "Q2"/],
  [{ scramble: "(A B" }, /scramble: "\)" is missing/],
  [{ scramble: "(".repeat(10_000) }, /nested more than/],
  [{ moves: ["Q"] }, /moves: unknown move "Q"/],
  [{ quarterTurns: "yes" }, /quarterTurns: expected true or false/],
  [{ start: { TIP: { pieces: [1, 2, 3] } } }, /start: the set "FLAG" is missing/],
  [{ start: { TIP: { pieces: [1, 1, 3] }, FLAG: { pieces: [1, 2] } } }, /the goal's pieces/],
  [{ definition: { ...KPUZZLE, moves: { A: { TOP: {} } } } }, /moves.A: unknown set "TOP"/],
  [
    { definition: [{ name: "a", permutation: [0, 0] }] },
    /\[0\].permutation: piece 0 appears twice/,
  ],
  [{ definition: 7 }, /definition: expected an object/],
])("invalid fields are an error: case %#", (fields, message) => {
  expect(() => puzzle.check({ definition: TWS, ...fields })).toThrow(message);
});

test("a KPuzzle file is read as the whole input, or by --definition-file", async () => {
  const text = JSON.stringify(KPUZZLE);
  const expected = { definition: KPUZZLE, scramble: "C" };
  expect(puzzle.check({ ...readInput(text, puzzle), scramble: "C" })).toEqual(expected);
  // The KPuzzle's own `moves` would collide with `--moves`.
  expect(readInput(text, puzzle)).toEqual({ definition: KPUZZLE });
  expect(solve(expected)).toMatchObject({ distance: 2 });
  using directory = mkdtempDisposableSync(join(tmpdir(), "permutation-"));
  const path = join(directory.path, "triangle.json");
  writeFileSync(path, text);
  const addDefinition = await files.load({ "definition-file": path });
  expect(addDefinition({ scramble: "C" })).toEqual(expected);
  expect(() => addDefinition(expected)).toThrow(/given both/);
});

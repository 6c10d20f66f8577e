import { expect, test } from "vitest";
import { checkFields, readInput, readRows } from "./mod.ts";

const puzzle = {
  schema: { board: { about: "rows", isRequired: true }, goal: { about: "rows" } },
  readText: (text) => ({ board: readRows(text, "board") }),
};
const readFields = (text) => checkFields(readInput(text, puzzle), puzzle.schema);

test.each([
  "1 2 / 3 -1",
  "\uFEFF1,2\r\n\r\n3,-1\r\n",
  'sep=;\nBoard of 1/2/2027\n"1";"2";\n;;\n3.0;−1;',
  "Level 7\n1\t2\r3\t-1\n# done",
  "[[1,2],[3,-1]]",
  "```csv\n１,2\n3,-1\n```\n",
  '\uFEFF{"Board": [[1,2],[3,-1]], "goal": null, "id": 4}',
  "board = [[1,2],\n [3,-1]]",
  "Example 1:\r\n\r\nInput: board = [[1,2],[3,-1]]\r\nOutput: 5\r\nExplanation: x = 1",
])("parses %j to the same board", (text) => {
  expect(readFields(text)).toEqual({
    board: [
      [1, 2],
      [3, -1],
    ],
  });
});

test("named arguments accept any text in single or double quotes", () => {
  expect(readFields(`board = ['a = b'], goal = "output: c"`)).toEqual({
    board: ["a = b"],
    goal: "output: c",
  });
});

test.each([
  ["", "it is empty"],
  ["1 2 / 3 x", 'board, row 2: "x" is not an integer'],
  ["l 2 3\n4 5 6", 'board, row 1: "l" is not an integer'],
  ["1,2\n#N/A,3", 'board, row 2: "#N" is not an integer'],
  ["NaN\n1\n2", 'board, row 1: "NaN" is not an integer'],
  ["Title\n\n1 2\n3 y", '(line 4: "3 y")'],
  ["Row 4 5\n1 2", '"Row" is not an integer'],
  ["1;2,5\n3;4", "one number or two"],
  ['"1,200"\n"1,300"', "one number or two"],
  ["1.000", "not an integer"],
  ["1 2\ngoal = [1]", '"goal" is not an integer'],
  ["board = [1]\nboard = [2]", "given twice"],
  ['{"board": [], "Board": []}', "given twice"],
  ["Input: board = [1]\nOutput: 1\nInput: board = [2]", "one test case"],
  ["1 99999999999999999999", "too large"],
  ['{"board": [1,', "as JSON"],
  ['{"board": [], "gaol": []}', 'unknown field "gaol" (try goal, board)'],
  ["goal = [1]", "board is missing"],
])("rejects %j", (text, message) => {
  expect(() => readFields(text)).toThrow(message);
});

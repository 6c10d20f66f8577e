import {
  countShortestPaths,
  distances,
  loadDistances,
  shortestPath,
} from "@breadthwise/core-search";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRandom } from "../../bench/case.ts";
import createMoveProblem from "./moves.ts";
import createPushProblem from "./pushes.ts";
import { parseLevel } from "./xsb.ts";

const getPath = (name) => `${import.meta.dirname}/${name}`;
const levelText = readFileSync(getPath("level.xsb"), "utf8");

/** The oracle: relaxes moves on the board's text until no push count falls. */
function getNaivePushCount(text) {
  const width = text.indexOf("\n") + 1;
  const setCell = (board, cell, symbols) =>
    board.with(cell, symbols[Number(".*+".includes(board[cell]))]);
  const pushCounts = new Map([[text, 0]]);
  const pending = [text];
  for (const current of pending) {
    const player = current.search(/[@+]/);
    for (const step of [-1, 1, -width, width]) {
      const isPush = "$*".includes(current[player + step]);
      if (!" .".includes(current[player + (isPush ? 2 : 1) * step])) continue;
      const board = setCell(setCell(current.split(""), player, " ."), player + step, "@+");
      const next = (isPush ? setCell(board, player + 2 * step, "$*") : board).join("");
      const pushCount = pushCounts.get(current) + Number(isPush);
      if (pushCount >= (pushCounts.get(next) ?? Infinity)) continue;
      pushCounts.set(next, pushCount);
      pending.push(next);
    }
  }
  return Math.min(
    ...pushCounts
      .entries()
      .filter(([board]) => !board.includes("$"))
      .map(([, count]) => count),
  );
}

test("par in pushes agrees with a naive solver on seeded levels", () => {
  const random = createRandom(1);
  let solvedCount = 0;
  for (let round = 0; round < 300; round++) {
    const cells = Array(20).fill(" ");
    for (const symbol of "#@..") cells[cells.indexOf(" ", random(16))] = symbol;
    const innerCells = [6, 7, 8, 11, 12, 13].filter((cell) => cells[cell] === " ");
    for (const _ of "$$") cells[innerCells.splice(random(innerCells.length), 1)[0]] = "$";
    const text = ["#####", ...cells.join("").match(/.{5}/g), "#####"]
      .map((row) => `#${row}#`)
      .join("\n");
    const { distance = Infinity } = shortestPath(createPushProblem(text));
    expect(distance, text).toBe(getNaivePushCount(text));
    solvedCount += Number(distance < Infinity);
  }
  expect(solvedCount).toBeGreaterThan(50);
});

test("a level reads the same with CRLF, a title, and dashes for floor", () => {
  const variant = `Title: one\r\n\r\n${levelText
    .replace(/^;.*\n/, "")
    .replaceAll(" ", "-")
    .replaceAll("\n", "\r\n")}Author: none\r\n`;
  expect(parseLevel(variant)).toEqual(parseLevel(levelText));
});

test.each([
  ["####\n#@x#\n####", /"x" is not an XSB symbol \(line 2\)/],
  ["####\n#@@#\n####", /expected 1 player, found 2 \(line 2\)/],
  ["####\n#@$#\n####", /1 boxes and 0 targets/],
  ["####\n#@\n####", /do not enclose the player \(line 2\)/],
  [`${levelText}\n${levelText}`, /expected 1 board, found 2/],
])("an invalid level is an error (%#)", (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test("the page's table is up to date, and agrees with a fresh search from each position", () => {
  const problem = createMoveProblem(levelText);
  const built = distances(problem, { from: "goals" });
  const bytes = readFileSync(getPath("level.table"));
  expect(built.toBytes()).toEqual(new Uint8Array(bytes));
  const table = loadDistances(problem, bytes);
  for (const { state } of built) {
    const { distance, count } = countShortestPaths({ ...problem, start: state });
    expect([table.getHint(state).distance, table.countPaths(state)]).toEqual([distance, count]);
  }
});

test("the guide shows the files and the output as they are", () => {
  const guide = readFileSync(getPath("../../../docs/games.md"), "utf8");
  expect(guide).toContain(readFileSync(getPath("moves.ts"), "utf8"));
  expect(guide).toContain(readFileSync(getPath("inspect_level.ts"), "utf8"));
  const output = execFileSync(
    process.execPath,
    [getPath("inspect_level.ts"), getPath("level.xsb")],
    { encoding: "utf8" },
  );
  expect(guide).toContain(output);
});

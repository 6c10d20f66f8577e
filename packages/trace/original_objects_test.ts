import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { isProxy } from "node:util/types";
import { expect, test } from "vitest";
import { parseTrace, record, verify } from "./mod.ts";
import { resumeFile } from "./node.ts";
import { forEachGraph } from "./test_support/graphs.ts";
import { createTempPath, formatTrace } from "./test_support/traces.ts";

class Cell {
  #node;
  constructor(node) {
    this.#node = node;
    this.name = `cell ${node}`;
  }
  getNode() {
    return this.#node;
  }
}

const CELLS = Array.from({ length: 20 }, (_, x) => ({ x }));
const [EVEN, ODD] = [{ name: "even" }, { name: "odd" }];
/** Each is `wrap` and `unwrap`, where `unwrap` gives the right node only for an object from `wrap`. */
const REPRESENTATIONS = Object.entries({
  "shared cells": [(node) => CELLS[node], (cell) => CELLS.indexOf(cell)],
  "shared constants": [
    (node) => ({ half: node >> 1, bag: [node % 2 ? ODD : EVEN] }),
    ({ half, bag }) => 2 * half + (bag.includes(ODD) ? 1 : bag.includes(EVEN) ? 0 : NaN),
  ],
  "Set order": [(node) => new Set([node + 100, 1, 0]), (cards) => [...cards][0] - 100],
  "aliased parts": [
    (node) => ((box) => ({ boxes: [[-1], box], held: box }))([node]),
    ({ boxes, held }) => boxes.find((box) => box === held)?.[0],
  ],
  "class instances": [(node) => new Cell(node), (cell) => cell.getNode?.()],
});

test.for(REPRESENTATIONS)(
  "verify and resume pass no copy to rules that depend on %s",
  async ([name, [wrap, unwrap]]) => {
    const path = createTempPath();
    const copies = [];
    const getNode = (state) => {
      const node = unwrap(state);
      // The engine's audit may probe the rules with a proxy, whose result it discards.
      if (!(node >= 0) && !isProxy(state)) copies.push(state);
      return node;
    };
    await forEachGraph(async (graph, random) => {
      const createRule = (lists) =>
        function* (state) {
          for (const node of lists[getNode(state)]) yield wrap(node);
        };
      const rules = {
        starts: graph.starts.map((node) => wrap(node)),
        children: createRule(graph.children),
        parents: createRule(graph.parents),
        label: (from, to) => `${getNode(from)} to ${getNode(to)}`,
        key: name === "class instances" || random(2) ? getNode : undefined,
      };
      const goals = graph.goals.map((node) => wrap(node));
      for (const [fields, options] of [
        [{ goals }, { strategy: "one-way" }],
        [{ goals }, { strategy: "bidirectional" }],
        [{ isGoal: (state) => graph.goals.includes(getNode(state)) }, {}],
        [{ goals, lowerBound: (state) => -getNode(state) }, {}],
        [{}, { mode: "explore" }],
      ]) {
        const problem = { ...rules, ...fields };
        const trace = formatTrace(record(problem, options));
        const { status, mistake } = verify(parseTrace(trace), { problem });
        assert.deepEqual([status, mistake], ["verified", undefined]);
        const firstNewline = trace.indexOf("\n");
        writeFileSync(path, trace.slice(0, firstNewline + random(trace.length - firstNewline)));
        await resumeFile(path, problem, { trustRecorded: random(2) === 0 });
        assert.equal(readFileSync(path, "utf8"), trace);
      }
      assert.deepEqual(copies, []);
    }, 30);
  },
);

test("a combined pass that begins at an unknown object is checked without the rules", () => {
  const createProblem = (start) => ({
    start,
    children: (cell) => (assert.ok(CELLS.includes(cell)), CELLS.slice(cell.x + 1, cell.x + 2)),
    goal: CELLS[9],
  });
  const trace = formatTrace(record(createProblem(CELLS[5]), { mode: "combine" }));
  const { status, checked } = verify(parseTrace(trace), { problem: createProblem(CELLS[0]) });
  expect(status).toBe("unproved");
  expect(checked).not.toContain("every move is legal");
});

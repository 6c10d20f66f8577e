import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { distances, InputError, loadDistances } from "./mod.ts";
import { computeChecksum } from "./tables/table_format.ts";
import { getTableOptions, tableProblems } from "./test_support/table_problems.ts";
import { createRandom } from "./test_support/weighted_graphs.ts";

const readFixture = (name) =>
  new Uint8Array(readFileSync(`${import.meta.dirname}/test_support/table_format_1/${name}.table`));

describe.each(Object.entries(tableProblems))("the format 1 fixture of %s", (name, problem) => {
  const bytes = readFixture(name);
  const built = distances(problem, getTableOptions(name));

  test("opens whole, from any offset of a buffer", () => {
    const shifted = new Uint8Array(bytes.length + 3).subarray(3);
    shifted.set(bytes);
    for (const table of [loadDistances(problem, shifted), loadDistances(problem, bytes.buffer)]) {
      expect(table).toMatchObject({
        status: "complete",
        states: built.states,
        deadEndCount: built.deadEndCount,
      });
      for (const { state, depth, distance = depth } of built) {
        expect([table.distanceTo(state), table.countPaths(state)]).toEqual([
          distance,
          built.countPaths(state),
        ]);
      }
      for (const state of built.listStates(Infinity))
        expect(table.getHint(state)).toEqual({ status: "unreachable" });
    }
  });

  test("is an error when cut at any length, or with any byte changed", () => {
    for (let length = 0; length < bytes.length; length++) {
      expect(() => loadDistances(problem, bytes.subarray(0, length))).toThrow(
        /it is truncated after/,
      );
      expect(() =>
        loadDistances(problem, bytes.with(length, bytes[length] ^ (1 << (length % 8)))),
      ).toThrow(InputError);
    }
    expect(() => loadDistances(problem, new Uint8Array([...bytes, 0, 0, 0, 0]))).toThrow(
      /it is damaged: it has \d+ bytes/,
    );
  });

  test("is an error for each other problem", () => {
    for (const other of Object.values(tableProblems).filter((candidate) => candidate !== problem))
      expect(() => loadDistances(other, bytes)).toThrow(InputError);
  });
});

test("names a newer format, and bytes that are not a table", () => {
  const { arrays } = tableProblems;
  expect(() => loadDistances(arrays, readFixture("arrays").with(8, 2))).toThrow(
    /it has format 2, and this release reads format 1/,
  );
  expect(() => loadDistances(arrays, new TextEncoder().encode("<!doctype html>"))).toThrow(
    /not a Breadthwise table/,
  );
  expect(() => loadDistances(arrays, "level.table")).toThrow(
    /bytes must be a Uint8Array or an ArrayBuffer/,
  );
});

test("a table that was built backward serves any start", () => {
  const table = loadDistances(
    { ...tableProblems.arrays, start: [2, 1, 3, 4, 5] },
    readFixture("arrays"),
  );
  expect(table.getHint([2, 1, 3, 4, 5])).toEqual({
    status: "solved",
    distance: 1,
    next: [1, 2, 3, 4, 5],
  });
});

test("rules that changed beyond the fingerprint's sample are an error, not a wrong hint", () => {
  const createLevel = (goal, shortcut) => ({
    start: 0,
    isGoal: (n) => n === goal,
    children: (n) => (n === shortcut ? [n + 1, n + 5] : n < 3000 ? [n + 1] : []),
  });
  expect(() =>
    loadDistances(createLevel(201), distances(createLevel(200), { from: "goals" }).toBytes()),
  ).toThrow(/contradicts the problem's rules at 200/);
  const table = loadDistances(
    createLevel(2500, 2000),
    distances(createLevel(2500), { from: "goals" }).toBytes(),
  );
  expect(() => table.getHint(2000)).toThrow(/contradicts the problem's rules at 2000/);
});

test("keys of any length and content are exact", () => {
  const { pick } = createRandom(1);
  const createValue = () =>
    [
      () => pick(300),
      () => "a".repeat(pick(300)) + pick(9),
      () => Array.from({ length: pick(40) }, () => pick(2) * pick(2)),
      () => ({ x: pick(50) / 7, set: new Set([pick(9), `${pick(9)}`]) }),
    ][pick(4)]();
  const values = Array.from({ length: 6000 }, createValue);
  const problem = { starts: values.slice(0, 3000), children: () => [] };
  const built = distances(problem);
  const table = loadDistances(problem, built.toBytes());
  expect(values.map(table.distanceTo)).toEqual(values.map(built.distanceTo));
});

test("the checksum is MurmurHash3", () => {
  const hash = (bytes) =>
    computeChecksum(new DataView(new Uint8Array([...Array(20).fill(1), ...bytes]).buffer));
  expect([[], [255, 255, 255, 255], [0x21, 0x43, 0x65, 0x87], [0, 0, 0, 0]].map(hash)).toEqual([
    0, 0x76293b50, 0xf55b516b, 0x2362f9de,
  ]);
});

test("seeded mutations with a valid checksum give answers or InputErrors, in a 32 MiB heap", () => {
  const script = `${import.meta.dirname}/test_support/mutate_tables.ts`;
  const output = execFileSync(process.execPath, ["--max-old-space-size=32", script, "1500"], {
    encoding: "utf8",
  });
  const { openedCount, errorCount, maxBufferBytes } = JSON.parse(output);
  expect(Math.min(openedCount, errorCount)).toBeGreaterThan(100);
  expect(maxBufferBytes).toBeLessThan(2 ** 25);
});

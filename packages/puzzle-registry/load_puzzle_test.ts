import { expect, test } from "vitest";
import { loadPuzzle, puzzles } from "./mod.ts";
import { loadPuzzleFiles } from "./node.ts";

test.each([...puzzles.keys()])("loads %s under its own name", async (name) => {
  expect((await loadPuzzle(name)).name).toBe(name);
});

test("returns undefined for an unknown name", async () => {
  expect(await loadPuzzle("constructor")).toBeUndefined();
});

test("loads file readers only for the puzzles that have them", async () => {
  expect((await loadPuzzleFiles("bus-routes")).options).toHaveProperty("gtfs");
  expect(await loadPuzzleFiles("lock")).toBeUndefined();
});

import { Instance } from "@breadthwise/trace";
import { expect, test } from "vitest";
import { formatState } from "./format_state.ts";

test.for([
  ["a b", "a b"],
  ["", '""'],
  [[1, 1n, "1", null], '[1, 1n, "1", null]'],
  [{ keys: new Set(["a"]), at: Uint8Array.of(2, 3) }, '{keys: Set {"a"}, at: [2, 3]}'],
  [new Map([[1, [2]]]), "Map {1: [2]}"],
  [new Instance("Jug", { litres: 3 }), "Jug {litres: 3}"],
])("formats state %#", ([state, text]) => {
  expect(formatState(state)).toBe(text);
});

test("truncates a state after 1,000 values", () => {
  expect(formatState(new Uint8Array(1e6))).toMatch(/^\[(0, ){999}…\]$/);
});

import { expect, test } from "vitest";
import { StateObjectStore } from "./state_object_store.ts";

test("returns the stored objects, and frees their bytes with them", () => {
  const store = new StateObjectStore();
  const states = Array.from({ length: 1000 }, (_, id) => [id, id]);
  store.setAll(0, 1000, states, [...states.keys()]);
  expect(store.byteLength / 1000).toBe(72);
  store.deleteRange(0, 700);
  expect(store.byteLength / 300).toBe(72);
  expect(states.slice(700).every((state, index) => store.get(700 + index) === state)).toBe(true);
  store.deleteRange(700, 1000);
  expect(store.byteLength).toBe(0);
});

test("does not charge a state for what it shares with an earlier one", () => {
  const store = new StateObjectStore();
  const level = new Uint8Array(2 ** 20);
  for (let id = 0; id < 100; id++) store.setAll(id, id + 1, [{ level, id }], [0]);
  expect(store.byteLength).toBeLessThan(1.1 * 2 ** 20);
});

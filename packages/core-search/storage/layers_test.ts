import { expect, test } from "vitest";
import { Layers } from "./layers.ts";

test("maps depths to ranges and ids to depths", () => {
  const sizes = Array.from({ length: 100 }, (_, depth) => 1 + (depth % 4));
  const depths = sizes.flatMap((size, depth) => Array(size).fill(depth));
  const layers = new Layers();
  sizes.forEach((size, depth) => layers.push(depths.indexOf(depth), depths.indexOf(depth) + size));
  expect(layers.sizes).toEqual(sizes);
  expect(layers.getRange(2)).toEqual({ from: 3, to: 6 });
  expect(depths.map((_, id) => layers.getDepth(id))).toEqual(depths);
  expect(layers.getDepth(depths.length)).toBe(100);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { distances, explore } from "../mod.ts";

/** A torus of `blockCount` × `blockSize` keys, in which each of `steps` and its inverse is a move. */
function createTorus(blockCount, blockSize, steps) {
  const moves = steps.flatMap(([down, right]) => [
    [down % blockCount, right % blockSize],
    [blockCount - (down % blockCount), blockSize - (right % blockSize)],
  ]);
  const blocks = {
    size: blockSize,
    moveCount: moves.length,
    targetStarts: new Int32Array(moves.length),
    rowStarts: Int32Array.from(moves, ([, right]) => right),
    rows: Uint16Array.from({ length: 2 * blockSize }, (_, index) => index % blockSize),
    loadCount: 0,
    load(block) {
      blocks.loadCount++;
      blocks.targetStarts.set(moves.map(([down]) => ((block + down) % blockCount) * blockSize));
      return 0;
    },
  };
  function children(key, out, at) {
    for (const [down, right] of moves) {
      const block = (Math.floor(key / blockSize) + down) % blockCount;
      out[at++] = block * blockSize + ((key + right) % blockSize);
    }
    return at;
  }
  const packed = { size: blockCount * blockSize, encode: Number, decode: Number };
  return { start: 0, packed: { ...packed, children: Object.assign(children, { blocks }) } };
}

test("move blocks give the layers that children gives, whatever their alignment", async () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 3, maxLength: 9 });
  let loadCount = 0;
  await fc.assert(
    fc.property(fc.integer({ min: 5, max: 2 ** 16 }), steps, (blockSize, moves) => {
      const problem = createTorus(Math.ceil(140_000 / blockSize), blockSize, moves);
      expect(explore(problem).layers).toEqual(distances(problem).layers);
      loadCount += problem.packed.children.blocks.loadCount;
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(loadCount).toBeGreaterThan(0);
}, 30_000);

test("a false reversible does not make the search scan bottom-up", () => {
  const size = 2 ** 17;
  const children = (key, out, at) => {
    out.set([(2 * key) % size, (2 * key + 1) % size], at);
    return at + 2;
  };
  const packed = { size, encode: Number, decode: Number, children };
  const expected = [1, ...Array.from({ length: 17 }, (_, depth) => 2 ** depth)];
  expect(explore({ start: 0, reversible: true, packed }).layers).toEqual(expected);
});

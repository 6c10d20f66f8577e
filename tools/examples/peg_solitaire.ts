import type { PlainProblem } from "@breadthwise/core-search";

const ROWS = ["  ooo  ", "  ooo  ", "ooooooo", "ooooooo", "ooooooo", "  ooo  ", "  ooo  "];

/** The 32 holes around the centre, as offsets from it. */
const HOLES = ROWS.flatMap((row, y) =>
  row
    .split("")
    .flatMap((cell, x) => (cell === "o" && (x !== 3 || y !== 3) ? [[x - 3, y - 3]] : [])),
);

/** A bit for each of `HOLES` that has a peg, and 1 if the centre has one. */
export type Board = readonly [holes: number, centre: number];

/** Returns the board with one peg, or undefined if there is no such hole. */
function getPeg(x: number, y: number): Board | undefined {
  if (x === 0 && y === 0) return [0, 1];
  const index = HOLES.findIndex((hole) => hole[0] === x && hole[1] === y);
  return index < 0 ? undefined : [1 << index, 0];
}

/** For each jump, the three holes that it changes, and the two of them that need a peg. */
const JUMPS = [...HOLES, [0, 0]].flatMap(([x, y]) =>
  [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ].flatMap(([dx, dy]) => {
    const [from, over, to] = [0, 1, 2].map((step) => getPeg(x + step * dx, y + step * dy));
    if (!from || !over || !to) return [];
    const [holePegs, centrePegs] = [from[0] | over[0], from[1] | over[1]];
    return [{ holePegs, centrePegs, holeMask: holePegs | to[0], centreMask: centrePegs | to[1] }];
  }),
);

/** Entry `symmetry << 10 | byteIndex << 8 | byte` is the image of one byte of holes under a rotation or reflection. */
const IMAGES = new Int32Array(8 << 10).map((_, entry) =>
  HOLES.reduce((image, [x, y], index) => {
    if (index >> 3 !== ((entry >> 8) & 3) || ((entry >> (index & 7)) & 1) === 0) return image;
    const [u, v] = entry & (1 << 10) ? [y, x] : [x, y];
    return image | getPeg(entry & (2 << 10) ? -u : u, entry & (4 << 10) ? -v : v)![0];
  }, 0),
);

function getLowestImage(holes: number): number {
  let lowest = holes;
  for (let at = 1 << 10; at < IMAGES.length; at += 1 << 10) {
    const image =
      IMAGES[at | (holes & 255)] |
      IMAGES[at | 256 | ((holes >> 8) & 255)] |
      IMAGES[at | 512 | ((holes >> 16) & 255)] |
      IMAGES[at | 768 | (holes >>> 24)];
    lowest = Math.min(lowest, image);
  }
  return lowest;
}

/** English peg solitaire, up to the board's 8 symmetries: 23,475,688 positions. No move can be undone. */
const pegSolitaire: PlainProblem<Board> = {
  start: [-1, 0],
  goal: [0, 1],
  children([holes, centre]) {
    const boards: Board[] = [];
    for (const { holePegs, centrePegs, holeMask, centreMask } of JUMPS) {
      if ((holes & holeMask) === holePegs && (centre & centreMask) === centrePegs)
        boards.push([holes ^ holeMask, centre ^ centreMask]);
    }
    return boards;
  },
  key: ([holes, centre]) => 2 * getLowestImage(holes) + centre,
  formatState: ([holes, centre]) =>
    ROWS.map((row, y) =>
      row.replaceAll("o", (_, x: number) => {
        const peg = getPeg(x - 3, y - 3)!;
        return (holes & peg[0]) | (centre & peg[1]) ? "o" : ".";
      }),
    ).join("\n"),
};
export default pegSolitaire;

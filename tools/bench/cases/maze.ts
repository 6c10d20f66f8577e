import { puzzle } from "@breadthwise/puzzles-maze";
import { type Case, randomBelow, type Setting } from "../case.ts";

/** Reads the text and returns the path. A `Map` holds at most 2^24 entries, so a larger maze gets several. */
function byHand(text: string): number[][] | undefined {
  const width = text.indexOf("\n") + 1;
  const start = text.indexOf("S");
  const goal = text.indexOf("G");
  const parents = Array.from({ length: (text.length >> 24) + 1 }, () => new Map<number, number>());
  const steps = [-width, 1, width, -1];
  parents[start >> 24].set(start, -1);
  for (let layer = [start]; layer.length > 0;) {
    const next = [];
    for (const square of layer) {
      if (square === goal) {
        const path = [];
        for (let at = goal; at >= 0; at = parents[at >> 24].get(at)!)
          path.push([(at / width) | 0, at % width]);
        return path.reverse();
      }
      for (let way = 0; way < 4; way++) {
        const child = square + steps[way];
        if (child < 0 || child >= text.length) continue;
        // Walls and newlines come before the dot.
        if (text.charCodeAt(child) < 46 || parents[child >> 24].has(child)) continue;
        parents[child >> 24].set(child, square);
        next.push(child);
      }
    }
    layer = next;
  }
  return undefined;
}

function ours(text: string): readonly unknown[] | undefined {
  const result = puzzle.search(puzzle.check(puzzle.readText(text))).finish();
  return result.status === "solved" ? result.path : undefined;
}

const [WALL, FLOOR, START, GOAL, NEWLINE] = new TextEncoder().encode("#.SG\n");

/** Solid rock as the bytes of a text, to be dug by `dig`, which returns the goal. The start is at the top left. */
function dug(side: number, dig: (bytes: Uint8Array, width: number) => number): string {
  const width = side + 1;
  const bytes = new Uint8Array(side * width).fill(WALL);
  for (let row = 1; row <= side; row++) bytes[row * width - 1] = NEWLINE;
  bytes[dig(bytes, width)] = GOAL;
  bytes[0] = START;
  return new TextDecoder().decode(bytes);
}

const sideOf = (scale: number) => 2 * Math.round(2048 * Math.sqrt(scale));

/** Passages one square wide with no loops, dug depth first. */
function passages({ seed, scale }: Setting): string {
  const below = randomBelow(seed);
  const side = sideOf(scale);
  return dug(side, (bytes, width) => {
    bytes[0] = FLOOR;
    for (const trail = [0]; trail.length > 0;) {
      const at = trail.at(-1)!;
      const steps = [-width, width, at % width > 0 ? -1 : 0, at % width < side - 2 ? 1 : 0];
      const open = steps.filter((step) => bytes[at + 2 * step] === WALL);
      if (open.length === 0) trail.pop();
      else {
        const step = open[below(open.length)];
        bytes[at + step] = bytes[at + 2 * step] = FLOOR;
        trail.push(at + 2 * step);
      }
    }
    return (side - 2) * (width + 1);
  });
}

/** A field where one square in four is a wall, with the corners clear. */
function field({ seed, scale }: Setting): string {
  const below = randomBelow(seed);
  const side = sideOf(scale);
  return dug(side, (bytes, width) => {
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const isCorner = row + column < 16 || row + column > 2 * side - 16;
        if (isCorner || below(4) > 0) bytes[row * width + column] = FLOOR;
      }
    }
    return bytes.length - 2;
  });
}

/** One passage that winds from side to side. */
function corridor({ scale }: Setting): string {
  const side = 2 * Math.ceil(Math.sqrt(5e5 * scale)) - 1;
  return dug(side, (bytes, width) => {
    let end = 0;
    for (let row = 0; row < side; row += 2) {
      if (row > 0) bytes[end + width] = FLOOR;
      bytes.fill(FLOOR, row * width, row * width + side);
      end = row * width + (row % 4 === 0 ? side - 1 : 0);
    }
    return end;
  });
}

function readAndSolve(name: string, textOf: (setting: Setting) => string): Case {
  const contender = (solve: typeof ours) => (setting: Setting) => {
    const text = textOf(setting);
    return () => ({ answer: solve(text)?.length ?? 0 });
  };
  return { name, target: 2, contenders: { ours: contender(ours), "Map loop": contender(byHand) } };
}

export const cases: Case[] = [
  readAndSolve("Maze, 4096×4096 passages, read and solved", passages),
  readAndSolve("Maze, 4096×4096 open field, read and solved", field),
  readAndSolve("Maze, a corridor of a million steps", corridor),
];

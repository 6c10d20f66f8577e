// The XSB text format: # wall, $ box, . target, * box on a target, @ player, + player on a target.
import { InputError } from "@breadthwise/core-search";

export const BLOCKED = 1;
export const REACHED = 2;

/** Cells are numbered row by row. `boxes` is sorted, so equal positions have equal content. */
export interface Position {
  readonly player: number;
  readonly boxes: readonly number[];
}

export interface Level {
  readonly width: number;
  /** The symbol of each cell without the player and the boxes: "#", "." or " ". */
  readonly cells: readonly string[];
  /** `BLOCKED` for each wall, and 0 for each other cell. */
  readonly walls: readonly number[];
  /** The change of cell number for a step left, up, right and down. */
  readonly steps: readonly number[];
  readonly start: Position;
}

/** One level of a collection, with the comments and titles that precede it. */
export interface LevelText {
  readonly comments: string[];
  readonly rows: string[];
  readonly firstLine: number;
}

/** Splits a collection. A row starts with a wall or a placed box, and any other line is a comment. */
export function splitLevels(text: string): LevelText[] {
  const levels: LevelText[] = [];
  let comments: string[] = [];
  let rows: string[] | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^[\s_-]*[#*]/.test(line)) {
      if (!rows) levels.push({ comments, rows: (rows = []), firstLine: index + 1 });
      rows.push(line.trimEnd());
      comments = [];
    } else {
      rows = undefined;
      if (line.trim()) comments.push(line.replace(/^\s*;/, "").trim());
    }
  }
  return levels;
}

/** Marks each wall and box as `BLOCKED`, and each cell that the player can walk to as `REACHED`. */
export function markRegion({ walls, steps }: Level, { player, boxes }: Position): number[] {
  const marks = walls.slice();
  for (const box of boxes) marks[box] = BLOCKED;
  marks[player] = REACHED;
  for (const stack = [player]; stack.length > 0;) {
    const cell = stack.pop()!;
    for (const step of steps) {
      if (marks[cell + step] !== 0) continue;
      marks[cell + step] = REACHED;
      stack.push(cell + step);
    }
  }
  return marks;
}

/** Reads one level. Throws an `InputError` that names the line of any fault. */
export function parseLevel(text: string): Level {
  const levels = splitLevels(text);
  if (levels.length !== 1)
    throw new InputError(`Cannot read the level: expected 1 board, found ${levels.length}`);
  const [{ rows, firstLine }] = levels;
  const width = Math.max(...rows.map((row) => row.length));
  const symbols = rows.flatMap((row) => row.padEnd(width).split(""));
  const createError = (cause: string, cell: number = 0) =>
    new InputError(
      `Cannot read the level: ${cause} (line ${firstLine + Math.floor(cell / width)})`,
    );
  const findCells = (kinds: string) =>
    [...symbols.keys()].filter((cell) => kinds.includes(symbols[cell]));

  const invalidCell = symbols.findIndex((symbol) => !"#$.*@+ -_".includes(symbol));
  if (invalidCell >= 0)
    throw createError(`${JSON.stringify(symbols[invalidCell])} is not an XSB symbol`, invalidCell);
  const [players, boxes, targets] = ["@+", "$*", ".*+"].map(findCells);
  if (players.length !== 1)
    throw createError(`expected 1 player, found ${players.length}`, players[1]);
  if (boxes.length !== targets.length)
    throw createError(`it has ${boxes.length} boxes and ${targets.length} targets`);

  const cells = symbols.map((symbol) =>
    symbol === "#" ? "#" : ".*+".includes(symbol) ? "." : " ",
  );
  const walls = cells.map((symbol) => (symbol === "#" ? BLOCKED : 0));
  const level = {
    width,
    cells,
    walls,
    steps: [-1, -width, 1, width],
    start: { player: players[0], boxes },
  };
  const isOnBorder = (cell: number) =>
    cell < width || cell >= cells.length - width || (cell + 1) % width < 2;
  const openCell = markRegion(level, { player: players[0], boxes: [] }).findIndex(
    (mark, cell) => mark === REACHED && isOnBorder(cell),
  );
  if (openCell >= 0) throw createError("the walls do not enclose the player", openCell);
  return level;
}

export function formatPosition({ width, cells }: Level, { player, boxes }: Position): string {
  const symbols = cells.map((symbol, cell) => {
    if (cell === player) return symbol === "." ? "+" : "@";
    return boxes.includes(cell) ? (symbol === "." ? "*" : "$") : symbol;
  });
  return Array.from({ length: cells.length / width }, (_, row) =>
    symbols
      .slice(row * width, (row + 1) * width)
      .join("")
      .trimEnd(),
  ).join("\n");
}

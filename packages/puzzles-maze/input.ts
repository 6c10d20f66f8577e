import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  type Fields,
  readCells,
  readInteger,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { checkBoolean, checkSquare, type Grid, parseGrid, type Square } from "./_grid.ts";

/** A maze. Squares are `[row, column]`, from 0 at the top left. */
export interface MazeInput {
  /** Rows of equal length: `#` or `@` for a wall; `.`, a space, `S` or `G` for floor. Or digits: 0 (floor) and 1, or costs. */
  readonly grid: readonly (string | readonly (number | string)[])[];
  /** By default, the square marked `S`, or else the top left one of a grid of costs. */
  readonly start?: readonly number[];
  /** A square, or an array of alternative goals. By default, the squares marked `G`, or else the bottom right one of a grid of costs. */
  readonly goal?: readonly number[] | readonly (readonly number[])[];
  /** Allows diagonal moves, which need only their target free. */
  readonly diagonal?: boolean;
  /** If false, a diagonal also needs both squares beside it free, as on a MovingAI map. */
  readonly cutCorners?: boolean;
  /** Allows diagonal moves that cost √2 times a straight one, and cut no corner. */
  readonly octile?: boolean;
  /**
   * Makes each digit the cost of entering its square; `.`, `S` and `G` cost 1. By default, true for
   * a grid that has a digit above 1, and no 0, dot or space.
   */
  readonly costs?: boolean;
}

/** A validated maze. */
export interface Maze extends Grid {
  readonly start: Square;
  readonly diagonal: boolean;
  readonly cutCorners: boolean;
  readonly octile: boolean;
}

/** `3,4`, or several such pairs. */
function readSquares(text: string, field: string): number[] | number[][] {
  const numbers = readCells(text.replaceAll(/[()/]/g, " ")).map((cell) => readInteger(cell, field));
  if (numbers.length <= 2 || numbers.length % 2 !== 0) return numbers;
  return Array.from({ length: numbers.length / 2 }, (_, pair) =>
    numbers.slice(2 * pair, 2 * pair + 2),
  );
}

export const schema: Schema = {
  grid: { about: "rows of text, with # for a wall, or digits for costs", isRequired: true },
  start: {
    about: "ROW,COLUMN from 0; the square marked S by default",
    read: (text) => readSquares(text, "start"),
  },
  goal: {
    about: "one or more ROW,COLUMN; the squares marked G by default",
    read: (text) => readSquares(text, "goal"),
    isList: true,
  },
  diagonal: { about: "move eight ways, not four", isSwitch: true },
  cutCorners: {
    about: "whether a diagonal may pass a wall; true by default, false on a MovingAI map",
  },
  octile: { about: "move eight ways; a diagonal costs √2 and cuts no corner", isSwitch: true },
  costs: {
    about: "read each digit, also 0 and 1, as the cost of entering its square",
    isSwitch: true,
  },
};

function getStart(grid: Grid, value: unknown): Square {
  if (value !== undefined) return checkSquare(value, "start", grid);
  const [first, second] = grid.starts;
  if (!first && grid.costs) return checkSquare([0, 0], "the default start", grid);
  if (!first) throw badField("start", "give it as [row, column], or mark a square with S");
  if (second)
    throw badField("grid", `both ${formatValue(first)} and ${formatValue(second)} are marked S`);
  return first;
}

function getGoals(grid: Grid, value: unknown): readonly Square[] {
  if (value === undefined) {
    if (grid.goals.length > 0) return grid.goals;
    const corner = [grid.rowCount - 1, grid.columnCount - 1];
    if (grid.costs) return [checkSquare(corner, "the default goal", grid)];
    throw badField("goal", "give it as [row, column], or mark a square with G");
  }
  const squares: unknown[] = Array.isArray(value) && Array.isArray(value[0]) ? value : [value];
  return Array.from(squares, (square) => checkSquare(square, "goal", grid));
}

/** Returns the rules for diagonal moves, which `octile` determines. */
function getDiagonalRules(fields: Fields): Pick<Maze, "diagonal" | "cutCorners" | "octile"> {
  const octile = checkBoolean(fields.octile, "octile") ?? false;
  const diagonal = checkBoolean(fields.diagonal, "diagonal") ?? octile;
  const cutCorners = checkBoolean(fields.cutCorners, "cutCorners") ?? !octile;
  if (octile && !diagonal) throw badField("diagonal", "it cannot be false with octile");
  if (octile && cutCorners) throw badField("cutCorners", "it cannot be true with octile");
  return { diagonal, cutCorners, octile };
}

/** Validates the fields other than those of `grid`. */
export function createMaze(grid: Grid, fields: Fields): Maze {
  return {
    ...grid,
    start: getStart(grid, fields.start),
    goals: getGoals(grid, fields.goal),
    ...getDiagonalRules(fields),
  };
}

/** The parsed maze of each input that `createCheckedInput` has returned. */
const mazeCache = new WeakMap<object, Maze>();

/** Returns the cached maze of `input`, or validates and parses it. */
export function getMaze(input: unknown): Maze {
  const cached = mazeCache.get(input as object);
  if (cached) return cached;
  const fields = checkFields(input, schema);
  return createMaze(parseGrid(fields.grid, fields.costs), fields);
}

/** Creates the input that describes `maze`, and that `getMaze` does not parse again. */
export function createCheckedInput(maze: Maze): MazeInput {
  const { rows, start, goals, diagonal, cutCorners, octile, costs } = maze;
  const checked = Object.freeze({
    grid: rows,
    start,
    goal: goals.length === 1 ? goals[0] : goals,
    diagonal,
    ...(!cutCorners && { cutCorners }),
    ...(octile && { octile }),
    ...(costs && { costs: true }),
  });
  mazeCache.set(checked, maze);
  return checked;
}

/** Validates `input` and applies the default start and goal. The result must not be mutated. */
export function checkInput(input: unknown): MazeInput {
  return createCheckedInput(getMaze(input));
}

import {
  badField,
  checkFields,
  type Fields,
  mapRows,
  readCells,
  readTable,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { BOARD_SIDE, parseBoardLayout, SQUARE_COUNT } from "./_board_layout.ts";

/** A position. */
export interface RushHourInput {
  /** 36 characters, row by row: `o` or `.` empty, `x` a wall, a letter for each vehicle. The red car, `A`, `X` or `r`, must get out. */
  board: string;
}

export const schema: Schema = {
  board: {
    about: "36 squares: o or . empty, x a wall, a letter for each vehicle",
    isRequired: true,
  },
};

/** Checks an input. */
export function checkInput(input: unknown): RushHourInput {
  const { board } = checkFields(input, schema);
  parseBoardLayout(board);
  return { board: board as string };
}

/** A line of Michael Fogleman's database: `MOVES BOARD STATES`. */
const DATABASE_LINE = /^\W*\d+[\s,;"]+([^\s,;"]{36})[\s,;"]+\d+\W*$/;

const joinSquares = (text: string) => readCells(text).join("");

/** A board on one line or as rows, or a database line. */
export function readText(text: string): Fields {
  const hasOnlySquares = joinSquares(text).length === SQUARE_COUNT;
  const isData = (line: string) =>
    hasOnlySquares || !/^\p{Lu}\p{Ll}{2}|^\p{L}{3,} +\p{L}{3}/u.test(line) || /\.\.|ooo/.test(line);
  const rows = mapRows(readTable(text, { isData }), ({ text: line }) =>
    (DATABASE_LINE.exec(line)?.[1] ?? line).split("/").map((row) => {
      const squares = joinSquares(row);
      if (squares.length % BOARD_SIDE === 0) return squares;
      throw badField(
        "board",
        `expected ${BOARD_SIDE} squares or all ${SQUARE_COUNT}, but the row has ${squares.length}`,
      );
    }),
  );
  return { board: rows.flat().join("") };
}

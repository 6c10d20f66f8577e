import { type Fields, readRows } from "@breadthwise/puzzle-kit";

const NO_JUMP = new Map([
  [".", -1],
  ["_", -1],
]);

/** A board's rows; `.` and `_` also stand for -1. */
export function readText(text: string): Fields {
  return { board: readRows(text, "board", { aliases: NO_JUMP }) };
}

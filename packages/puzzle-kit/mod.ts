export { checkFields } from "./check_fields.ts";
export { checkGrid } from "./check_grid.ts";
export { checkInteger } from "./check_integer.ts";
export { checkList } from "./check_list.ts";
export { checkString } from "./check_string.ts";
export { decodeKey } from "./decode_key.ts";
export { encodeState } from "./encode_state.ts";
export { fewestMoves } from "./fewest_moves.ts";
export { getRoundingError } from "./get_rounding_error.ts";
export { badField } from "./parsing/bad_field.ts";
export type { Field, Fields, Schema } from "./parsing/schema.ts";
export {
  findSeparators,
  type Grammar,
  mapRows,
  MISSING_VALUE,
  readTable,
  type Row,
  splitColumns,
} from "./parsing/table.ts";
export { puzzleSteps } from "./puzzle_steps.ts";
export { readArguments } from "./read_arguments.ts";
export { readCells } from "./read_cells.ts";
export { readInput } from "./read_input.ts";
export { readInteger } from "./read_integer.ts";
export { readRows, type RowOptions } from "./read_rows.ts";
export type { Key } from "./solving/key.ts";
export type { Board, Car, Figure, Paragraph, Picture, Route } from "./solving/picture.ts";
export type {
  Answer,
  Painter,
  Puzzle,
  PuzzleFiles,
  RecordedAnswer,
  Scenario,
  Solution,
  Unsolvable,
} from "./solving/puzzle.ts";
export type { PuzzleProblem } from "./solving/puzzle_problem.ts";
export { unreadableFile } from "./unreadable_file.ts";
export { findSimilarNames } from "./validation/find_similar_names.ts";

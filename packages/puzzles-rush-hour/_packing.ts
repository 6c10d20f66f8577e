import { type DensePacking, formatValue } from "@breadthwise/core-search";
import { badField, checkString } from "@breadthwise/puzzle-kit";
import { type Line, createLines, getArrangement } from "./_lines.ts";
import { type BoardLayout, getOffset, BOARD_SIDE } from "./_board_layout.ts";
import { createChildrenFunction } from "./_move_table.ts";

function decodeBoard({ background }: BoardLayout, lines: readonly Line[], key: number): string {
  const squares = background.slice();
  for (const line of lines) {
    const offsets = getArrangement(line, key);
    line.vehicles.forEach(({ name, length, origin, stride }, index) => {
      for (let segment = 0; segment < length; segment++)
        squares[origin + (offsets[index] + segment) * stride] = name;
    });
  }
  return squares.join("");
}

/** Computes the key from the first square of each vehicle; NaN if no arrangement matches. */
function computeKey(lines: readonly Line[], board: string): number {
  let key = 0;
  for (const { vehicles, arrangements, radixWeight } of lines) {
    const offsets = vehicles.map((vehicle) => getOffset(vehicle, board));
    const digit = arrangements.findIndex((arrangement) =>
      arrangement.every((offset, index) => offset === offsets[index]),
    );
    key += digit < 0 ? NaN : digit * radixWeight;
  }
  return key;
}

/** A board's positions as dense keys. */
export function createPacking(layout: BoardLayout, start: string): DensePacking<string> {
  const { lines, size } = createLines(layout, start);
  const [targetCar] = layout.vehicles;
  const targetIndex = lines[0].vehicles.indexOf(targetCar);
  const isGoalArrangement = lines[0].arrangements.map(
    (offsets) => offsets[targetIndex] + targetCar.length === BOARD_SIDE,
  );
  const normalizeEmptySquares = (board: string) => board.replaceAll("o", ".");
  // Rejects overlapping vehicles, which would leave one of them with a missing square.
  const hasAllVehicles = (board: string) =>
    layout.vehicles.every((vehicle) => {
      const first = board.indexOf(vehicle.name);
      for (let segment = 1; segment < vehicle.length; segment++) {
        if (board[first + segment * vehicle.stride] !== vehicle.name) return false;
      }
      return true;
    });
  return {
    size,
    encode(value) {
      const board = checkString(value, "the position");
      const key = computeKey(lines, board);
      if (board === start) return key;
      const decoded =
        key >= 0 && hasAllVehicles(board) ? decodeBoard(layout, lines, key) : undefined;
      if (
        decoded === board ||
        (decoded && normalizeEmptySquares(decoded) === normalizeEmptySquares(board))
      )
        return key;
      throw badField(
        "the position",
        `${formatValue(board)} does not have the vehicles and walls of this board`,
      );
    },
    decode: (key) => decodeBoard(layout, lines, key),
    isGoal: (key) => isGoalArrangement[key % isGoalArrangement.length],
    children: createChildrenFunction(layout, lines),
  };
}

import { formatValue } from "@breadthwise/core-search";
import { badField, checkString } from "@breadthwise/puzzle-kit";

export const BOARD_SIDE = 6;
export const SQUARE_COUNT: number = BOARD_SIDE * BOARD_SIDE;

/** A vehicle and its line (row or column). Its offset is its distance from the top or left edge. */
export interface Vehicle {
  readonly name: string;
  readonly length: number;
  /** The first square of its line. */
  readonly origin: number;
  /** The index difference between consecutive squares: 1 horizontally, `BOARD_SIDE` vertically. */
  readonly stride: number;
}

/** The properties of a board that are invariant under moves. */
export interface BoardLayout {
  /** The red car, then the others in order of name. */
  readonly vehicles: readonly Vehicle[];
  /** Each square's symbol without vehicles: `x`, or the board's symbol for an empty square. */
  readonly background: readonly string[];
}

/** Returns the offset of a vehicle on `board`. */
export function getOffset({ name, origin, stride }: Vehicle, board: string): number {
  return (board.indexOf(name) - origin) / stride;
}

function createVehicle(name: string, squares: readonly number[]): Vehicle {
  const [first] = squares;
  const { length } = squares;
  if (length === 1)
    throw badField("board", `${name} covers one square, and a vehicle needs two or more`);
  const stride = squares[1] - first === BOARD_SIDE ? BOARD_SIDE : 1;
  const origin = stride === 1 ? first - (first % BOARD_SIDE) : first % BOARD_SIDE;
  const isStraight = squares.every((square, segment) => square === first + segment * stride);
  if (isStraight && squares[length - 1] < origin + BOARD_SIDE * stride)
    return { name, length, origin, stride };
  const coordinates = squares.map((square) => [
    Math.floor(square / BOARD_SIDE),
    square % BOARD_SIDE,
  ]);
  throw badField(
    "board",
    `${name} is not contiguous in one row or column: it occupies ${formatValue(coordinates)}`,
  );
}

/** The names of the red car in published levels, in order of precedence. */
const RED_CAR_NAMES = ["X", "r", "R", "a"];
const EXIT_ROW_ORIGIN = 2 * BOARD_SIDE;

/** Returns `A`, unless the third row has another of `RED_CAR_NAMES` instead. Moves do not change it. */
function findRedCar(vehicles: readonly Vehicle[], board: string): Vehicle {
  const findInExitRow = (name: string) =>
    vehicles.find(
      (vehicle) =>
        vehicle.name === name && vehicle.stride === 1 && vehicle.origin === EXIT_ROW_ORIGIN,
    );
  const namedCar = RED_CAR_NAMES.map(findInExitRow).find(Boolean);
  const carA = vehicles.find(({ name }) => name === "A");
  if (findInExitRow("A")) {
    if (
      !namedCar ||
      !"Xr".includes(namedCar.name) ||
      board.indexOf(namedCar.name) < board.indexOf("A")
    )
      return carA!;
    throw badField("board", `either A or ${namedCar.name} may be the red car; rename the other`);
  }
  if (namedCar) return namedCar;
  if (board.slice(EXIT_ROW_ORIGIN, EXIT_ROW_ORIGIN + BOARD_SIDE).includes("xx"))
    throw badField("board", "xx in the third row may be walls or the red car; name the red car X");
  if (!carA)
    throw badField("board", `${formatValue(board)} has no car A, and no X or r in the third row`);
  if (carA.stride !== 1) throw badField("board", "A must be horizontal, to reach the right edge");
  return carA;
}

/** Checks a board, and finds its vehicles and walls. */
export function parseBoardLayout(value: unknown): BoardLayout {
  const board = checkString(value, "board");
  if (board.length !== SQUARE_COUNT) {
    throw badField(
      "board",
      `expected ${SQUARE_COUNT} squares, but ${formatValue(board)} has ${board.length}`,
    );
  }
  const [invalidSymbol] = /[^A-Za-z.]/u.exec(board) ?? [];
  if (invalidSymbol)
    throw badField(
      "board",
      `${formatValue(invalidSymbol)} is not empty (o or .), a wall (x) or a letter`,
    );

  const squaresByVehicle = new Map<string, number[]>();
  const emptySymbol = board.includes("o") ? "o" : ".";
  const background = Array.from(board, (symbol, square) => {
    if (!"o.x".includes(symbol))
      squaresByVehicle.set(symbol, [...(squaresByVehicle.get(symbol) ?? []), square]);
    return symbol === "x" ? "x" : emptySymbol;
  });
  const vehicles = [...squaresByVehicle.keys()]
    .sort()
    .map((name) => createVehicle(name, squaresByVehicle.get(name)!));
  const redCar = findRedCar(vehicles, board);
  return { vehicles: [redCar, ...vehicles.filter((vehicle) => vehicle !== redCar)], background };
}

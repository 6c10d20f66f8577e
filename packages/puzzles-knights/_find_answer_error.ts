// An independent solver for checking a recorded answer. It shares no code with the search.
import { formatValue } from "@breadthwise/core-search";
import type { RecordedAnswer } from "@breadthwise/puzzle-kit";
import { type CheckedInput, checkInput, type KnightsInput } from "./input.ts";
import type { Square } from "./squares.ts";

const JUMPS = [-2, -1, 1, 2].flatMap((dx) =>
  [-1, 1].map((sign) => [dx, sign * (3 - Math.abs(dx))] as const),
);

class Chessboard {
  readonly #input: CheckedInput;
  readonly #blockedIndexes: ReadonlySet<number>;

  constructor(input: CheckedInput) {
    this.#input = input;
    this.#blockedIndexes = new Set(input.blocked.map((square) => this.getIndex(square)));
  }

  getIndex([x, y]: Square): number {
    return x * this.#input.size[1] + y;
  }

  getSquare(index: number): Square {
    return [Math.floor(index / this.#input.size[1]), index % this.#input.size[1]];
  }

  listJumps([x, y]: Square): Square[] {
    const isHorse = this.#input.piece === "horse";
    return JUMPS.filter(
      ([dx, dy]) =>
        this.#isOpen([x + dx, y + dy]) &&
        (!isHorse || this.#isOpen([x + Math.trunc(dx / 2), y + Math.trunc(dy / 2)])),
    ).map(([dx, dy]) => [x + dx, y + dy]);
  }

  /** Yields the index and the distance of each square within `maxDistance` jumps of `start`. */
  *listDistances(start: Square, maxDistance: number): Generator<[number, number]> {
    const isMarked = new Uint8Array(this.#input.size[0] * this.#input.size[1]);
    isMarked[this.getIndex(start)] = 1;
    let layer = [start];
    for (let distance = 0; layer.length > 0 && distance <= maxDistance; distance++) {
      const nextLayer = [];
      for (const square of layer) {
        yield [this.getIndex(square), distance];
        for (const child of this.listJumps(square)) {
          if (isMarked[this.getIndex(child)]) continue;
          isMarked[this.getIndex(child)] = 1;
          nextLayer.push(child);
        }
      }
      layer = nextLayer;
    }
  }

  #isOpen(square: Square): boolean {
    const [[x, y], [xExtent, yExtent]] = [square, this.#input.size];
    const isInside = x >= 0 && x < xExtent && y >= 0 && y < yExtent;
    return isInside && !this.#blockedIndexes.has(this.getIndex(square));
  }
}

/** Returns the best gathering of at most `maxDistance` days, if there is one. */
function findGathering(
  board: Chessboard,
  { knights, size }: CheckedInput,
  maxDistance: number,
): { distance: number; square: Square; total: number } | undefined {
  const [knightCounts, days] = [0, 0].map(() => new Uint32Array(size[0] * size[1]));
  const totals = new Float64Array(days.length);
  for (const knight of knights) {
    for (const [index, distance] of board.listDistances(knight, maxDistance)) {
      knightCounts[index]++;
      days[index] = Math.max(days[index], distance);
      totals[index] += distance;
    }
  }
  let best = -1;
  for (let index = 0; index < days.length; index++) {
    if (knightCounts[index] < knights.length) continue;
    if (best < 0 || (days[index] - days[best] || totals[index] - totals[best]) < 0) best = index;
  }
  if (best < 0) return undefined;
  return { distance: days[best], square: board.getSquare(best), total: totals[best] };
}

function isSameSquare(value: unknown, [x, y]: Square): boolean {
  return Array.isArray(value) && value.length === 2 && value[0] === x && value[1] === y;
}

function isLegalPath(board: Chessboard, path: unknown, from: Square, to: Square): boolean {
  if (!Array.isArray(path) || !isSameSquare(path[0], from)) return false;
  for (let step = 1; step < path.length; step++) {
    const jumps = board.listJumps(path[step - 1] as Square);
    if (!jumps.some((square) => isSameSquare(path[step], square))) return false;
  }
  return isSameSquare(path.at(-1), to);
}

/** Solves `input` again, and returns a message for the first field of `answer` that is wrong. */
export function findAnswerError(input: KnightsInput, answer: RecordedAnswer): string | undefined {
  const checked = checkInput(input);
  const { knights } = checked;
  const board = new Chessboard(checked);
  const { status, result } = answer;
  const distance = result.distance ?? answer.distance;
  if (status === "solved" && typeof distance !== "number")
    return `The status is "solved", but the distance is ${formatValue(distance)}.`;
  const best = findGathering(board, checked, status === "solved" ? (distance as number) : Infinity);
  if (status === "unreachable")
    return (
      best && `The status is "unreachable", but every knight reaches ${formatValue(best.square)}.`
    );
  if (!best)
    return `The distance is ${formatValue(distance)}, but the knights cannot gather that soon.`;

  const formatMismatch = (name: string, actual: unknown, expected: unknown) =>
    `The ${name} is ${formatValue(actual)}, but the best gathering has ${formatValue(expected)}.`;
  const { square = best.square, total = best.total, paths } = result;
  for (const days of [distance, answer.distance ?? distance])
    if (days !== best.distance) return formatMismatch("distance", days, best.distance);
  if (!isSameSquare(square, best.square)) return formatMismatch("square", square, best.square);
  if (total !== best.total) return formatMismatch("total", total, best.total);
  if (paths === undefined) return undefined;
  if (!Array.isArray(paths) || paths.length !== knights.length)
    return `The result's paths must be a list of ${knights.length}, one for each knight.`;
  const index = knights.findIndex(
    (from, knight) => !isLegalPath(board, paths[knight], from, best.square),
  );
  if (index >= 0)
    return `The result's paths[${index}] is not a sequence of jumps from ${formatValue(knights[index])} to ${formatValue(square)}.`;
  // Legal paths have the minimum total only if each is a shortest one.
  const jumpCount = (paths as Square[][]).reduce((sum, path) => sum + path.length - 1, 0);
  return jumpCount === best.total
    ? undefined
    : formatMismatch("jump count of the paths", jumpCount, best.total);
}

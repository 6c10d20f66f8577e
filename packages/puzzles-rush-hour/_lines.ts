import { type BoardLayout, BOARD_SIDE, type Vehicle } from "./_board_layout.ts";

/**
 * The vehicles that move along one row or column. Their order is fixed, so they have at most six
 * arrangements.
 */
export interface Line {
  /** Ordered from the left or the top. */
  readonly vehicles: readonly Vehicle[];
  /** Every non-overlapping arrangement, as the offset of each vehicle. */
  readonly arrangements: readonly (readonly number[])[];
  /** The weight of this line's digit in a mixed-radix key. */
  readonly radixWeight: number;
}

function listArrangements(vehicles: readonly Vehicle[], index = 0, minOffset = 0): number[][] {
  if (index === vehicles.length) return [[]];
  const { length } = vehicles[index];
  const arrangements = [];
  for (let offset = minOffset; offset + length <= BOARD_SIDE; offset++) {
    for (const rest of listArrangements(vehicles, index + 1, offset + length))
      arrangements.push([offset, ...rest]);
  }
  return arrangements;
}

/**
 * Creates the lines that have vehicles, with that of `A` first. A key has one digit per line: the
 * index of its arrangement. `size` is at most 2^30.
 */
export function createLines(
  { vehicles }: BoardLayout,
  board: string,
): { lines: Line[]; size: number } {
  const vehiclesByLine = new Map<number, Vehicle[]>();
  for (const vehicle of vehicles) {
    const lineId = vehicle.stride === 1 ? vehicle.origin : -1 - vehicle.origin;
    vehiclesByLine.set(lineId, [...(vehiclesByLine.get(lineId) ?? []), vehicle]);
  }
  const lines = [];
  let size = 1;
  for (const group of vehiclesByLine.values()) {
    group.sort((left, right) => board.indexOf(left.name) - board.indexOf(right.name));
    const arrangements = listArrangements(group);
    lines.push({ vehicles: group, arrangements, radixWeight: size });
    size *= arrangements.length;
  }
  return { lines, size };
}

/** Returns the offsets of a line's vehicles in `key`. */
export function getArrangement(
  { arrangements, radixWeight }: Line,
  key: number,
): readonly number[] {
  return arrangements[((key / radixWeight) | 0) % arrangements.length];
}

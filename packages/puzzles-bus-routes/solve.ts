import { Search, type SearchOptions, type Steps } from "@breadthwise/core-search";
import { fewestMoves, puzzleSteps, type Solution } from "@breadthwise/puzzle-kit";
import type { Journey } from "./_network.ts";
import { createJourney, createProblem, formatRide } from "./problem.ts";
import type { AtStop, BusInput, OnBus, Ride, Stop, Traveller } from "./types.ts";

/** A result in buses: `path` has the stops alone, and `rides` and `moves` the bus between each two. */
export type BusSolution = Solution<Traveller, { rides: Ride[]; note?: string }>;

const TIMETABLE_NOTE = "Timetables are not considered: these buses may not connect on any one day.";
const ZONE_NOTE =
  "The feed's on-demand zones (location_id) are not considered, and may save buses.";
const UNREACHABLE_REASON =
  "no sequence of trips leads from the source to the target (timetables, walking between stops, on-demand zones and continuous stops are not considered)";

/**
 * Searches with `maxDepth`, `maxDistance`, `distance` and `atLeast` in buses. `path` still
 * alternates stops and buses.
 */
function* searchByBusCount(
  getJourney: () => Journey,
  options: SearchOptions<Traveller> = {},
): Steps<Solution<Traveller>> {
  const { maxDepth = Infinity, maxDistance = Infinity } = options;
  const limits = { ...options };
  // An invalid limit is passed unchanged, so that the engine reports the caller's value.
  if (Number.isSafeInteger(maxDepth) && maxDepth > 0) limits.maxDepth = 2 * maxDepth;
  if (Number.isFinite(maxDistance) && maxDistance > 0)
    limits.maxDistance = 2 * Math.floor(maxDistance);
  const result = yield* puzzleSteps(() => createProblem(getJourney()), limits);
  if (result.status === "solved") result.distance /= 2;
  if (result.status === "stopped") result.atLeast = Math.ceil(result.atLeast / 2);
  return result;
}

function* createSteps(input: BusInput, options?: SearchOptions<Traveller>): Steps<BusSolution> {
  let journey!: Journey;
  const result = yield* searchByBusCount(() => (journey = createJourney(input)), options);
  if (result.status === "unreachable" && input.feed)
    return { ...result, reason: UNREACHABLE_REASON };
  if (result.status !== "solved") return result;
  const { distance, stats } = result;
  const path = result.path.filter((_, step) => step % 2 === 0) as AtStop[];
  const buses = result.path.filter((_, step) => step % 2 === 1) as OnBus[];
  const rides = path.slice(1).map(({ stop }, ride) => ({
    route: buses[ride].route,
    from: path[ride].stop,
    to: stop,
  }));
  const moves = rides.map(({ from, to }, ride) =>
    formatRide(journey.network, buses[ride], from, to),
  );
  const note = input.feed && {
    note: input.feed.hasZones ? `${TIMETABLE_NOTE} ${ZONE_NOTE}` : TIMETABLE_NOTE,
  };
  return { status: "solved", distance, path, moves, rides, ...note, stats };
}

/**
 * Creates the incremental form of {@linkcode solve}.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A search whose result is that of {@linkcode solve}.
 * @throws {InputError} From the first step, if `input` or `options` is invalid.
 */
export function search(input: BusInput, options?: SearchOptions<Traveller>): Search<BusSolution> {
  return new Search(createSteps(input, options));
}

/**
 * Finds a journey on the fewest buses. `distance`, `atLeast`, `maxDepth` and `maxDistance` count buses.
 *
 * @param input The puzzle input.
 * @param options Search limits, strategy and observer.
 * @returns A result whose `status` is `"solved"`, `"unreachable"` or `"stopped"`.
 * @throws {InputError} If `input` or `options` is invalid.
 *
 * @example
 * ```ts
 * import { solve } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * const result = solve({ routes: [[1, 2, 7], [3, 6, 7]], source: 1, target: 6 });
 * assert.deepEqual(result.status === "solved" && result.rides, [
 *   { route: 0, from: 1, to: 7 },
 *   { route: 1, from: 7, to: 6 },
 * ]);
 * ```
 */
export function solve(input: BusInput, options?: SearchOptions<Traveller>): BusSolution {
  return search(input, options).finish();
}

/**
 * Computes the fewest buses from `source` to `target` (LeetCode 815).
 *
 * @param routes The stops of each circular route.
 * @param source The first stop.
 * @param target The last stop.
 * @returns The number of buses, or -1 if `target` is unreachable.
 * @throws {InputError} If `routes`, `source` or `target` is invalid.
 * @throws {RangeError} If the search reaches the default memory limit.
 *
 * @example
 * ```ts
 * import { numBusesToDestination } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * assert.equal(numBusesToDestination([[1, 2, 7], [3, 6, 7]], 1, 6), 2);
 * ```
 */
export function numBusesToDestination(
  routes: readonly (readonly Stop[])[],
  source: Stop,
  target: Stop,
): number {
  const moves = fewestMoves(createProblem(createJourney({ routes, source, target })));
  return moves < 0 ? -1 : moves / 2;
}

import type { Painter, Puzzle, Route } from "@breadthwise/puzzle-kit";
import { findAnswerError } from "./_find_answer_error.ts";
import { readArguments, readRoutes } from "./_text.ts";
import { indexFeed } from "./index_feed.ts";
import { checkRoutes, checkInputShape, schema } from "./input.ts";
import { createJourney, problem } from "./problem.ts";
import { type BusSolution, search } from "./solve.ts";
import type { BusInput, Traveller } from "./types.ts";

/** The maximum number of routes in the picture of a stop. */
const MAX_DRAWN_ROUTES = 12;

function createPainter(input: BusInput): Painter<Traveller> {
  const { network } = createJourney(input);
  const { packed } = network;
  const routeCache = new Map<number, Route>();
  const getRoute = (bus: number) =>
    routeCache.getOrInsertComputed(bus, () => network.getRoute(bus));
  return (traveller) => {
    const key = packed.encode(traveller);
    if ("route" in traveller) return { kind: "routes", routes: [getRoute(key)] };
    const buses = new Int32Array(MAX_DRAWN_ROUTES);
    const routes = Array.from(buses.subarray(0, packed.children(key, buses, 0)), getRoute);
    return { kind: "routes", routes, stop: network.formatStop(traveller.stop) };
  };
}

/**
 * Bus routes, for the command line and the viewer.
 *
 * @example
 * ```ts
 * import { puzzle } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(puzzle.check(puzzle.readArguments(["1 2 7 / 3 6 7", "1", "6"])), puzzle.sample);
 * ```
 */
export const puzzle: Puzzle<BusInput, Traveller, BusSolution> = {
  name: "bus-routes",
  title: "Bus routes",
  summary: "Get from one stop to another on the fewest buses.",
  unit: ["bus", "buses"],
  schema,
  usage: "[ROUTES] SOURCE TARGET",
  examples: [
    ["1 2 7 / 3 6 7", "1", "6"],
    ["Zoo", "Pier", "--routes", "Zoo, Old Town / Old Town, Market / Market, Pier"],
  ],
  sample: {
    routes: [
      [1, 2, 7],
      [3, 6, 7],
    ],
    source: 1,
    target: 6,
  },
  readArguments,
  readText: (text) => ({ routes: readRoutes(text) }),
  check(input) {
    const checked = checkInputShape(input);
    if (checked.routes) checkRoutes(checked.routes);
    else createJourney(Object.assign(checked, { feed: indexFeed(checked.feed) }));
    return checked;
  },
  problem,
  search,
  painter: createPainter,
  findAnswerError,
  explain({ moves = [], note }) {
    if (moves.length === 0) return ["The source is the target: no bus is needed."];
    return [...moves.map((move, ride) => `${ride + 1}: ${move}`), ...(note ? [note] : [])];
  },
};

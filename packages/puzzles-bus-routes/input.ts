import { type InputError, formatValue } from "@breadthwise/core-search";
import { badField, checkFields, checkList, type Schema } from "@breadthwise/puzzle-kit";
import { isStop } from "./_stop_keys.ts";
import { readRoutes } from "./_text.ts";
import type { BusInput, Stop } from "./types.ts";

/** The maximum total length of all routes or trips. */
export const MAX_STOP_TIMES = 16_000_000;

export const schema: Schema = {
  routes: {
    about: 'the stops of each route, as in "1 2 7 / 3 6 7"',
    read: readRoutes,
    panelIndex: 0,
  },
  source: { about: "the stop to start from", isRequired: true, panelIndex: 1 },
  target: { about: "the stop to reach", isRequired: true, panelIndex: 2 },
  feed: { about: "the stops and one-way trips of a GTFS feed, instead of routes" },
};

export function createStopLimitError(field: string, stopTimeCount: number): InputError {
  return badField(
    field,
    `the total length is ${stopTimeCount} stops, and the limit is ${MAX_STOP_TIMES}`,
  );
}

export function checkStop(value: unknown, field: string): Stop {
  if (isStop(value)) return value;
  throw badField(field, `expected a number or a string, received ${formatValue(value)}`);
}

/** The number of stops in all routes, each of which must be a list. */
export function countStopTimes(routes: readonly unknown[]): number {
  let stopTimeCount = 0;
  for (let index = 0; index < routes.length; index++) {
    const route = routes[index];
    stopTimeCount += (Array.isArray(route) ? route : checkList(route, `routes[${index}]`)).length;
  }
  if (stopTimeCount > MAX_STOP_TIMES) throw createStopLimitError("routes", stopTimeCount);
  return stopTimeCount;
}

/** Checks every stop, for a caller that does not index them. */
export function checkRoutes(routes: readonly (readonly Stop[])[]): void {
  countStopTimes(routes);
  routes.forEach((stops, route) => {
    const index = stops.findIndex((stop) => !isStop(stop));
    if (index >= 0) checkStop(stops[index], `routes[${route}][${index}]`);
  });
}

/**
 * Validates the top-level fields. The contents of `routes` and `feed` are validated during
 * indexing.
 */
export function checkInputShape(input: unknown): BusInput {
  const { routes, feed, ...endpoints } = checkFields(input, schema);
  const source = checkStop(endpoints.source, "source");
  const target = checkStop(endpoints.target, "target");
  if (routes === undefined && feed === undefined) {
    throw badField("the input", "routes is missing (give the stops of each route, or a GTFS feed)");
  }
  if (routes === undefined) return { feed, source, target } as BusInput;
  if (feed !== undefined) throw badField("the input", "give either routes or a feed, not both");
  return {
    routes: checkList(routes, "routes", { max: MAX_STOP_TIMES }) as Stop[][],
    source,
    target,
  };
}

import { formatValue } from "@breadthwise/core-search";
import { badField, checkInteger, checkList, checkString } from "@breadthwise/puzzle-kit";
import { TripNetwork } from "./_trip_network.ts";
import { MAX_STOP_TIMES, createStopLimitError } from "./input.ts";
import type { Feed, FeedStop, InSeatTransfer, LocationGroup, Trip } from "./types.ts";

/** Every stop of a trip can start a ride to every later one, so the work grows as the square of this. */
export const MAX_TRIP_STOPS = 10_000;

/** Keyed only by feeds that `indexFeed` froze, so an entry cannot become stale. */
const networkCache = new WeakMap<object, TripNetwork>();

function checkRecord(value: unknown, field: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw badField(field, `expected an object, received ${formatValue(value)}`);
}

function checkFeedStop(value: unknown, index: number): FeedStop {
  const field = `feed.stops[${index}]`;
  const { id, name, station, code, locationType } = checkRecord(value, field);
  return Object.freeze({
    id: checkString(id, `${field}.id`),
    ...(name ? { name: checkString(name, `${field}.name`) } : {}),
    ...(station ? { station: checkString(station, `${field}.station`) } : {}),
    ...(code ? { code: checkString(code, `${field}.code`) } : {}),
    ...(locationType !== undefined && {
      locationType: checkInteger(locationType, `${field}.locationType`, { min: 2, max: 4 }) as
        | 2
        | 3
        | 4,
    }),
  });
}

/** The ids of its stops are checked when they are looked up. */
function checkGroup(value: unknown, index: number): LocationGroup {
  const field = `feed.groups[${index}]`;
  const { id, name, stops } = checkRecord(value, field);
  return Object.freeze({
    id: checkString(id, `${field}.id`),
    ...(name ? { name: checkString(name, `${field}.name`) } : {}),
    stops: Object.freeze(
      Array.from(checkList(stops, `${field}.stops`, { max: MAX_STOP_TIMES })) as string[],
    ),
  });
}

function checkTransfer(value: unknown, index: number, trips: readonly Trip[]): InSeatTransfer {
  const field = `feed.inSeatTransfers[${index}]`;
  const transfer = checkRecord(value, field);
  const checkIndex = (name: keyof InSeatTransfer, list: readonly unknown[]) =>
    checkInteger(transfer[name], `${field}.${name}`, { max: list.length - 1 });
  const fromTrip = checkIndex("fromTrip", trips);
  const toTrip = checkIndex("toTrip", trips);
  return Object.freeze({
    fromTrip,
    fromIndex: checkIndex("fromIndex", trips[fromTrip].stops),
    toTrip,
    toIndex: checkIndex("toIndex", trips[toTrip].stops),
  });
}

/** The ids of its stops are checked when they are looked up. */
function checkTrip(value: unknown, index: number): Trip {
  const field = `feed.trips[${index}]`;
  const trip = checkRecord(value, field);
  const stops = checkList(trip.stops, `${field}.stops`, { min: 1, max: MAX_TRIP_STOPS });
  const checkStopIndexes = (name: "noPickup" | "noDropOff") => {
    const stopIndexes = Array.from(checkList(trip[name] ?? [], `${field}.${name}`), (stopIndex) =>
      checkInteger(stopIndex, `${field}.${name}`, { max: stops.length - 1 }),
    );
    return stopIndexes.length > 0 ? { [name]: Object.freeze(stopIndexes) } : {};
  };
  return Object.freeze({
    route: checkString(trip.route, `${field}.route`),
    stops: Object.freeze(stops.slice() as string[]),
    ...checkStopIndexes("noPickup"),
    ...checkStopIndexes("noDropOff"),
  });
}

/**
 * Validates and indexes a feed, so that queries share the index.
 *
 * @param feed The stops and trips.
 * @returns A frozen copy of `feed`, or `feed` itself if it is already indexed.
 * @throws {InputError} If `feed` is invalid or exceeds a size limit.
 *
 * @example
 * ```ts
 * import { indexFeed, solve } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * const stops = [{ id: "a", name: "Airport" }, { id: "b" }];
 * const feed = indexFeed({ stops, trips: [{ route: "10", stops: ["a", "b"] }] });
 * assert.equal(solve({ feed, source: "Airport", target: "b" }).status, "solved");
 * assert.equal(solve({ feed, source: "b", target: "Airport" }).status, "unreachable");
 * ```
 */
export function indexFeed(feed: Feed): Feed {
  if (networkCache.has(feed)) return feed;
  const record = checkRecord(feed, "feed");
  const checkFeedList = (name: string) =>
    checkList(record[name], `feed.${name}`, { max: MAX_STOP_TIMES });
  const stops = Object.freeze(Array.from(checkFeedList("stops"), checkFeedStop));
  const trips = Object.freeze(Array.from(checkFeedList("trips"), checkTrip));
  const stopTimeCount = trips.reduce((sum, trip) => sum + trip.stops.length, 0);
  if (stopTimeCount > MAX_STOP_TIMES) throw createStopLimitError("feed.trips", stopTimeCount);
  const checkOptionalList = (name: string) =>
    record[name] === undefined ? [] : checkFeedList(name);
  const groups = Array.from(checkOptionalList("groups"), checkGroup);
  const transfers = Array.from(checkOptionalList("inSeatTransfers"), (transfer, index) =>
    checkTransfer(transfer, index, trips),
  );
  const { hasZones = false } = record;
  if (typeof hasZones !== "boolean")
    throw badField("feed.hasZones", `expected a boolean, received ${formatValue(hasZones)}`);
  // Unused fields are omitted, because a trace stores the copy.
  const copy = Object.freeze({
    stops,
    trips,
    ...(groups.length > 0 && { groups: Object.freeze(groups) }),
    ...(transfers.length > 0 && { inSeatTransfers: Object.freeze(transfers) }),
    ...(hasZones && { hasZones }),
  });
  networkCache.set(copy, new TripNetwork(copy));
  return copy;
}

/** Returns the cached network of an indexed feed, or builds one for a single query. */
export function getTripNetwork(feed: Feed): TripNetwork {
  return networkCache.get(indexFeed(feed))!;
}

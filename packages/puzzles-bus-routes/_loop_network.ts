import { type DensePacking, formatValue } from "@breadthwise/core-search";
import { badField, checkInteger, type Route } from "@breadthwise/puzzle-kit";
import { END, LinkedLists } from "./_linked_lists.ts";
import type { Journey } from "./_network.ts";
import { StopKeys, NO_KEY } from "./_stop_keys.ts";
import { checkStop, countStopTimes } from "./input.ts";
import type { Stop, Traveller } from "./types.ts";

/** The routes, concatenated. As in GTFS, a stop time is one occurrence of a stop in a route. */
interface RouteIndex {
  readonly keys: StopKeys;
  /** The first stop time of each route, followed by the total count. */
  readonly startOffsets: Int32Array;
  readonly stopKeys: Int32Array;
  readonly routeIndexes: Int32Array;
  /** By stop key, one stop time of each route that serves the stop, in route order. */
  readonly stopTimesByStop: LinkedLists;
}

/** Validates and indexes `routes` in one pass, in reverse because `LinkedLists.add` prepends. */
function indexRoutes(routes: readonly (readonly Stop[])[]): RouteIndex {
  const stopTimeCount = countStopTimes(routes);
  const keys = new StopKeys(stopTimeCount + 2);
  const startOffsets = new Int32Array(routes.length + 1);
  const stopKeys = new Int32Array(stopTimeCount);
  const routeIndexes = new Int32Array(stopTimeCount);
  const stopTimesByStop = new LinkedLists(keys.size, stopTimeCount);
  let end = (startOffsets[routes.length] = stopTimeCount);
  for (let route = routes.length - 1; route >= 0; route--) {
    const stops = routes[route];
    const first = (startOffsets[route] = end - stops.length);
    for (let stopTime = first; stopTime < end; stopTime++) {
      const key = keys.add(stops[stopTime - first]);
      if (key === NO_KEY)
        checkStop(stops[stopTime - first], `routes[${route}][${stopTime - first}]`);
      stopKeys[stopTime] = key;
      routeIndexes[stopTime] = route;
      const head = stopTimesByStop.getFirst(key);
      if (head === END || head >= end) stopTimesByStop.add(key, stopTime);
    }
    end = first;
  }
  return { keys, startOffsets, stopKeys, routeIndexes, stopTimesByStop };
}

/** Creates the packing. Keys below `firstBusKey` are stops; the rest are routes, in order. */
function createPacking({
  keys,
  startOffsets,
  stopKeys,
  routeIndexes,
  stopTimesByStop,
}: RouteIndex): DensePacking<Traveller> {
  const firstBusKey = keys.size;
  const routeCount = startOffsets.length - 1;
  return {
    size: firstBusKey + routeCount,
    encode(state) {
      if ("route" in state) {
        return firstBusKey + checkInteger(state.route, "the route", { max: routeCount - 1 });
      }
      const key = keys.find(state.stop);
      if (key === NO_KEY) throw badField("the stop", `${formatValue(state.stop)} is on no route`);
      return key;
    },
    decode(key) {
      if (key >= firstBusKey) return { route: key - firstBusKey };
      const stop = keys.getStop(key);
      if (stop === undefined) throw badField("the key", `no stop has the key ${key}`);
      return { stop };
    },
    children(key, out, at) {
      if (key < firstBusKey) {
        for (
          let stopTime = stopTimesByStop.getFirst(key);
          stopTime !== END;
          stopTime = stopTimesByStop.getNext(stopTime)
        ) {
          out[at++] = firstBusKey + routeIndexes[stopTime];
        }
        return at;
      }
      const first = startOffsets[key - firstBusKey];
      const end = startOffsets[key - firstBusKey + 1];
      if (at + end - first > out.length) return at + end - first;
      for (let stopTime = first; stopTime < end; stopTime++) out[at++] = stopKeys[stopTime];
      return at;
    },
  };
}

function getUnservedReason(
  { keys, stopTimesByStop }: RouteIndex,
  role: string,
  stop: Stop,
): string | undefined {
  const isServed = (other: Stop) => {
    const key = keys.find(other);
    return key !== NO_KEY && stopTimesByStop.getFirst(key) !== END;
  };
  if (isServed(stop)) return undefined;
  const coercedStop = typeof stop === "number" ? String(stop) : Number(stop || NaN);
  const hint = isServed(coercedStop) ? `, though ${formatValue(coercedStop)} is` : "";
  return `the ${role}, ${formatValue(stop)}, is on no route${hint}`;
}

/** A journey over routes that are loops: a bus goes from any of its stops to any other. */
export function createLoopJourney(
  routes: readonly (readonly Stop[])[],
  source: Stop,
  target: Stop,
): Journey {
  const routeIndex = indexRoutes(routes);
  const { keys, startOffsets, stopKeys } = routeIndex;
  const isSameStop = keys.add(source) === keys.add(target);
  const getRoute = (key: number): Route => {
    const route = key - keys.size;
    const stops = stopKeys.subarray(startOffsets[route], startOffsets[route + 1]);
    return {
      name: `route ${route}`,
      stops: Array.from(stops, (stopKey) => String(keys.getStop(stopKey))),
    };
  };
  return {
    network: { packed: createPacking(routeIndex), formatStop: String, getRoute },
    sources: [source],
    targets: [target],
    unsolvable: isSameStop
      ? undefined
      : (getUnservedReason(routeIndex, "source", source) ??
        getUnservedReason(routeIndex, "target", target)),
  };
}

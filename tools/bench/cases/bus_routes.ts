import { numBusesToDestination } from "@breadthwise/puzzles-bus-routes";
import {
  type BenchmarkCase,
  createPerCallWorkload,
  createRandom,
  type InputOptions,
} from "../case.ts";

type Trip = [routes: number[][], source: number, target: number];

/** The linear baseline: indexes the routes by stop, then visits each stop and route once. */
function solveWithRouteMap(...[routes, source, target]: Trip): number {
  if (source === target) return 0;
  const routesByStop = new Map<number, number[]>();
  for (let route = 0; route < routes.length; route++) {
    for (const stop of routes[route]) {
      const existing = routesByStop.get(stop);
      if (existing) existing.push(route);
      else routesByStop.set(stop, [route]);
    }
  }
  const isRouteVisited = new Uint8Array(routes.length);
  const visited = new Set([source]);
  for (let busCount = 1, layer = [source]; layer.length > 0; busCount++) {
    const next = [];
    for (const stop of layer) {
      for (const route of routesByStop.get(stop) ?? []) {
        if (isRouteVisited[route]) continue;
        isRouteVisited[route] = 1;
        for (const nextStop of routes[route]) {
          if (nextStop === target) return busCount;
          if (visited.has(nextStop)) continue;
          visited.add(nextStop);
          next.push(nextStop);
        }
      }
    }
    layer = next;
  }
  return -1;
}

const createRoutes = (
  length: number,
  stopCount: number,
  getStop: (route: number, index: number) => number,
) =>
  Array.from({ length }, (_, route) =>
    Array.from({ length: stopCount }, (_, index) => getStop(route, index)),
  );

/** Random routes of 20 stops, whose ids are multiples of `stopIdStride`. */
function createRandomTrip({ seed, scale }: InputOptions, stopIdStride: number = 1): Trip {
  const random = createRandom(seed);
  const routes = createRoutes(50_000 * scale, 20, () => stopIdStride * random(1_000_000 * scale));
  return [routes, routes[0][0], routes.at(-1)![0]];
}

function createHubTrip({ seed, scale }: InputOptions): Trip {
  const routes = createRoutes(500_000 * scale, 2, (route, index) => index * (route + 1));
  return [routes, 1, 2 + createRandom(seed)(routes.length - 1)];
}

/** Each route meets only the next, so the search has as many layers as there are routes. */
function createChainTrip({ scale }: InputOptions): Trip {
  const routes = createRoutes(100_000 * scale, 10, (route, index) => 9 * route + index);
  return [routes, 0, 9 * routes.length];
}

function createLargeCase(
  name: string,
  createTrip: (inputOptions: InputOptions) => Trip,
): BenchmarkCase {
  const createImplementation =
    (solve: (...trip: Trip) => number) => (inputOptions: InputOptions) => {
      const trip = createTrip(inputOptions);
      return () => ({ answer: solve(...trip) });
    };
  return {
    name: `numBusesToDestination, ${name}`,
    target: 2,
    implementations: {
      ours: createImplementation(numBusesToDestination),
      "Map of routes": createImplementation(solveWithRouteMap),
    },
  };
}

const SMALLEST_INPUT: Trip = [
  [
    [1, 2, 7],
    [3, 6, 7],
  ],
  1,
  6,
];

export const cases: BenchmarkCase[] = [
  createLargeCase("a million route stops", createRandomTrip),
  createLargeCase("a million route stops with sparse numbers", (inputOptions) =>
    createRandomTrip(inputOptions, 101),
  ),
  createLargeCase("a million route stops through one hub", createHubTrip),
  createLargeCase("a million route stops in a chain", createChainTrip),
  {
    name: "numBusesToDestination, smallest input",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => numBusesToDestination(...SMALLEST_INPUT)),
      "Map of routes": () => createPerCallWorkload(() => solveWithRouteMap(...SMALLEST_INPUT)),
    },
  },
];

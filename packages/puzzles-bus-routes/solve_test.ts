import { countShortestPaths } from "@breadthwise/core-search";
import { readInput } from "@breadthwise/puzzle-kit";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { children, indexFeed, numBusesToDestination, problem, puzzle, solve } from "./mod.ts";

const STRATEGIES = ["auto", "one-way", "bidirectional"];

/** The fewest rides, and the number of such journeys, given every possible ride. */
function solveNaively(rides, sources, targets) {
  const uniqueRides = [...new Map(rides.map((ride) => [JSON.stringify(ride), ride])).values()];
  const visited = new Set();
  let frontier = [...new Set(sources)];
  for (let distance = 0; frontier.length > 0; distance++) {
    const count = frontier.filter((stop) => targets.includes(stop)).length;
    if (count > 0) return { distance, count: BigInt(count) };
    for (const stop of frontier) visited.add(stop);
    frontier = frontier.flatMap((stop) =>
      uniqueRides.filter(({ from, to }) => from === stop && !visited.has(to)).map(({ to }) => to),
    );
  }
  return { distance: undefined, count: 0n };
}

function expectAgreement(input, { rides, sources, targets }, strategy) {
  const { distance, count } = solveNaively(rides, sources, targets);
  const result = solve(input, { strategy });
  expect(result.distance).toBe(distance);
  expect(countShortestPaths(problem(input), { strategy }).count).toBe(count);
  if (distance === undefined) return;
  const stops = result.path.map(({ stop }) => stop);
  expect(sources).toContain(stops[0]);
  expect(targets).toContain(stops[distance]);
  expect(result.rides.map(({ from, to }) => [from, to])).toEqual(
    stops.slice(1).map((to, ride) => [stops[ride], to]),
  );
  for (const ride of result.rides) expect(rides).toContainEqual(ride);
}

const stop = fc.constantFrom(
  0,
  1,
  2,
  3,
  70,
  99_999,
  -4,
  0.5,
  2 ** 32,
  2 ** 53,
  "1",
  "",
  "constructor",
);
const loops = fc.record({
  routes: fc.array(fc.array(stop, { maxLength: 4 })),
  source: stop,
  target: stop,
});

const listLoopRides = ({ routes, source, target }) => ({
  rides: routes.flatMap((stops, route) =>
    stops.flatMap((from) => stops.map((to) => ({ route, from, to }))),
  ),
  sources: [source],
  targets: [target],
});

const STOPS = [
  { id: "a", name: "High St" },
  { id: "b", name: "High St" },
  { id: "c" },
  { id: "d", name: "Zoo" },
  { id: "e" },
  { id: "hub", name: "Central" },
  { id: "p1", station: "hub" },
  { id: "p2", station: "hub" },
  { id: "door", station: "p1" },
];
const getStation = (id) => (["p1", "p2", "door"].includes(id) ? "hub" : id);
const resolveStations = (text) => (text === "high st" ? ["a", "b"] : [getStation(text)]);
const id = fc.constantFrom(...STOPS.map(({ id }) => id));
const trip = fc.array(id, { minLength: 1, maxLength: 5 }).chain((stops) =>
  fc.record({
    route: fc.constantFrom("1", "2", "3"),
    stops: fc.constant(stops),
    noPickup: fc.array(fc.nat(stops.length - 1), { maxLength: 1 }),
    noDropOff: fc.array(fc.nat(stops.length - 1), { maxLength: 1 }),
  }),
);
const endpoint = fc.oneof(id, id, fc.constant("high st"));
const feeds = fc.record({
  feed: fc.record({ stops: fc.constant(STOPS), trips: fc.array(trip) }),
  source: endpoint,
  target: endpoint,
});

const listFeedRides = ({ feed, source, target }) => ({
  rides: feed.trips.flatMap(({ route, stops, noPickup, noDropOff }) =>
    stops.flatMap((from, pickupIndex) =>
      stops
        .filter(
          (_, dropOffIndex) =>
            pickupIndex < dropOffIndex &&
            !noPickup.includes(pickupIndex) &&
            !noDropOff.includes(dropOffIndex),
        )
        .map((to) => ({ route, from: getStation(from), to: getStation(to) })),
    ),
  ),
  sources: resolveStations(source),
  targets: resolveStations(target),
});

test.each(STRATEGIES)("%s agrees with a naive solver on loops", async (strategy) => {
  const property = fc.property(loops, (input) =>
    expectAgreement(input, listLoopRides(input), strategy),
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(STRATEGIES)("%s agrees with a naive solver on one-way trips", async (strategy) => {
  const property = fc.property(feeds, (input) =>
    expectAgreement(input, listFeedRides(input), strategy),
  );
  await fc.assert(property, { seed: 2, numRuns: 500 });
});

test("satisfies the Puzzle contract", async () => {
  expect(
    checkContract(puzzle, await fc.sample(fc.oneof(loops, feeds), { seed: 3, numRuns: 80 })),
  ).toEqual([]);
});

test("returns the expected results for the classic examples", () => {
  const { routes } = puzzle.sample;
  expect(numBusesToDestination(routes, 1, 6)).toBe(2);
  expect(numBusesToDestination(routes, 10, 10)).toBe(0);
  expect(numBusesToDestination(routes, 8, 6)).toBe(-1);
  expect(solve({ routes, source: 1, target: "6" }).reason).toBe(
    'the target, "6", is on no route, though 6 is',
  );
});

test.each(STRATEGIES)("%s limits the depth in buses", (strategy) => {
  const input = {
    routes: [
      [1, 2],
      [2, 3],
      [3, 4],
    ],
    source: 1,
    target: 4,
  };
  expect(solve(input, { strategy, maxDepth: 3 }).distance).toBe(3);
  for (const maxDepth of [0, 1, 2]) {
    expect(solve(input, { strategy, maxDepth })).toMatchObject({
      reason: "maxDepth",
      atLeast: maxDepth + 1,
    });
  }
  expect(() => solve(input, { strategy, maxDepth: 1.5 })).toThrow(/maxDepth.* 1\.5/);
});

test("a hub and a long route cost one state for each stop and each route", () => {
  const hubRoutes = Array.from({ length: 20_000 }, (_, index) => [0, index + 1]);
  const longRoute = Array.from({ length: 20_000 }, (_, index) => 20_000 + index);
  const { distance, stats } = solve(
    { routes: [...hubRoutes, longRoute], source: 1, target: 39_999 },
    { strategy: "one-way" },
  );
  expect(distance).toBe(3);
  expect(stats.marked).toBeLessThanOrEqual(40_000 + 20_001);
});

test("a repeated stop is one child", () => {
  const input = { routes: [[1, 2, 1]], source: 1, target: 2 };
  expect(children({ stop: 1 }, input)).toEqual([{ route: 0 }]);
  expect(children({ route: 0 }, input)).toEqual([{ stop: 1 }, { stop: 2 }]);
});

test("rereads a mutated feed, while an indexed copy is unaffected", () => {
  const feed = { stops: STOPS, trips: [{ route: "1", stops: ["a", "d"] }] };
  const indexed = indexFeed(feed);
  expect(solve({ feed, source: "a", target: "d" }).distance).toBe(1);
  feed.trips[0].stops.reverse();
  expect(solve({ feed, source: "a", target: "d" }).status).toBe("unreachable");
  expect(solve({ feed: indexed, source: "a", target: "d" }).distance).toBe(1);
  expect(puzzle.check({ feed: indexed, source: "a", target: "d" }).feed).toBe(indexed);
});

test.each([
  [
    "My routes\r\n1;2;7\r\n3;6;;",
    [
      [1, 2, 7],
      [3, 6],
    ],
  ],
  [
    "Route 1: 1 2\nRoute 2: 2 3",
    [
      [1, 2],
      [2, 3],
    ],
  ],
  [
    "A B / B 007 5",
    [
      ["A", "B"],
      ["B", "007", 5],
    ],
  ],
  [
    'Old Town, "Pier, North"\n"A/B",Old Town,',
    [
      ["Old Town", "Pier, North"],
      ["A/B", "Old Town"],
    ],
  ],
])("reads %j", (text, routes) => {
  expect(readInput(text, puzzle)).toEqual({ routes });
});

test("skips a title above named stops", () => {
  expect(readInput("sep=,\nOur buses,\nZoo,Pier", puzzle)).toEqual({ routes: [["Zoo", "Pier"]] });
});

test.each([
  ["1 500;6", '"1 500" is ambiguous'],
  ['A,"B\nC",D', "a quote is not closed"],
  ['// saved\n{"routes":[[1]]}', "is JSON, but text comes before it"],
])("rejects the text %j", (text, message) => {
  expect(() => readInput(text, puzzle)).toThrow(message);
});

const createFeedInput = (overrides) => ({
  routes: undefined,
  feed: { stops: STOPS, trips: [], ...overrides },
});

test.each([
  [{ routes: [[1, null]] }, "routes[0][1]: expected a number or a string, received null"],
  [{ routes: [[1], 2] }, "routes[1]: expected an array, received 2"],
  [{ source: [1] }, "source: expected a number or a string, received [1]"],
  [{ routes: undefined }, "routes is missing"],
  [{ feed: {} }, "not both"],
  [
    { ...createFeedInput(), source: "Centrl" },
    'source: the feed has no stop "Centrl" (the nearest are "Central"',
  ],
  [
    createFeedInput({ trips: [{ route: "1", stops: ["a", "z"] }] }),
    'feed.trips[0]: the feed has no stop "z"',
  ],
  [
    createFeedInput({ trips: [{ route: "1", stops: ["a"], noPickup: [1] }] }),
    "feed.trips[0].noPickup",
  ],
  [
    createFeedInput({
      stops: [
        { id: "a", station: "b" },
        { id: "b", station: "a" },
      ],
    }),
    'stations of "a" form a cycle',
  ],
])("rejects %j", (overrides, message) => {
  expect(() => solve({ ...puzzle.sample, ...overrides })).toThrow(message);
  expect(() => puzzle.check({ ...puzzle.sample, ...overrides })).toThrow(message);
});

test("rejects routes that exceed the size limit", () => {
  const routes = new Array(17).fill(new Array(1_000_000));
  expect(() => numBusesToDestination(routes, 1, 2)).toThrow("total length is 17000000 stops");
});

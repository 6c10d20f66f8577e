import { countShortestPaths, InputError } from "@breadthwise/core-search";
import { checkContract } from "@breadthwise/puzzle-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { problem, puzzle, solve } from "../mod.ts";
import { readGtfs } from "../node.ts";
import { createFeedDirectory } from "../test_support/feed_files.ts";
import { createNaiveSolver } from "../test_support/naive_gtfs.ts";

const STOPS = `stop_id,stop_name,stop_code,location_type,parent_station
a,High St,11,,
b,High St,12,0,
c,Zoo,12,,
d,Pier,,,
e,Mill,,,
f,Farm,,,
S,Central,,1,
p,Bay,13,0,S
q,Bay,,0,S
n,Zoo,,2,S
g,Hall,,3,S
k,Front,14,4,p
m,Rear,,4,d`;
const STOP_IDS = ["a", "b", "c", "d", "e", "f", "p", "q"];
const ENDPOINTS = ["a", "d", "e", "f", "k", "m", "High St", "Zoo", "Hall", "12"];
const TRIP_COUNT = 5;

const stopId = fc.constantFrom(...STOP_IDS);
const serviceType = fc.constantFrom("", "0", "1", "2");
const stopTime = fc.tuple(
  fc.nat(TRIP_COUNT - 1),
  fc.constantFrom(...STOP_IDS.map((id) => `${id},,`), ",G0,", ",G1,", ",,zone"),
  fc.constantFrom(1, 2, 9, 10),
  fc.constantFrom("", "08:00:00", "08:05:00", "25:00:00"),
  serviceType,
  serviceType,
);
const transferEnd = fc.tuple(fc.nat(99), fc.boolean());

function createFiles([stopTimes, groupStops, transfers]) {
  const servedRows = stopTimes.filter(([, location]) => location !== ",,zone");
  const formatEnd = ([rowIndex, hasStop]) => {
    const [trip, location] = servedRows[rowIndex % servedRows.length];
    return `${trip},${hasStop ? location.split(",")[0] : ""}`;
  };
  const formatTable = (header, rows) => [header, ...rows].join("\n");
  return {
    "stops.txt": STOPS,
    "routes.txt": "route_id,route_short_name\nr0,X\nr1,X\nr2,Y",
    "trips.txt": formatTable(
      "trip_id,route_id",
      Array.from({ length: TRIP_COUNT }, (_, trip) => `${trip},r${trip % 3}`),
    ),
    "stop_times.txt": formatTable(
      "trip_id,stop_id,location_group_id,location_id,stop_sequence,arrival_time,pickup_type,drop_off_type",
      stopTimes,
    ),
    "location_groups.txt": "location_group_id\nG0\nG1",
    "location_group_stops.txt": formatTable("location_group_id,stop_id", groupStops),
    "transfers.txt": formatTable(
      "from_trip_id,from_stop_id,to_trip_id,to_stop_id,transfer_type",
      transfers.map(([from, to, type]) => [formatEnd(from), formatEnd(to), type]),
    ),
  };
}

const feedFiles = fc
  .tuple(
    fc.array(stopTime, { minLength: 8, maxLength: 16 }),
    fc.array(fc.tuple(fc.constantFrom("G0", "G1"), stopId), { maxLength: 5 }),
    fc.array(fc.tuple(transferEnd, transferEnd, fc.constantFrom(4, 4, 4, 1)), { maxLength: 5 }),
  )
  .map(createFiles);

test("agrees with a naive solver on random feeds", async () => {
  const distances = new Set();
  for (const files of await fc.sample(feedFiles, { seed: 1, numRuns: 100, unbiased: true })) {
    const feed = await readGtfs(createFeedDirectory(files));
    const getDistance = createNaiveSolver(files);
    const inputs = ENDPOINTS.flatMap((source) =>
      ENDPOINTS.map((target) => ({ feed, source, target })),
    );
    const expected = inputs.map(({ source, target }) => getDistance(source, target));
    for (const strategy of ["one-way", "bidirectional"])
      expect(inputs.map((input) => solve(input, { strategy }).distance)).toEqual(expected);
    const getCount = (strategy) => countShortestPaths(problem(inputs[1]), { strategy }).count;
    expect(getCount("bidirectional")).toBe(getCount("one-way"));
    expect(checkContract(puzzle, [inputs[1]])).toEqual([]);
    for (const distance of expected) distances.add(distance);
  }
  expect([...distances]).toEqual(expect.arrayContaining([undefined, 0, 1, 2, 3]));
});

test("one damaged character gives an error or the answer for the damaged feed", async () => {
  const damage = fc.tuple(
    feedFiles,
    fc.nat(),
    fc.nat(),
    fc.constantFrom("a", "p", "0", "1", "2", "4", ",", '"', "\n", " ", ""),
    fc.nat(1),
  );
  const cases = await fc.sample(damage, { seed: 2, numRuns: 400, unbiased: true });
  let errorCount = 0;
  for (const [validFiles, fileIndex, position, insertion, deleteCount] of cases) {
    const entries = Object.entries(validFiles);
    const [name, text] = entries[fileIndex % entries.length];
    const index = position % text.length;
    const files = {
      ...validFiles,
      [name]: text.slice(0, index) + insertion + text.slice(index + deleteCount),
    };
    const feed = await readGtfs(createFeedDirectory(files)).catch((error) => error);
    if (feed instanceof InputError) {
      expect(feed.message).toMatch(/\.txt, line \d+: /);
      errorCount++;
      continue;
    }
    const getDistance = createNaiveSolver(files);
    const pairs = feed.stops.flatMap(({ id }) => [
      [id, feed.stops[0].id],
      [feed.stops[3].id, id],
    ]);
    expect(pairs.map(([source, target]) => solve({ feed, source, target }).distance)).toEqual(
      pairs.map(([source, target]) => getDistance(source, target)),
    );
  }
  expect(errorCount).toBeGreaterThan(50);
  expect(cases.length - errorCount).toBeGreaterThan(50);
});

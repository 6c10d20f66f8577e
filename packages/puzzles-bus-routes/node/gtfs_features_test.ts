import { countShortestPaths } from "@breadthwise/core-search";
import { expect, test } from "vitest";
import { children, indexFeed, problem, solve } from "../mod.ts";
import { readGtfs } from "../node.ts";
import { createFeedDirectory } from "../test_support/feed_files.ts";

const STOPS = `stop_id,stop_name,location_type,parent_station,stop_code
S,Central,1.0,
P,Central,0,S
E,Market St,2,S
M,Market St,0,,501
Z,Zoo,0,,M
B,Front,4,P
`;
const FILES = {
  "stops.txt": STOPS,
  "trips.txt": "route_id,trip_id\nr,t\nq,u\nq,v\n",
  "stop_times.txt": "trip_id,stop_id,stop_sequence\nt,M,1\nt,P,2\nu,P,1\nu,Z,2\n",
};
const GROUP_FILES = {
  "stop_times.txt": "trip_id,location_group_id,stop_sequence\nt,g,1\nt,g,2\n",
  "location_groups.txt": "location_group_id\ng\n",
  "location_group_stops.txt": "location_group_id,stop_id\ng,M\ng,Z\n",
};

const readFeed = (overrides) => readGtfs(createFeedDirectory({ ...FILES, ...overrides }));
const createTransfersFile = (rows) => ({
  "transfers.txt": `from_trip_id,to_trip_id,transfer_type,from_stop_id\n${rows}`,
});
const createStopTimesFile = (rows) => ({
  "stop_times.txt": `trip_id,stop_id,stop_sequence,arrival_time,location_id\n${rows}`,
});
const countPaths = (input) => countShortestPaths(problem(input)).count;

test.each([
  ["Market St", "M"],
  ["E", "S"],
  ["Front", "S"],
  [501, "M"],
  ["M", "M"],
])("the source %j is the station %s", async (source, stop) => {
  expect(solve({ feed: await readFeed(), source, target: "Z" }).path[0]).toEqual({ stop });
});

test("a location group connects its stops", async () => {
  const input = { feed: await readFeed(GROUP_FILES), source: "M", target: "Z" };
  expect(solve(input).moves).toEqual(["route r from Market St (M) to Zoo (Z)"]);
  expect(children({ stop: "Z" }, input)).toEqual([{ route: "r", from: "g" }]);
});

test("the stops of a location group share one bus state", () => {
  const ids = Array.from({ length: 20_000 }, (_, index) => String(index));
  const feed = {
    stops: [...ids, "isolated"].map((id) => ({ id })),
    groups: [{ id: "g", stops: ids }],
    trips: [{ route: "r", stops: ["g", "g"] }],
  };
  const { stats } = solve({ feed, source: "0", target: "isolated" }, { strategy: "one-way" });
  expect(stats.marked).toBe(20_001);
});

test("an in-seat transfer is one bus, and does not duplicate the next trip's rides", async () => {
  const feed = await readFeed(createTransfersFile("t,u,4"));
  expect(solve({ feed, source: "M", target: "Z" }).moves).toEqual([
    "route r from Market St (M) to Zoo (Z), with an in-seat transfer",
  ]);
  expect(solve({ feed, source: "M", target: "S" }).moves[0]).not.toContain("in-seat");
  expect(countPaths({ feed, source: "S", target: "Z" })).toBe(1n);
});

test.each(["t,u,5", "t,u,1"])("the transfer %s is two buses", async (row) => {
  const feed = await readFeed(createTransfersFile(row));
  expect(solve({ feed, source: "M", target: "Z" }).distance).toBe(2);
});

test("trips with equal stops do not share their in-seat transfers", async () => {
  const feed = await readFeed({
    "stops.txt": "stop_id\nA\nB\nC\nD",
    "trips.txt": "route_id,trip_id\nr,t\nq,u\nq,v\ns,w",
    ...createStopTimesFile("t,A,1\nt,B,2\nu,B,1\nu,C,2\nv,B,1\nv,C,2\nw,C,1\nw,D,2"),
    ...createTransfersFile("t,u,4\nv,w,4"),
  });
  expect(solve({ feed, source: "A", target: "D" }).distance).toBe(2);
});

test("routes with one name are distinct", async () => {
  const feed = await readFeed({
    "routes.txt": "route_id,route_short_name\nr,10\nq,10",
    ...createStopTimesFile("t,M,1\nt,Z,2\nu,M,1\nu,Z,2"),
  });
  expect(feed.trips.map(({ route }) => route)).toEqual(["10 [r]", "10 [q]"]);
  expect(countPaths({ feed, source: "M", target: "Z" })).toBe(2n);
});

test.each([
  ["t,M,1\nt,Z,0\nt,P,0", ["Z", "P", "M"]],
  ["t,M,1\nt,Z,0,10:00:00\nt,P,0,9:59:00", ["P", "Z", "M"]],
  ["t,M,1\nt,Z,0,10:00:00\nt,P,0", ["Z", "P", "M"]],
])("orders the tied rows %j", async (rows, stops) => {
  expect((await readFeed(createStopTimesFile(rows))).trips).toEqual([{ route: "r", stops }]);
});

test("results state what was not considered", async () => {
  const feed = await readFeed(createStopTimesFile("t,M,1\nt,,2,,zone\nt,Z,3"));
  expect(solve({ feed, source: "M", target: "Z" }).note).toMatch(/Timetables.*zones/);
  expect(solve({ feed, source: "Z", target: "M" }).reason).toMatch(/timetables, walking.*zones/);
});

test("a feed has no fields for the features that it does not use", async () => {
  const feed = await readFeed({
    "stops.txt": "stop_id,location_type,stop_code\nM,0,M\nP,,\nZ,,",
    ...createTransfersFile("t,u,1"),
  });
  expect(JSON.stringify(feed)).toBe(
    '{"stops":[{"id":"M"},{"id":"P"},{"id":"Z"}],"trips":[{"route":"r","stops":["M","P"]},{"route":"q","stops":["P","Z"]}]}',
  );
});

const appendStops = (rows) => ({ "stops.txt": STOPS + rows });

test("stops that share a parent_station without a row are one station", async () => {
  const feed = await readFeed(appendStops("X,,0,Q\nY,,0,Q"));
  expect(solve({ feed, source: "X", target: "Y" }).path).toEqual([{ stop: "Q" }]);
});

test.each([
  [
    'stops.txt, line 8: location_type must be 0, 1, 2, 3, 4 or empty, received "7"',
    appendStops("X,,7"),
  ],
  ['line 9: stop_id "X" has location_type 2, which requires', appendStops("\nX,,2")],
  ['line 8: parent_station "Q" is not in stops.txt', appendStops("X,,0,Q")],
  ['line 8: parent_station "E" has location_type 2', appendStops("X,,0,E")],
  ['line 8: parent_station "Y" starts a cycle', appendStops("X,,0,Y\nY,,0,X")],
  ["line 1: the column stop_id appears twice", { "stops.txt": "stop_id,stop_id\nA,B" }],
  ['line 2: stop_id "E" has location_type 2', createStopTimesFile("t,E,1")],
  ["line 2: expected exactly one of stop_id", createStopTimesFile("t,M,1,,zone")],
  ["line 2: expected exactly one of stop_id", createStopTimesFile("t,,1")],
  ["line 3: arrival_time must be HH:MM:SS", createStopTimesFile("t,M,1\nt,Z,1,noon")],
  ['transfers.txt, line 2: to_trip_id "x" is not in trips.txt', createTransfersFile("t,x,4")],
  ['line 2: to_trip_id "v" has no stops', createTransfersFile("t,v,4")],
  ['line 2: from_stop_id "Z" is not a stop of trip "t"', createTransfersFile("t,u,4,Z")],
  ["has both transfer_type 4 and 5", createTransfersFile("t,u,4\nt,u,5")],
  ['location_group_id "M" is also an id', { "location_groups.txt": "location_group_id\nM" }],
  ['location_group_id "g" is not in', { ...GROUP_FILES, "location_groups.txt": undefined }],
  [
    'location_group_stops.txt, line 2: stop_id "Q"',
    { ...GROUP_FILES, "location_group_stops.txt": "location_group_id,stop_id\ng,Q" },
  ],
])("throws: %s", async (message, overrides) => {
  await expect(readFeed(overrides)).rejects.toThrow(message);
});

test.each([
  [{ stops: [{ id: "a", locationType: 5 }] }, "feed.stops[0].locationType"],
  [{ groups: [{ id: "a", stops: [] }] }, 'feed.groups[0]: "a" appears twice'],
  [{ groups: [{ id: "g", stops: ["z"] }] }, 'feed.groups[0]: the feed has no stop "z"'],
  [
    { inSeatTransfers: [{ fromTrip: 0, fromIndex: 1, toTrip: 0, toIndex: 0 }] },
    "feed.inSeatTransfers[0].fromIndex",
  ],
  [{ hasZones: "yes" }, "feed.hasZones"],
])("indexFeed rejects %j", (overrides, message) => {
  const feed = { stops: [{ id: "a" }], trips: [{ route: "r", stops: ["a"] }], ...overrides };
  expect(() => indexFeed(feed)).toThrow(message);
});

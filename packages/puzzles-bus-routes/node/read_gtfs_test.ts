import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { solve } from "../mod.ts";
import { files, readGtfs } from "../node.ts";
import { createFeedDirectory, createZipFile } from "../test_support/feed_files.ts";

const FILES = {
  "stops.txt":
    'stop_id,stop_name,parent_station\nA,"Café, ""North""",\nP1,Bay 1,S\nP2,Bay 2,S\nS,Central,\nZ,Zoo,\n',
  "routes.txt": "route_id,route_short_name,route_long_name\nr1,1,\nr2,2,Zoo line\n",
  "trips.txt": "route_id,trip_id\nr1,t1\nr1,t1b\nr2,t2\n",
  "stop_times.txt": [
    "trip_id,stop_id,stop_sequence,pickup_type,drop_off_type",
    "t1,P1,10,1,0",
    "t2,P2,1,2,",
    "t1,A,9,,",
    "t1,Z,11,0,1",
    "t2,Z,2",
    "t1b,A,1,,\nt1b,P1,2,1,\nt1b,Z,3,,1",
  ].join("\n"),
};

const FEED = {
  stops: [
    { id: "A", name: 'Café, "North"' },
    { id: "P1", name: "Bay 1", station: "S" },
    { id: "P2", name: "Bay 2", station: "S" },
    { id: "S", name: "Central" },
    { id: "Z", name: "Zoo" },
  ],
  trips: [
    { route: "1", stops: ["A", "P1", "Z"], noPickup: [1], noDropOff: [2] },
    { route: "2 (Zoo line)", stops: ["P2", "Z"] },
  ],
};

const mapFiles = (transform) =>
  Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, transform(text)]));
const BYTES = mapFiles((text) => Buffer.from(text));

test("respects stop order, parent stations and pickup and drop-off restrictions", async () => {
  const feed = await readGtfs(createFeedDirectory(FILES));
  expect(feed).toEqual(FEED);
  expect(solve({ feed, source: "A", target: "zoo" }).moves).toEqual([
    'route 1 from Café, "North" (A) to Central (S)',
    "route 2 (Zoo line) from Central (S) to Zoo (Z)",
  ]);
  expect(solve({ feed, source: "Z", target: "A" }).status).toBe("unreachable");
  expect(solve({ feed, source: "Bay 1", target: "P2" }).distance).toBe(0);
});

test.each([
  [
    "a BOM and CRLF",
    () => createFeedDirectory(mapFiles((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)),
  ],
  ["empty rows", () => createFeedDirectory(mapFiles((text) => `\n${text}\n,,\n\n`))],
  [
    "UTF-16",
    () => createFeedDirectory(mapFiles((text) => Buffer.from(`\uFEFF${text}`, "utf16le"))),
  ],
  ["an empty transfers.txt", () => createFeedDirectory({ ...FILES, "transfers.txt": "" })],
  ["a zip with a root entry", () => createZipFile(zipSync({ "/": new Uint8Array(), ...BYTES }))],
  ["a zip", () => createZipFile(zipSync(BYTES))],
  [
    "a zip of the directory",
    () => createZipFile(zipSync({ feed: BYTES, __MACOSX: { "._stops.txt": Buffer.of(0) } })),
  ],
])("%s gives the same feed", async (_, createFeedPath) => {
  expect(await readGtfs(createFeedPath())).toEqual(FEED);
});

const createStopTimesFile = (rows) => ({
  "stop_times.txt": `trip_id,stop_id,stop_sequence,pickup_type\n${rows}`,
});

test.each([
  [
    "stops.txt, line 2: it has invalid bytes",
    { "stops.txt": Buffer.from(FILES["stops.txt"], "latin1") },
  ],
  ["the feed has no trips.txt", { "trips.txt": undefined }],
  ["trips.txt: it is empty", { "trips.txt": "" }],
  ['no column trip_id in "route_id;trip_id"', { "trips.txt": "route_id;trip_id\nr1;t1" }],
  ['stops.txt, line 3: stop_id "A" appears twice', { "stops.txt": "stop_id\nA\nA" }],
  ["line 2: it has 3 values for 2 columns", { "stops.txt": "stop_name,stop_id\nPier, North,A" }],
  ["stops.txt, line 2: the quotes in", { "stops.txt": 'stop_id\n"A' }],
  ['line 3: stop_id "Q" is not in stops.txt', createStopTimesFile("t1,A,1\nt1,Q,2")],
  ['trip_id "t9" is not in trips.txt', createStopTimesFile("t9,A,1")],
  ['stop_sequence must be a non-negative integer, received "x"', createStopTimesFile("t1,A,x")],
  ['pickup_type must be 0, 1, 2, 3 or empty, received "no"', createStopTimesFile("t1,A,1,no")],
  ["the limit of 10000 stops", createStopTimesFile("t1,A,1\n".repeat(10_001))],
])("throws: %s", async (message, overrides) => {
  await expect(readGtfs(createFeedDirectory({ ...FILES, ...overrides }))).rejects.toThrow(message);
});

test("rejects a corrupt zip, a zip with several feeds and a non-zip file", async () => {
  const damaged = Buffer.from(zipSync(BYTES, { level: 0 }));
  damaged.write("Zoe", damaged.indexOf("Zoo"));
  await expect(readGtfs(createZipFile(damaged))).rejects.toThrow("stops.txt: CRC-32 mismatch");
  await expect(readGtfs(createZipFile(zipSync({ a: BYTES, b: BYTES })))).rejects.toThrow(
    "several feeds",
  );
  await expect(readGtfs(createZipFile("stop_id"))).rejects.toThrow(/feed\.zip: .*not a zip/);
});

test("names the inner zip of a nested archive", async () => {
  const path = createZipFile(zipSync({ "export/inner.zip": zipSync(BYTES) }));
  await expect(readGtfs(path)).rejects.toThrow("contains export/inner.zip");
});

test("decodes the files with the encoding option", async () => {
  const gtfs = createZipFile(zipSync(mapFiles((text) => Buffer.from(text, "latin1"))));
  const addFeed = await files.load({ gtfs, encoding: "windows-1252" });
  expect(addFeed({}).feed).toEqual(FEED);
});

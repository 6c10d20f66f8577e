import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

const FEED = {
  "stops.txt": "stop_id,stop_name\n1,Airport\n2,Market\n03,Zoo\n",
  "trips.txt": "trip_id,route_id\nx,Red\ny,Blue\n",
  "stop_times.txt": "trip_id,stop_id,stop_sequence\nx,1,1\nx,2,2\ny,2,1\ny,03,2\n",
};

const parseJsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("word-ladder has English words by default, and marks the changed letter", () => {
  const { status, stdout } = runCli(["solve", "word-ladder", "Cold", "WARM"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\[\w\].*Solved in 4 moves/s);
});

test("--words reads a file in any alphabet, as Windows saves it", () => {
  const cwd = createTempDirectory({
    "words.txt": "\uFEFFРот\r\nрок \r\n\r\nРОЙ\r\n".normalize("NFD"),
  });
  const { path } = runCliJson(["solve", "word-ladder", "кот", "рой", "--words", "words.txt"], {
    cwd,
  });
  expect(path).toEqual(["кот", "рот", "рой"]);
});

test("--words applies to every line of a batch, and rejects a second list", () => {
  const cwd = createTempDirectory({ "words.txt": "hot\ndot\nto\ngo\n" });
  const input = [
    { beginWord: "Hit", endWord: "dot" },
    { beginWord: "to", endWord: "go" },
    { beginWord: "to", endWord: "go", wordList: [] },
  ]
    .map((line) => JSON.stringify(line))
    .join("\n");
  const { stdout } = runCli(["solve", "word-ladder", "--batch", "--words", "words.txt"], {
    cwd,
    input,
  });
  expect(parseJsonLines(stdout)).toMatchObject([
    { distance: 2 },
    { distance: 1 },
    { error: expect.stringContaining("both by --words") },
  ]);
});

test.each([
  ["latin.txt", "latin.txt, line 1: it has invalid bytes"],
  ["wide.txt", "wide.txt, line 1: it has invalid bytes"],
  ["absent.txt", "absent.txt: no such file"],
])("--words %s is invalid input", (name, message) => {
  const cwd = createTempDirectory({
    "latin.txt": Buffer.from("été\n", "latin1"),
    "wide.txt": Buffer.from("to\n", "utf16le"),
  });
  expect(runCli(["solve", "word-ladder", "to", "go", "--words", name], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("--gtfs prints the rides, and that timetables are ignored", () => {
  const { status, stdout } = runCli([
    "solve",
    "bus-routes",
    "airport",
    "03",
    "--gtfs",
    createTempDirectory(FEED),
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain(
    "1: route Red from Airport (1) to Market (2)\n2: route Blue from Market (2) to Zoo (03)",
  );
  expect(stdout).toMatch(/Timetables are not considered.*Solved in 2 buses/s);
});

test("--gtfs counts and limits in buses", () => {
  const args = ["solve", "bus-routes", "1", "Zoo", "--gtfs", createTempDirectory(FEED), "--count"];
  expect(runCliJson([...args, "--max-depth", "2"])).toMatchObject({ distance: 2, count: "1" });
  expect(runCliJson([...args, "--max-depth", "1"])).toMatchObject({
    status: "stopped",
    atLeast: 2,
  });
});

test("an unknown stop is invalid input, with similar names", () => {
  expect(
    runCli(["solve", "bus-routes", "1", "Markt", "--gtfs", createTempDirectory(FEED)]),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(
      'target: the feed has no stop "Markt" (the nearest are "Market"',
    ),
  });
});

import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

const FILES = {
  "toll.js": `export default {
    start: 0,
    goal: 2,
    edges: (n) => n > 1 ? [] : [
      { to: n + 1, cost: 5000, label: "taxi" },
      { to: n + 1, cost: n === 0 ? 1000 : 1, label: "walk" },
    ],
  };`,
  "chain.js": `export default { start: 0, edges: (n) => (n < 99 ? [{ to: n + 1, cost: 0.1 }] : []) };`,
  "a.map": "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n",
  "a.scen": "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n",
  "wrong.scen": "version 1\n0\ta.map\t3\t2\t0\t0\t1\t0\t1\n0\ta.map\t3\t2\t1\t0\t2\t1\t1.41421\n",
};
const SCENARIOS = ["solve", "maze", "--input", "a.map", "--scenarios"];

test.each([
  [["solve", "toll.js", "--count"], 0, /cost of 1,001 in 2 moves .*\n1 shortest solution/],
  [["solve", "toll.js", "--all"], 0, /1: walk\n.*2: walk\n\nSolved at a cost of 1,001 \(/],
  [
    ["solve", "toll.js", "--max-distance", "999.5"],
    3,
    /--max-distance\): a solution costs at least 1,000/,
  ],
  [["solve", "toll.js", "--max-depth", "5"], 2, /maxDistance/],
  [["explore", "toll.js"], 0, /^ {4}0 {2}1 █+\n1,000 .*\n1,001 [^]*cost 1,001/],
  [["explore", "chain.js"], 0, /^ +0 to 0\.4 {2}5 █+\n(?:.+ to .+\n){19}\n.*cost 9\.9\n/],
  [["solve", "maze", "1163", "1381", "2136"], 0, /S163\n\*381\n\*\*\*G[^]*cost of 13 in 5 moves/],
  [["explore", "maze", "12", "34"], 0, /1 2\n3 ●/],
  [[...SCENARIOS, "a.scen"], 0, /^Checked 1 distance: 1 equal/],
  [[...SCENARIOS, "wrong.scen"], 1, /^line 3: expected 1.41421, found 2\n/],
  [[...SCENARIOS, "a.scen", "--max-states", "1"], 3, /1 stopped/],
  [[...SCENARIOS, "a.scen", "--start", "0,0"], 2, /each scenario has its own/],
  [["solve", "maze", "--scenarios", "a.scen"], 2, /map is missing/],
  [["solve", "lock", "--scenarios", "a.scen"], 2, /no scenario format/],
  [["solve", "lock", "1", "--check-distance"], 2, /without --batch/],
])("%j exits %i", (args, expectedStatus, expectedText) => {
  const { status, stdout, stderr } = runCli(args, { cwd: createTempDirectory(FILES) });
  expect(stdout + stderr).toMatch(expectedText);
  expect(status).toBe(expectedStatus);
});

test.each([[["S..#", ".#..", "...G", "--octile"]], [["010", "110", "--costs"]]])(
  "the trace of the maze %j is resumed and verified",
  (args) => {
    const cwd = createTempDirectory();
    const { distance } = runCliJson(["solve", "maze", ...args]);
    expect(
      runCli(["solve", "maze", ...args, "--max-states", "3", "--trace", "t"], { cwd }).status,
    ).toBe(3);
    expect(runCliJson(["resume", "t"], { cwd })).toMatchObject({ status: "solved", distance });
    expect(runCliJson(["verify", "t"], { cwd }).status).toBe("verified");
  },
);

test.each([
  [
    "bus-routes",
    {
      routes: [
        [1, 2, 7],
        [3, 6, 7],
      ],
      source: 1,
      target: 6,
    },
    2,
  ],
  ["knights", { knights: ["a1", "h8"] }, 3],
  ["lock", { target: "0202" }, 4],
])("--max-distance is in the unit of %s", (name, fields, distance) => {
  const solveWithin = (limit, ...args) =>
    runCliJson(["solve", name, "--batch", "--max-distance", String(limit), ...args], {
      input: JSON.stringify(fields),
    });
  const countArgs = name === "knights" ? [] : ["--count"];
  expect(solveWithin(distance, ...countArgs)).toMatchObject({ status: "solved", distance });
  expect(solveWithin(distance - 0.25)).toMatchObject({ reason: "maxDistance", atLeast: distance });
});

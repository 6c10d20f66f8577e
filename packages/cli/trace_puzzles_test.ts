import {
  evolve,
  formatEvent,
  initialSnapshot,
  parseTrace,
  Player,
  record,
  replayResult,
  verify,
} from "@breadthwise/trace";
import { recordToFile, resumeFile } from "@breadthwise/trace/node";
import { puzzles } from "@breadthwise/puzzle-registry";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "./test_support/run.ts";

function removeElapsedTime(result) {
  delete result.stats.ms;
  return result;
}

describe.for([...puzzles.keys()])("%s", (name) => {
  test("replays, verifies, seeks and resumes under every strategy that it has", async () => {
    const { puzzle } = await puzzles.get(name)();
    const input = puzzle.check(puzzle.sample);
    const path = join(createTempDirectory(), "run.jsonl");
    const createSearch = (options) => puzzle.search(input, options);
    const mode = puzzle.combinesSearches ? "combine" : "path";
    for (const strategy of ["auto", "one-way"]) {
      const expected = removeElapsedTime(createSearch({ strategy }).finish());
      await recordToFile(path, createSearch, { strategy, mode, input });
      const completeTrace = readFileSync(path);
      const events = parseTrace(completeTrace.toString());
      const player = new Player(events);
      expect(replayResult(player)).toEqual(expected);
      expect(verify(events, { problem: puzzle.problem(input) }).mistake).toBeUndefined();
      expect(verify(events).mistake).toBeUndefined();
      let folded = initialSnapshot;
      for (const event of events) {
        folded = evolve(folded, event);
        assert.deepEqual(player.seek(folded.events), folded);
      }

      const firstLineEnd = completeTrace.indexOf("\n");
      const truncatedTraces = [0, 0.2, 0.5, 0.8, 0.99].map((fraction) =>
        completeTrace.subarray(
          0,
          firstLineEnd + Math.floor(fraction * (completeTrace.length - firstLineEnd)),
        ),
      );
      for (const limit of [{ maxStates: 5 }, { maxDepth: 1 }]) {
        const stopped = [...record(createSearch, { strategy, mode, input, ...limit })];
        if (stopped.at(-1).status === "stopped")
          truncatedTraces.push(`${stopped.map(formatEvent).join("\n")}\n`);
      }
      for (const truncatedTrace of truncatedTraces) {
        writeFileSync(path, truncatedTrace);
        expect(removeElapsedTime(await resumeFile(path, createSearch))).toEqual(expected);
        expect(readFileSync(path).equals(completeTrace)).toBe(true);
      }
    }
  });

  test("solves, replays, verifies and resumes through the command", async () => {
    const { puzzle } = await puzzles.get(name)();
    const cwd = createTempDirectory({ "input.json": JSON.stringify(puzzle.sample) });
    const solved = runCliJson(["solve", name, "--input", "input.json", "--trace", "run.jsonl"], {
      cwd,
    });
    expect(runCliJson(["replay", "run.jsonl"], { cwd })).toEqual(removeElapsedTime(solved));
    expect(runCliJson(["verify", "run.jsonl"], { cwd }).checked).toContain("every move is legal");
    expect(runCli(["replay", "run.jsonl", "--at", "7"], { cwd })).toMatchObject({
      status: 0,
      stderr: "",
    });
    const completeTrace = readFileSync(join(cwd, "run.jsonl"), "utf8");
    writeFileSync(
      join(cwd, "run.jsonl"),
      completeTrace.slice(0, completeTrace.indexOf("\n") + 400),
    );
    expect(removeElapsedTime(runCliJson(["resume", "run.jsonl"], { cwd }))).toEqual(solved);
    expect(readFileSync(join(cwd, "run.jsonl"), "utf8") === completeTrace).toBe(true);
  });
});

test("a knight on 5×5 enqueues the squares in the order of its jumps", async () => {
  const { puzzle } = await puzzles.get("knights")();
  const events = record((options) => puzzle.search({ size: 5, knights: [[0, 0]] }, options));
  const tokens = events.flatMap(({ type, state }) => {
    if (type === "layer-complete") return ["|"];
    return type === "enqueue" ? [`(${state.join()})`] : [];
  });
  expect([...tokens].join(" ")).toBe(
    "(0,0) | (2,1) (1,2) | (4,0) (4,2) (3,3) (1,3) (0,2) (2,0) (3,1) (2,4) (0,4) | " +
      "(3,2) (3,4) (2,3) (3,0) (4,1) (1,4) (0,1) (1,0) (4,3) (0,3) | (4,4) (1,1) (2,2) |",
  );
});

test("a bounded search of a 4×4 board traces, replays, verifies and resumes", () => {
  const cwd = createTempDirectory();
  const solveArgs = ["solve", "sliding", "2 5 3 4 / 1 7 11 8 / 9 6 0 12 / 14 13 10 15", "--trace"];
  const solved = removeElapsedTime(runCliJson([...solveArgs, "complete.jsonl"], { cwd }));
  expect(solved.status).toBe("solved");
  expect(runCli(["replay", "complete.jsonl"], { cwd }).stdout).toMatch(
    /bounded to \d+, pass \d+ of/,
  );
  expect(runCliJson(["replay", "complete.jsonl"], { cwd })).toEqual(solved);
  expect(runCliJson(["verify", "complete.jsonl"], { cwd })).toMatchObject({
    isCorrect: true,
    unchecked: [expect.stringContaining("the bound is trusted")],
  });
  for (const limit of [
    ["--max-states", "40"],
    ["--max-depth", "3"],
  ]) {
    expect(runCli([...solveArgs, "truncated.jsonl", ...limit], { cwd }).status).toBe(3);
    expect(runCli(["resume", "truncated.jsonl"], { cwd }).status).toBe(0);
    expect(
      readFileSync(join(cwd, "truncated.jsonl")).equals(readFileSync(join(cwd, "complete.jsonl"))),
    ).toBe(true);
  }
});

import { getFingerprint } from "@breadthwise/core-search";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diff, formatEvent, parseTrace, Player, record, replayResult, verify } from "./mod.ts";
import { recordToFile, resumeFile } from "./node.ts";
import { createTempPath, doublingProblem, formatTrace } from "./test_support/traces.ts";

const problem = { ...doublingProblem, formatState: (n) => `"${n}"\nlitres` };
const removeOptionalFields = (events) =>
  Array.from(events, ({ text: _text, fingerprint: _fingerprint, ...event }) => event);

test("a trace stores the fingerprint and each state's text", async () => {
  const path = createTempPath();
  await recordToFile(path, problem);
  const events = parseTrace(readFileSync(path, "utf8"));
  expect(events).toEqual([...record(problem)]);
  expect(events[0].fingerprint).toBe(getFingerprint(problem));
  expect(events[1].text).toBe('"1"\nlitres');
  const player = new Player(events);
  expect(events.map((_, index) => player.eventAt(index + 1))).toEqual(events);
});

test("a trace without them verifies, resumes and equals one with them", async () => {
  const events = removeOptionalFields(record(problem));
  expect(verify(events, { problem }).status).toBe("verified");
  expect((await diff([events], [[...record(problem)]])).isSame).toBe(true);
  const path = createTempPath();
  writeFileSync(path, formatTrace(events.slice(0, 20)));
  await resumeFile(path, problem);
  expect(readFileSync(path, "utf8")).toBe(formatTrace(events));
});

test("changed rules are an error, with or without a fingerprint", async () => {
  const path = createTempPath();
  const original = { start: 0, goal: 200, children: (n) => [n + 1] };
  const addShortcut = (from) => ({
    ...original,
    children: (n) => (n === from ? [n + 1, 200] : [n + 1]),
  });
  const events = [...record(original, { maxStates: 150 })];
  for (const [recordedEvents, from, message] of [
    [events, 0, /its fingerprint is/],
    [[...record(original)], 0, /its fingerprint is/],
    [events, 100, /this search emits/],
    [removeOptionalFields(events), 0, /this search emits/],
  ]) {
    writeFileSync(path, formatTrace(recordedEvents));
    await expect(resumeFile(path, addShortcut(from))).rejects.toThrow(message);
    expect(readFileSync(path, "utf8")).toBe(formatTrace(recordedEvents));
  }
});

test("rules that throw only beyond the search get no fingerprint; mutation is an error", () => {
  const successors = { a: ["b"] };
  const events = [...record({ start: "a", goal: "b", children: (name) => successors[name] })];
  expect([events[0].fingerprint, events.at(-1).status]).toEqual([undefined, "solved"]);
  const sorting = {
    start: [2, 1],
    goal: [],
    children: (list) => [list.sort((a, b) => a - b).slice(1)],
  };
  expect(() => [...record(sorting)]).toThrow(/must not mutate/);
});

test("an end event omits the fields that do not fit in a line, and replay rebuilds the path", () => {
  const events = [...record(doublingProblem)];
  const end = events.pop();
  const path = Array.from({ length: 65 }, () => "x".repeat(2 ** 20));
  const line = formatEvent({ ...end, result: { ...end.result, path } });
  const { path: _, ...remainingFields } = end.result;
  expect(JSON.parse(line)).toEqual({ ...end, result: remainingFields, omitted: ["path"] });
  const shortenedEvents = parseTrace(`${formatTrace(events)}${line}\n`);
  expect(verify(shortenedEvents, { problem: doublingProblem }).status).toBe("verified");
  expect(replayResult(new Player(shortenedEvents))).toEqual(end.result);
});

import { expect, test } from "vitest";
import { parseJob, parseOutcome } from "./job_schema.ts";

const range = { partitionCount: 4, from: 0, to: 4 };
const file = {
  name: "forward-1-0123456789abcdef.keys",
  byteLength: 20,
  ...range,
  keyCount: 1,
  blockCount: 1,
  checksum: 7,
};
const task = {
  type: "expand",
  side: "forward",
  depth: 2,
  range,
  workspaceBytes: 1024,
  frontier: [file],
  roots: [],
  auditInterval: 0,
  requiresNeighbor: false,
};
const job = { id: "task-0", fingerprint: "f", task, maxOutputBytes: 100 };

test("a valid job is unchanged", () => {
  expect(parseJob(job)).toEqual(job);
});

test.each([
  ["id", { id: "task-0/../.." }],
  ["task.side", { task: { ...task, side: "../forward" } }],
  ["task.depth", { task: { ...task, depth: "1/../x" } }],
  ["task.frontier.0.name", { task: { ...task, frontier: [{ ...file, name: `../${file.name}` }] } }],
  ["task.workspaceBytes", { task: { ...task, workspaceBytes: 2 ** 40 } }],
  ["task.type", { task: { ...task, type: "import" } }],
  ["top level", { module: "./rules.ts" }],
])("an error names the invalid field %s", (location, fields) => {
  expect(() => parseJob({ ...job, ...fields })).toThrow(`(${location})`);
});

test("a result can name only a block file", () => {
  expect(parseOutcome({ result: { file } })).toEqual({ result: { file } });
  for (const name of ["trace.jsonl", `../${file.name}`])
    expect(() => parseOutcome({ result: { file: { ...file, name } } })).toThrow(
      "Cannot read a job's result",
    );
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  parseTrace,
  Player,
  readTrace,
  replayResult,
  toPosthoc,
  TraceError,
  verify,
} from "./mod.ts";
import { createRandom } from "./test_support/graphs.ts";

/** Written by the first release. It must never be regenerated. */
const fixture = readFileSync(new URL("test_support/format_1.jsonl", import.meta.url));
const START = '{"type":"start","format":1,"strategy":"one-way"}\n';
const END = '{"type":"end","status":"unreachable"}\n';

const readEvents = async (chunks) => (await Array.fromAsync(readTrace(chunks))).flat();

test("a trace of format 1 opens", async () => {
  const events = await readEvents([fixture]);
  expect(verify(events)).toMatchObject({ isCorrect: true, isFinished: true });
  const path = new Player(events).solution();
  expect(path.map(({ n }) => n)).toEqual([1n, 2n, 4n, 5n, 10n]);
  expect(path[0]).toEqual({ n: 1n, tags: new Set(["é"]), bytes: Uint8Array.of(1) });
});

test("a trace truncated at any byte yields its complete lines, for any chunk size", async () => {
  const allEvents = await readEvents(Array.from(fixture, (byte) => Uint8Array.of(byte)));
  for (let byteCount = fixture.indexOf("\n"); byteCount <= fixture.length; byteCount++) {
    const lineCount = fixture.subarray(0, byteCount + 1).filter((byte) => byte === 10).length;
    const events = await readEvents([fixture.subarray(0, byteCount)]);
    expect([events.length, events.at(-1).type]).toEqual([lineCount, allEvents[lineCount - 1].type]);
  }
});

test("a byte-order mark, CRLF, unknown fields and blank last lines are accepted", () => {
  const text = `\ufeff${START}{"type": "end", "status": "unreachable", "by": "me"}\r\n\r\n`;
  expect(parseTrace(text)[1]).toEqual({ type: "end", status: "unreachable" });
});

test.for([
  ["", /it is empty \(line 1\)/],
  ["hello", /"hello" is not JSON \(line 1\)/],
  ["null\n", /does not begin with/],
  ['{"type":"start","format":3,"new":1}\n', /format 3, and this release reads formats 1 to 2/],
  [`${START}{"type":"dequeue"\n${END}`, /is not JSON \(line 2\)/],
  [`${START}[]\n`, /\[\] is not an event \(line 2\)/],
  [`${START}{"type":"jump"}\n`, /"jump" is not a type of event/],
  [`${START}{"type":"dequeue","id":0}\n`, /has no "side"/],
  [`${START}{"type":"dequeue","side":"forward","id":-1}\n`, /"id" cannot be -1/],
  [`${START}{"type":"enqueue","side":"forward","id":0,"parent":null,"depth":0}\n`, /no "state"/],
  [`${START}\n${END}`, /blank \(line 2\)/],
  [START + START, /second start/],
  [`${START}${END}x`, /line 3/],
  [START + END + END, /after the end event \(line 3\)/],
  [START + "[".repeat(1e6), /nests more than 1600 deep \(line 2\)/],
])("malformed text %# throws with its line number", ([text, message]) => {
  expect(() => parseTrace(text)).toThrow(message);
});

test("invalid UTF-8 throws with its line number, after the preceding events", async () => {
  const batches = readTrace([
    Buffer.concat([Buffer.from(START), Buffer.of(255, 10), Buffer.from(END)]),
  ]);
  expect((await batches.next()).value).toHaveLength(1);
  await expect(batches.next()).rejects.toThrow(/not UTF-8 text \(line 2\)/);
});

test("an unterminated line throws at the length limit", async () => {
  let mebibytes = 0;
  function* generateInfiniteLine() {
    for (const chunk = new Uint8Array(2 ** 20).fill(32); ; mebibytes++) yield chunk;
  }
  await expect(readEvents(generateInfiniteLine())).rejects.toThrow(/longer than 64 MiB \(line 1\)/);
  expect(mebibytes).toBe(64);
});

test("a corrupt trace is either accepted or rejected with a TraceError", async () => {
  const random = createRandom(7);
  const fragments = [
    "0",
    "7",
    "-1",
    "1e99",
    "null",
    '"',
    "\n",
    "{",
    "[]",
    "$",
    "backward",
    "\u0000",
  ];
  const outcomes = { accepted: 0, rejected: 0 };
  for (let iteration = 0; iteration < 3000; iteration++) {
    const lines = fixture.toString().split("\n");
    const [lineIndex, otherIndex] = [random(lines.length), random(lines.length)];
    const pickFragment = () => fragments[random(fragments.length)];
    const column = random(lines[lineIndex].length + 1);
    [
      () => lines.splice(lineIndex, 1),
      () => lines.splice(lineIndex, 0, lines[otherIndex]),
      () =>
        (lines[lineIndex] = lines[lineIndex].replace(/\d+/g, (digits) =>
          random(3) ? digits : pickFragment(),
        )),
      () =>
        (lines[lineIndex] =
          lines[lineIndex].slice(0, column) +
          pickFragment() +
          lines[lineIndex].slice(column + random(3))),
    ][random(4)]();
    try {
      const events = await readEvents([Buffer.from(lines.join("\n"))]);
      verify(events);
      const player = new Player(events);
      player.seek(random(player.length));
      replayResult(player);
      JSON.parse([...toPosthoc(player)].join("\n"));
      outcomes.accepted++;
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
      outcomes.rejected++;
    }
  }
  expect(Math.min(outcomes.accepted, outcomes.rejected)).toBeGreaterThan(300);
});

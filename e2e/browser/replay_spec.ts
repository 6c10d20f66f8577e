import { puzzles } from "@breadthwise/viewer";
import { expect, test } from "vitest";
import { runCliJson } from "../../packages/cli/test_support/run.ts";
import {
  waitForEvent,
  readLines,
  seekToEvent,
  startViewer,
  waitForText,
  recordTrace,
  useBrowser,
} from "../test_support/viewer.ts";

const openPage = await useBrowser();
const LOCK_ARGS = ["lock", "0202", "--deadends", "0201,0101,0102,1212,2002"];

async function expectSnapshotMatchesReplay(page, trace, position) {
  const snapshot = runCliJson(["replay", trace, "--at", String(position)]);
  await seekToEvent(page, position);
  for (const side of snapshot.strategy === "bidirectional"
    ? ["forward", "backward"]
    : ["forward"]) {
    const { head, tail } = snapshot[side];
    const counts = await page.locator(`[data-side=${side}] h2`).textContent();
    expect(counts.replaceAll(",", "").match(/\d+/g).map(Number)).toEqual([tail - head, head, tail]);
  }
  if (snapshot.expanding && snapshot.event.type !== "meet") {
    const { side, id, path } = snapshot.expanding;
    await waitForText(
      page,
      ".stage .heading",
      `Expanding${side} state ${id}, depth ${path.length - 1}`,
    );
  }
  return snapshot;
}

test.for([...puzzles.keys()])("%s agrees with replay --at, and plays to its end", async (name) => {
  const { puzzle } = await puzzles.get(name)();
  const files = { "input.json": JSON.stringify(puzzle.sample) };
  const trace = recordTrace([name, "--input", "input.json"], { files });
  const { length } = readLines(trace);
  const page = await openPage(await startViewer(trace));
  await waitForText(page, ".check", /^Verified/);
  for (const fraction of [0.8, 0.25, 0.5, 1])
    await expectSnapshotMatchesReplay(page, trace, Math.floor(length * fraction));

  await seekToEvent(page, 0);
  await page.getByLabel("Events a second").selectOption("1000");
  await page.getByRole("button", { name: "Play" }).click();
  await waitForText(page, ".stage .heading", /step (\d+) of \1$/);
  await page.getByRole("button", { name: "Play" }).waitFor();
  await waitForEvent(page, length);
  await waitForText(page, ".stage h2", `Solved in ${runCliJson(["replay", trace]).distance} `);
  expect(await page.locator(".stage > .frame > :is(svg, .board, .routes, .table)").count()).toBe(1);
});

test("the states shown are those of the log", async () => {
  const trace = recordTrace(LOCK_ARGS);
  const page = await openPage(await startViewer(trace));
  const { expanding, forward, event } = await expectSnapshotMatchesReplay(page, trace, 11);
  const marked = readLines(trace)
    .map((line) => JSON.parse(line))
    .filter(({ type, side }) => type === "enqueue" && side === "forward");
  const queued = marked.slice(forward.head, forward.tail).map(({ state }) => state);
  await expect
    .poll(() => page.locator("[data-side=forward] .words").allTextContents())
    .toEqual(queued);
  expect(await page.locator(".stage .words").allTextContents()).toEqual(queued);
  expect(await page.locator(".stage > .frame").getAttribute("aria-label")).toBe(expanding.state);
  await waitForText(page, ".sentence", `“${event.state}” is new`);
});

test("the keys move by event, by layer, to the meeting and through the solution", async () => {
  const trace = recordTrace(LOCK_ARGS);
  const types = readLines(trace).map((line) => JSON.parse(line).type);
  const layers = types.flatMap((type, index) => (type === "layer-complete" ? [index + 1] : []));
  const page = await openPage(await startViewer(trace));
  await waitForEvent(page, layers[1]);
  for (const [key, position] of [
    ["ArrowRight", layers[1] + 1],
    ["]", layers[2]],
    ["]", layers[3]],
    ["ArrowLeft", layers[3] - 1],
    ["[", layers[2]],
    ["Home", 0],
    ["m", types.indexOf("meet") + 1],
    ["End", types.length],
  ]) {
    await page.keyboard.press(key);
    await waitForEvent(page, position);
  }
  await page.keyboard.press("ArrowRight");
  await waitForText(page, ".sentence", "Step 1 of 6");
  await page.keyboard.press("Home");
  await page.keyboard.press("-");
  await expect.poll(() => page.getByLabel("Events a second").inputValue()).toBe("4");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("a selected state shows its path, and is restored from the URL", async () => {
  const page = await openPage(`${await startViewer(recordTrace(LOCK_ARGS))}#at=60`);
  await waitForEvent(page, 60);
  const tail = page.locator("[data-side=forward] .thumb").last();
  await tail.focus();
  await page.keyboard.press("Enter");
  await waitForText(page, ".stage", "Path from the start");
  const path = await page.locator(".stage .words").allTextContents();
  expect([path[0], path.at(-1)]).toEqual(["0000", await tail.locator(".words").textContent()]);
  await page.waitForURL(/#at=60&state=forward-\d+$/);
  await page.reload();
  await expect.poll(() => page.locator(".stage .words").allTextContents()).toEqual(path);
  await page.keyboard.press("Escape");
  await waitForText(page, ".stage h2", "xpand");

  const tree = page.locator(".tree canvas");
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: width - 35, y: height / 2 } });
  await waitForText(page, ".stage .heading", "Picked statebackward state 0");
});

test("the frontier on a board follows the position, and a click selects a state", async () => {
  const page = await openPage(
    await startViewer(recordTrace(["maze", "S.......G", "--strategy", "one-way"])),
  );
  const getColours = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 9, 1);
      return [...new Int32Array(data.buffer)];
    });
  await seekToEvent(page, 11);
  const initialColours = await getColours();
  expect(initialColours.map((colour) => colour !== initialColours[8]).lastIndexOf(true)).toBe(3);
  expect(await page.locator(".distance").allTextContents()).toEqual(["0", "1", "2", "3"]);
  await page.keyboard.press("m");
  await expect.poll(async () => (await getColours()).includes(initialColours[8])).toBe(false);
  await page.locator(".board").click();
  await waitForText(page, ".stage .heading", "Picked stateforward state 4, depth 4");
});

test("two searches are compared with their counts, from one trace or from two", async () => {
  const traces = ["one-way", "bidirectional"].map((strategy) =>
    recordTrace([...LOCK_ARGS, "--strategy", strategy]),
  );
  const totals = traces.map((trace) => runCliJson(["replay", trace]).stats.marked);
  const singleTracePage = await openPage(await startViewer(traces[1]));
  await singleTracePage.getByRole("button", { name: "Compare" }).click();
  for (const page of [singleTracePage, await openPage(await startViewer(...traces))]) {
    await page.getByRole("button", { name: "Go to the end" }).waitFor();
    await waitForText(
      page,
      ".sentence",
      `search ${totals[1]}, and the one-way search ${totals[0]}`,
    );
    await page.keyboard.press("End");
    await expect
      .poll(() => page.locator(".counts div:first-child dd").allTextContents())
      .toEqual(totals.map((total) => `${total} of ${total}`));
  }
});

test.for([
  ["an unsolvable input", ["sliding", "1 2 3 / 5 4 0"], "There is no solution"],
  ["a search at its limit", ["lock", "5555", "--max-states", "50"], "at its limit on states"],
  ["a trace of layers", [...LOCK_ARGS, "--trace-level", "layers"], "the answer is 6 turns"],
  ["a start that is the goal", ["lock", "0000"], "the answer is 0 turns"],
  [
    "a bounded search of several passes",
    ["sliding", "2 5 13 12 / 1 0 3 15 / 9 7 14 6 / 10 11 8 4"],
    "the answer is 48 moves",
  ],
])("%s can be shown at any position", async ([, args, expectedText]) => {
  const trace = recordTrace(args);
  const { length } = readLines(trace);
  const page = await openPage(await startViewer(trace));
  for (let fraction = 0; fraction <= 20; fraction++)
    await seekToEvent(page, Math.floor((length * fraction) / 20));
  await waitForText(page, ".sentence", expectedText);
  await waitForText(page, ".check", /Verified|Layers only|Stopped, correct so far/);
});

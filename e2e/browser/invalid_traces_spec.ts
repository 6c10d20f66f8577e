import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createTempDirectory, runCli, runCliJson } from "../../packages/cli/test_support/run.ts";
import {
  createTempFile,
  waitForEvent,
  readLines,
  seekToEvent,
  startViewer,
  waitForText,
  recordTrace,
  useBrowser,
} from "../test_support/viewer.ts";

const openPage = await useBrowser();

test("markup in a state is rendered as text, served and in the file that --out writes", async () => {
  const states = ["<script>document.title='ran'</script>", "</script><!--<img src=x>", "$&<b>"];
  const moduleSource = `const states = ${JSON.stringify(states)};
    export default { start: states[0], goal: states[2],
      children: (state) => states.slice(states.indexOf(state) + 1).slice(0, 1) };`;
  const trace = recordTrace(["./model.js"], {
    files: { "model.js": moduleSource },
    name: "<script>.jsonl",
  });
  const outputPath = join(createTempDirectory(), "run.html");
  runCli(["view", trace, "--out", outputPath]);
  for (const url of [await startViewer(trace), pathToFileURL(outputPath).href]) {
    const page = await openPage(url, { offline: url.startsWith("file:") });
    await waitForText(page, "h1", "<script>.jsonl");
    await waitForText(page, ".check", "Order verified");
    await page.keyboard.press("End");
    for (const state of states) {
      await expect.poll(() => page.locator(".stage pre").textContent()).toBe(state);
      expect(await page.locator("#app :is(script, img, b)").count()).toBe(0);
      await page.keyboard.press("ArrowRight");
    }
    expect(await page.title()).toBe("Breadthwise");
  }
});

test.for([
  ["empty", "", "it is empty"],
  ["not a trace", "<html>hello</html>\n", "is not JSON (line 1)"],
  ["binary", Uint8Array.of(0xff, 0xfe, 0, 10), "not UTF-8"],
  ["broken gzip", Uint8Array.of(0x1f, 0x8b, 1, 2, 3, 4), "gzip data is damaged"],
  ["too new", '{"type":"start","format":3,"strategy":"one-way"}\n', "format 3"],
])("a file that is %s shows an error message", async ([, content, message]) => {
  const page = await openPage(await startViewer(createTempFile(content)));
  await waitForText(page, "[role=alert]", message);
  await page.getByRole("button", { name: "Back to the puzzles" }).click();
  await waitForText(page, "h1", "Watch a breadth-first search");
});

test("a corrupt or truncated trace is shown up to its last valid event", async () => {
  const trace = recordTrace(["lock", "0202"]);
  const corruptPage = await openPage(
    await startViewer(createTempFile(readLines(trace).with(40, "oops").join("\n"))),
  );
  await waitForText(corruptPage, "[role=alert]", /Damaged after event 40\..*line 41/);
  await waitForEvent(corruptPage, 40);
  const truncatedPage = await openPage(
    await startViewer(createTempFile(readFileSync(trace).subarray(0, 2000))),
  );
  await waitForText(truncatedPage, ".check", "Cut off, correct so far");
});

test.for([
  ["an illegal move", { state: "7777" }],
  ["a state of another shape", { state: { rows: null } }],
  ["a wrong depth", { depth: 900 }],
  ["an unknown parent id", { parent: 900 }],
])("a trace with %s opens at its first invalid event", async ([, change]) => {
  const lines = readLines(recordTrace(["lock", "0202"]));
  const index = lines.findIndex((line, lineIndex) => lineIndex > 30 && line.includes('"enqueue"'));
  const invalidLine = JSON.stringify({ ...JSON.parse(lines[index]), ...change });
  const file = createTempFile(lines.with(index, invalidLine).join("\n"));
  const { mistake } = runCliJson(["verify", file]);
  const page = await openPage(await startViewer(file));
  await waitForText(page, "[role=alert]", `Event ${mistake.line} is wrong. ${mistake.message}`);
  // An event that names a missing state cannot be replayed, so the page stops just before it.
  await waitForEvent(page, "parent" in change ? mistake.line - 1 : mistake.line);
  await page.keyboard.press("End");
  await waitForText(page, ".sentence", /\w+/);
});

test("states that a puzzle cannot draw do not crash the page", async () => {
  for (const args of [
    ["sliding", "4 1 2 / 5 0 3"],
    ["maze", "S...G"],
  ]) {
    const lines = readLines(recordTrace(args)).map((line) =>
      line.replace(/"state":.*\}$/, '"state":[7,"x"]}'),
    );
    const page = await openPage(await startViewer(createTempFile(lines.join("\n"))));
    await waitForText(page, ".check", "Wrong");
    for (let position = 0; position <= lines.length; position++) await seekToEvent(page, position);
    await waitForText(page, ".sentence", "The search is over");
  }
});

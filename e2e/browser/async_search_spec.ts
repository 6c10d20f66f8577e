import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../test_support/chromium.ts";
import { searchGrid, serveEngine } from "../test_support/engine_page.ts";

const engine = await serveEngine();
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(engine.url);
afterAll(async () => {
  await browser.close();
  engine.close();
});

test("frames are drawn while shortestPathAsync marks a million states", async () => {
  const { result, expandedAtFrames } = await page.evaluate(searchGrid);
  expect(result).toMatchObject({ status: "solved", distance: 1998, stats: { marked: 1e6 } });
  const intermediateCounts = expandedAtFrames.filter(
    (count) => count > 0 && count < result.stats.expanded,
  );
  expect(new Set(intermediateCounts).size).toBeGreaterThan(2);
});

test("a signal aborted in a frame ends the search", async () => {
  const { result } = await page.evaluate(searchGrid, { abortAfter: 1000 });
  expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
  expect(result.stats.marked).toBeLessThan(1e6);
});

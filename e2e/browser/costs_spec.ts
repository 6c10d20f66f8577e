import { expect, test } from "vitest";
import {
  recordTrace,
  seekToEvent,
  startViewer,
  useBrowser,
  waitForText,
} from "../test_support/viewer.ts";

const openPage = await useBrowser();

test("a format-2 trace opens, with its queue by distance and its answer as a cost", async () => {
  const moduleSource = `const roads = { a: { b: 4, c: 1.5, d: 9 }, b: {}, c: { b: 1 }, d: {} };
    export default { start: "a", goal: "b", lowerBound: () => 0,
      edges: (from) => Object.entries(roads[from]).map(([to, cost]) => ({ to, cost })) };`;
  const trace = recordTrace(["./model.js"], { files: { "model.js": moduleSource } });
  const page = await openPage(await startViewer(trace));
  await waitForText(page, ".queue h2", "1 queued, 0 expanded");
  await seekToEvent(page, 8);
  await waitForText(page, ".queue h2", "2 queued, 2 expanded");
  expect(await page.locator(".queue").textContent()).toMatch(/4 marked.*distance 2\.5.*distance 9/);
  await seekToEvent(page, 10);
  await waitForText(page, ".stage h2", "Solved at cost 2.5");
});

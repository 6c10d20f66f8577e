import { expect, test } from "vitest";
import { runCliJson } from "../../packages/cli/test_support/run.ts";
import { LARGE_TRACES } from "../test_support/large_traces.ts";
import {
  seekToEvent,
  startViewer,
  waitForText,
  recordTrace,
  useBrowser,
} from "../test_support/viewer.ts";

const openPage = await useBrowser();

/** Runs in the page: records the value of the progress bar at each frame. */
function recordProgress() {
  globalThis.progress = new Set();
  requestAnimationFrame(function recordFrame() {
    globalThis.progress.add(document.querySelector("progress")?.value ?? 0);
    requestAnimationFrame(recordFrame);
  });
}

test.for(Object.keys(LARGE_TRACES))(
  "a million events of %s open with progress, and seek",
  async (name) => {
    const { args, files } = LARGE_TRACES[name];
    const trace = recordTrace(args, { files });
    const page = await openPage(await startViewer(trace), { initScript: recordProgress });
    const length = Number(await page.getByRole("slider").getAttribute("max", { timeout: 120_000 }));
    expect(length).toBeGreaterThan(1e6);
    expect(await page.evaluate(() => globalThis.progress.size)).toBeGreaterThan(2);

    for (const position of [length, 1000, 999_999]) {
      await seekToEvent(page, position);
      expect(await page.locator("#app *").count()).toBeLessThan(3000);
    }
    const { forward } = runCliJson(["replay", trace, "--at", "999999"]);
    await waitForText(
      page,
      "[data-side=forward] h2",
      `${forward.tail.toLocaleString("en")} marked`,
    );
    const isStopped = args.some((arg) => arg.startsWith("--max-states"));
    await waitForText(page, ".check", isStopped ? "Stopped, correct so far" : /^Verified/);
  },
);

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { createTempDirectory, runCli } from "../../packages/cli/test_support/run.ts";
import { startViewCommand } from "../../packages/cli/test_support/serve.ts";
import { launchChromium } from "./chromium.ts";

/** Returns a function that opens a page. A test fails on a page error, a CSP violation or a request to another origin. */
export async function useBrowser() {
  const browser = await launchChromium();
  afterAll(() => browser.close());
  return async function openPage(url, { initScript, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    const errors = [];
    const pageUrl = url.split("#")[0];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(pageUrl) && !/^(blob|data):/.test(request.url())) {
        errors.push(request.url());
      }
    });
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    if (initScript) await page.addInitScript(initScript);
    await page.goto(url);
    return page;
  };
}

/** Starts a viewer for the duration of the current test, and returns its URL. */
export async function startViewer(...paths) {
  const { url, stop } = await startViewCommand(paths);
  onTestFinished(stop);
  return url;
}

/** Runs `command` with `args` and `--trace`, and returns the path of the trace. */
export function recordTrace(args, { files, name = "run.jsonl", command = "solve" } = {}) {
  const cwd = createTempDirectory(files);
  const { status, stderr } = runCli([command, ...args, "--trace", name], { cwd });
  expect(status, stderr).not.toBe(2);
  return join(cwd, name);
}

export function readLines(path) {
  return readFileSync(path, "utf8").trimEnd().split("\n");
}

/** Creates a file that is removed when the current test finishes. */
export function createTempFile(content, name = "run.jsonl") {
  return join(createTempDirectory({ [name]: content }), name);
}

/** Waits for the text of the first match to contain `text`. */
export async function waitForText(page, selector, text) {
  await expect.poll(() => page.locator(selector).first().textContent()).toMatch(text);
}

/** Waits for the page to show the snapshot after `position` events. */
export function waitForEvent(page, position) {
  return waitForText(page, ".position", `Event ${position.toLocaleString("en")} of`);
}

/** Sets the timeline slider to `position`. */
export async function seekToEvent(page, position) {
  await page.getByRole("slider").fill(String(position));
  await waitForEvent(page, position);
}

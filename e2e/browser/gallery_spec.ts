import { puzzles } from "@breadthwise/viewer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createTempDirectory, runCli } from "../../packages/cli/test_support/run.ts";
import { startViewer, waitForText, recordTrace, useBrowser } from "../test_support/viewer.ts";

const openPage = await useBrowser();

test("every puzzle is searched in the page, offline, from the file that --out writes", async () => {
  const outputPath = join(createTempDirectory(), "gallery.html");
  runCli(["view", "--out", outputPath]);
  const page = await openPage(pathToFileURL(outputPath).href, { offline: true });
  for (const load of puzzles.values()) {
    const { puzzle } = await load();
    const { distance } = puzzle.search(puzzle.check(puzzle.sample)).finish();
    await page.locator(".card", { hasText: puzzle.summary }).click();
    await page.getByRole("button", { name: "Search" }).click();
    await waitForText(page, ".check", /^Verified/);
    await page.keyboard.press("End");
    await waitForText(page, ".stage h2", `Solved in ${distance} `);
    await page.getByRole("button", { name: "Puzzles" }).click();
  }
});

test("an edited input is checked, searched, and stored in the URL", async () => {
  const page = await openPage(await startViewer());
  const input = page.getByRole("textbox");
  await input.fill("1 1 3 / 4 0 5");
  await page.getByRole("button", { name: "Search" }).click();
  await waitForText(page, "[role=alert]", /Cannot read board/);
  await input.fill("4 1 2 / 5 0 3");
  await page.getByRole("button", { name: "Search" }).click();
  await waitForText(page, ".check", /^Verified/);
  await page.keyboard.press("End");
  await page.waitForURL(/at=/);
  await page.reload();
  await waitForText(page, ".stage h2", "Solved in 5 moves");
  await page.goBack();
  expect(await input.inputValue()).toBe("4 1 2 / 5 0 3");
  await page.getByRole("button", { name: "Compare strategies" }).click();
  await waitForText(page, ".sentence", "the one-way search");
});

test("a strategy that a puzzle cannot use, or an unknown puzzle, shows an error message", async () => {
  const url = await startViewer();
  const page = await openPage(`${url}#puzzle=frog-jump`);
  await page.getByRole("button", { name: "Compare strategies" }).click();
  await waitForText(page, ".editor [role=alert]", /^Cannot/);
  await page.goto(`${url}#puzzle=chess&strategy=auto`);
  await waitForText(page, ".notice [role=alert]", "there is no such puzzle");
});

test("a dropped trace opens, gzipped or not", async () => {
  const page = await openPage(await startViewer());
  for (const [name, args, title] of [
    ["run.jsonl.gz", ["lock", "0202"], "Combination lock"],
    ["run.jsonl", ["knights", "a1", "h8"], "Knights"],
  ]) {
    const file = { name, bytes: [...readFileSync(recordTrace(args, { name }))] };
    const dataTransfer = await page.evaluateHandle(({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    }, file);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await waitForText(page, ".masthead h1", title);
    await waitForText(page, ".check", /^Verified/);
  }
});

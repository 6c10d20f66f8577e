import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../test_support/chromium.ts";
import { bundleSource, serveSokoban } from "../test_support/sokoban_page.ts";

const server = await serveSokoban();
const browser = await launchChromium();
const page = await browser.newPage();
afterAll(async () => {
  await browser.close();
  await server.close();
});

const getStatus = () => page.getByRole("status").textContent();
const clickButton = (name) => page.getByRole("button", { name }).click();
async function openPage() {
  await page.goto(server.url);
  await page.getByText("Moves: 0. Par: 32.").waitFor();
}

test("following the saved table's hints solves the level at par", async () => {
  await openPage();
  for (let remainingCount = 32; remainingCount > 0; remainingCount--) {
    await clickButton("Hint");
    const [, direction, count] = (await getStatus()).match(/Go (\w+)\. Moves left: (\d+)/);
    expect(Number(count)).toBe(remainingCount);
    await page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
  }
  expect(await getStatus()).toBe("Solved. Moves: 32. Par: 32.");
});

test("a lost position is named, and can be undone", async () => {
  await openPage();
  for (const name of ["Up", "Up"]) await clickButton(name);
  expect(await getStatus()).toBe("This position is lost. Undo a move.");
  await clickButton("Undo");
  expect(await getStatus()).toBe("Moves: 1. Par: 32.");
});

test("the bundle that loads and reads a table is under 10 kB gzipped", async () => {
  const { gzipLength } = await bundleSource(
    'export { loadDistances } from "@breadthwise/core-search";',
  );
  expect(gzipLength).toBeLessThan(10_000);
});

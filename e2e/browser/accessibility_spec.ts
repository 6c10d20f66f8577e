import { puzzles } from "@breadthwise/viewer";
import axe from "axe-core";
import { expect, test } from "vitest";
import {
  createTempFile,
  readLines,
  startViewer,
  waitForText,
  recordTrace,
  useBrowser,
} from "../test_support/viewer.ts";

const openPage = await useBrowser();
const DESKTOP_VIEWPORT = { width: 1440, height: 900 };
const PHONE_VIEWPORT = { width: 360, height: 740 };

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const descriptions = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect(descriptions, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}

test.for([
  ["light", DESKTOP_VIEWPORT],
  ["dark", DESKTOP_VIEWPORT],
  ["light", PHONE_VIEWPORT],
  ["dark", PHONE_VIEWPORT],
])("has no axe violations or horizontal overflow: %s, %j", async ([colorScheme, viewport]) => {
  const url = await startViewer();
  const page = await openPage(url, { colorScheme, viewport, reducedMotion: "reduce" });
  await page.locator(".card").first().waitFor();
  await expectAccessible(page);
  for (const name of puzzles.keys()) {
    await page.goto(`${url}#puzzle=${name}&strategy=auto&at=17`);
    await waitForText(page, ".masthead h1", (await puzzles.get(name)()).puzzle.title);
    await expectAccessible(page);
    await page.keyboard.press("End");
    await page.waitForURL((pageUrl) => !pageUrl.hash.endsWith("at=17"));
    await expectAccessible(page);
  }
  await page.goto(`${url}#puzzle=lock&strategy=bidirectional&compare=1&at=99`);
  await page.locator(".pair").waitFor();
  await expectAccessible(page);
  const corruptTrace = createTempFile(
    readLines(recordTrace(["lock", "0202"]))
      .with(40, "oops")
      .join("\n"),
  );
  await page.locator("input[type=file]").setInputFiles(corruptTrace);
  await waitForText(page, "[role=alert]", "Damaged");
  await expectAccessible(page);
});

test("a search can be chosen and started with the keyboard alone", async () => {
  const page = await openPage(await startViewer());
  await page.locator(".card").first().waitFor();
  async function activateByKeyboard(text) {
    const getFocusedText = () => page.evaluate(() => document.activeElement.textContent);
    for (
      let pressCount = 0;
      pressCount < 30 && !(await getFocusedText()).match(text);
      pressCount++
    ) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await activateByKeyboard(/^\d*Combination lock/);
  await activateByKeyboard(/^Search$/);
  await waitForText(page, ".masthead h1", "Combination lock");
  await activateByKeyboard(/^Keys$/);
  expect(await page.locator("#keys").isVisible()).toBe(true);
  await page.keyboard.press("Escape");
  expect(await page.locator("#keys").isVisible()).toBe(false);
});

test("the sides differ in shape, not only in colour", async () => {
  const page = await openPage(`${await startViewer()}#puzzle=maze&strategy=bidirectional&at=20`);
  const getBorderStyle = (side) =>
    page
      .locator(`[data-side=${side}] .thumb`)
      .first()
      .evaluate((thumb) => getComputedStyle(thumb).borderStyle);
  expect([await getBorderStyle("forward"), await getBorderStyle("backward")]).toEqual([
    "solid",
    "dashed",
  ]);
  expect(await page.locator(".distance.forward circle").count()).toBeGreaterThan(0);
  expect(await page.locator(".distance.backward path").count()).toBeGreaterThan(0);
});

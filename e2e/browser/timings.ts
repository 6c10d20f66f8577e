// Prints how long the viewer, `shortestPathAsync` and hints block a browser. Run it on an idle machine.
import { distances } from "@breadthwise/core-search";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN_PATH } from "../../packages/cli/test_support/run.ts";
import { startViewCommand } from "../../packages/cli/test_support/serve.ts";
import { LARGE_LEVEL } from "../../tools/bench/cases/_sokoban_level.ts";
import createMoveProblem from "../../tools/examples/sokoban/moves.ts";
import { launchChromium } from "../test_support/chromium.ts";
import { searchGrid, serveEngine } from "../test_support/engine_page.ts";
import { LARGE_TRACES } from "../test_support/large_traces.ts";

import { bundleSource } from "../test_support/sokoban_page.ts";

const formatMs = (duration) => `${duration.toFixed(0)} ms`;

/** Runs in the page: moves the timeline slider to its end and back, one move a frame, and times the frames. */
async function measureSeekFrames() {
  const slider = document.querySelector("input[type=range]");
  const frames = [];
  for (let step = 1; step <= 240; step++) {
    const startTime = performance.now();
    slider.value = Math.round(slider.max * (1 - Math.abs(step - 120) / 120));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - startTime);
  }
  return frames.sort((a, b) => a - b);
}

/** Runs in the page: loads a table, and times a hint at each position of a walk that often ignores them. */
function measureHints([level, base64]) {
  const { loadDistances, createMoveProblem } = globalThis.bundle;
  const bytes = Uint8Array.fromBase64(base64);
  const problem = createMoveProblem(level);
  let startTime = performance.now();
  const table = loadDistances(problem, bytes);
  const loadMs = performance.now() - startTime;
  const times = [];
  for (let step = 0, position = problem.start; step < 1000; step++) {
    startTime = performance.now();
    const { next } = table.getHint(position);
    times.push(performance.now() - startTime);
    const edges = [...problem.edges(position)];
    position = step % 3 === 0 ? edges[step % edges.length].to : (next ?? problem.start);
  }
  const meanMs = times.reduce((sum, time) => sum + time) / times.length;
  return { loadMs, firstMs: times[0], meanMs, maxMs: Math.max(...times) };
}

await using browser = await launchChromium();
using directory = mkdtempDisposableSync(join(tmpdir(), "breadthwise-"));
const cwd = directory.path;

for (const [name, { args, files }] of Object.entries(LARGE_TRACES)) {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  spawnSync(process.execPath, [BIN_PATH, "solve", ...args, "--trace", `${name}.jsonl`], { cwd });
  await using server = await startViewCommand([`${name}.jsonl`], { cwd });
  await using page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const getPageTime = () => page.evaluate(() => performance.now());
  await page.goto(server.url);
  await page.waitForFunction(() => document.querySelector(".transport"));
  const openTime = await getPageTime();
  await page.waitForFunction(() =>
    /^(Verified|Stopped)/.test(document.querySelector(".check")?.textContent ?? ""),
  );
  const verifyTime = await getPageTime();
  const events = await page.getByRole("slider").getAttribute("max");
  const frames = await page.evaluate(measureSeekFrames);
  console.log(
    `${name}, ${events} events: open at ${formatMs(openTime)}, verified at ${formatMs(verifyTime)}`,
  );
  console.log(
    `  seeking: median frame ${formatMs(frames[120])}, longest ${formatMs(frames.at(-1))}`,
  );
}

const engine = await serveEngine();
const page = await browser.newPage();
await page.goto(engine.url);
const { result, longestTaskMs, longestFrameMs } = await page.evaluate(searchGrid);
console.log(`shortestPathAsync, ${result.stats.marked} states in ${formatMs(result.stats.ms)}`);
console.log(
  `  longest block ${formatMs(longestTaskMs)}, longest frame ${formatMs(longestFrameMs)}`,
);
engine.close();

const loaderSource = 'export { loadDistances } from "@breadthwise/core-search";';
const game = await bundleSource(
  `${loaderSource} export { default as createMoveProblem } from "./moves.ts";`,
);
await page.addScriptTag({ content: game.code });
const tableBytes = distances(createMoveProblem(LARGE_LEVEL), { from: "goals" }).toBytes();
const hints = await page.evaluate(measureHints, [LARGE_LEVEL, tableBytes.toBase64()]);
console.log(`A table of ${tableBytes.length} bytes loads in ${formatMs(hints.loadMs)}`);
console.log(
  `  hints: first ${hints.firstMs.toFixed(1)} ms, mean ${hints.meanMs.toFixed(3)} ms, longest ${hints.maxMs.toFixed(1)} ms`,
);
console.log(
  `  the loader's bundle is ${(await bundleSource(loaderSource)).gzipLength} bytes gzipped`,
);

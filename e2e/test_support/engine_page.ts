import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { stripTypeScriptTypes } from "node:module";

const ENGINE_URL = import.meta.resolve("@breadthwise/core-search");

/** Serves an empty page, and the engine's sources with only their types stripped. */
export async function serveEngine() {
  const server = createServer(async ({ url }, response) => {
    if (!/^(\/\w+)+\.ts$/.test(url))
      return response.setHeader("content-type", "text/html").end("<p>");
    const source = await readFile(new URL(`.${url}`, ENGINE_URL), "utf8");
    response.setHeader("content-type", "text/javascript").end(stripTypeScriptTypes(source));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/**
 * Runs in the page: searches a 1000 × 1000 grid with `shortestPathAsync`, and records the progress at
 * each frame and the longest event loop delay. A frame aborts the search after `abortAfter` expansions.
 */
export async function searchGrid({ abortAfter = Infinity } = {}) {
  const { shortestPathAsync } = await import(new URL("mod.ts", location.href).href);
  const controller = new AbortController();
  const metrics = { expandedAtFrames: [], longestTaskMs: 0, longestFrameMs: 0 };
  let expanded = 0;
  let isRunning = true;
  let [lastFrameTime, lastTaskTime] = [performance.now(), performance.now()];

  function handleFrame() {
    if (!isRunning) return;
    metrics.longestFrameMs = Math.max(metrics.longestFrameMs, performance.now() - lastFrameTime);
    lastFrameTime = performance.now();
    metrics.expandedAtFrames.push(expanded);
    if (expanded > abortAfter) controller.abort();
    requestAnimationFrame(handleFrame);
  }
  const { port1, port2 } = new MessageChannel();
  function handleTask() {
    metrics.longestTaskMs = Math.max(metrics.longestTaskMs, performance.now() - lastTaskTime);
    lastTaskTime = performance.now();
    if (isRunning) port2.postMessage(0);
  }
  port1.onmessage = handleTask;
  handleTask();
  requestAnimationFrame(handleFrame);

  function children([x, y]) {
    expanded++;
    const neighbors = [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ];
    return neighbors.filter((neighbor) =>
      neighbor.every((coordinate) => coordinate >= 0 && coordinate < 1000),
    );
  }
  const problem = { start: [0, 0], goal: [999, 999], children };
  const { path: _, ...result } = await shortestPathAsync(problem, { signal: controller.signal });
  isRunning = false;
  handleTask();
  return { result, ...metrics };
}

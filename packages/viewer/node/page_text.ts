import { readFile } from "node:fs/promises";

/** A trace for the page to open: by a URL on the page's server, or embedded as bytes. */
export type PageTrace = { name: string; url: string } | { name: string; bytes: Uint8Array };

async function loadPage(): Promise<string> {
  if (import.meta.url.endsWith(".js")) {
    return await readFile(new URL("../page.html", import.meta.url), "utf8");
  }
  // `build_page.ts` exists only in a checkout. A computed specifier keeps bundlers from including it and Vite.
  const { loadOrBuildPage } = await import(new URL("./build_page.ts", import.meta.url).href);
  return await loadOrBuildPage();
}

/**
 * Returns the viewer as one self-contained HTML page, which opens on `traces` or, with none, on the gallery.
 * In a checkout the page is built first, if it is missing or older than its sources.
 *
 * @param traces The traces to open: none, one, or two to compare.
 * @returns The HTML text of the page.
 * @throws {Error} If the page cannot be read or built.
 *
 * @example
 * ```ts
 * import { pageText } from "@breadthwise/viewer/node";
 * import assert from "node:assert/strict";
 *
 * assert.match(await pageText([{ name: "run.jsonl", url: "/traces/0" }]), /run\.jsonl/);
 * ```
 */
export async function pageText(traces: readonly PageTrace[] = []): Promise<string> {
  const entries = traces.map((trace) =>
    "bytes" in trace ? { name: trace.name, base64: trace.bytes.toBase64() } : trace,
  );
  const json = JSON.stringify(entries).replaceAll("<", "\\u003c");
  const element = `<script type="application/json" id="traces">${json}</script>`;
  return (await loadPage()).replace("<!-- traces -->", () => element);
}

import { InputError } from "@breadthwise/core-search";
import { pageText } from "./page_text.ts";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";

const LOOPBACK_ADDRESS = "127.0.0.1";
/** Other `Host` values are rejected to prevent DNS rebinding. */
const ALLOWED_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

const HEADERS = new Map([
  ["cache-control", "no-store"],
  ["content-security-policy", "frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
]);

function sendText(response: ServerResponse, status: number, text: string, type = "plain"): void {
  response.writeHead(status, { "content-type": `text/${type}; charset=utf-8` }).end(text);
}

/** Opens `path` for each request, so that a reload shows a rewritten trace. */
async function sendTrace(response: ServerResponse, path: string): Promise<void> {
  await using file = await open(path);
  const { size } = await file.stat();
  response.writeHead(200, { "content-type": "application/octet-stream", "content-length": size });
  // The end is fixed, because a running search may still be appending to the file.
  await pipeline(size === 0 ? [] : file.createReadStream({ end: size - 1 }), response);
}

/**
 * Serves the viewer and the given traces, and nothing else, on the loopback interface.
 *
 * @param paths The trace files to open: none, one, or two to compare.
 * @param port The TCP port, or 0 for any free port.
 * @returns The listening server, which the caller closes, and the URL of the page.
 * @throws {InputError} If the server cannot listen on `port`.
 */
export async function serveViewer(
  paths: readonly string[],
  port: number,
): Promise<{ server: Server; url: string }> {
  const traces = new Map(paths.map((path, index) => [`/traces/${index}`, path]));
  const page = await pageText(Array.from(traces, ([url, path]) => ({ name: basename(path), url })));

  function handleRequest(
    { headers, method, url = "" }: IncomingMessage,
    response: ServerResponse,
  ): void {
    response.setHeaders(HEADERS);
    if (!ALLOWED_HOST.test(headers.host ?? "")) return sendText(response, 403, "Unknown host");
    if (method !== "GET" && method !== "HEAD") {
      return sendText(response.setHeader("allow", "GET, HEAD"), 405, "Method not allowed");
    }
    const [route] = url.split("?");
    if (route === "/") return sendText(response, 200, page, "html");
    const path = traces.get(route);
    if (path === undefined) return sendText(response, 404, "Not found");
    sendTrace(response, path).catch(() => {
      if (response.headersSent) response.destroy();
      else sendText(response, 404, "The file can no longer be read");
    });
  }

  const server = createServer(handleRequest).listen(port, LOOPBACK_ADDRESS);
  await once(server, "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "it is in use; omit --port to use a free port" : message;
    throw new InputError(`Cannot listen on port ${port}: ${cause}`);
  });
  return { server, url: `http://${LOOPBACK_ADDRESS}:${(server.address() as AddressInfo).port}/` };
}

import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createTempDirectory, runCli } from "../test_support/run.ts";
import { startViewCommand } from "../test_support/serve.ts";

const TRACE = '{"type":"start","format":1,"strategy":"one-way"}\n';

async function sendRequest(url, options = {}) {
  const [response] = await once(request(url, options).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

test("serves the page and the named trace on loopback, and stops on SIGINT", async () => {
  const cwd = createTempDirectory({ "run.jsonl": TRACE });
  await using server = await startViewCommand(["run.jsonl"], { cwd });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await sendRequest(server.url)).body).toContain(
    '[{"name":"run.jsonl","url":"/traces/0"}]',
  );
  expect(await sendRequest(`${server.url}traces/0`)).toEqual({ status: 200, body: TRACE });
  expect(await server.stop()).toBe(0);
});

test("serves the current content of a trace, and 404 after its removal", async () => {
  const cwd = createTempDirectory({ "run.jsonl": TRACE });
  await using server = await startViewCommand(["run.jsonl"], { cwd });
  writeFileSync(join(cwd, "run.jsonl"), "");
  expect(await sendRequest(`${server.url}traces/0`)).toEqual({ status: 200, body: "" });
  rmSync(join(cwd, "run.jsonl"));
  expect((await sendRequest(`${server.url}traces/0`)).status).toBe(404);
  expect((await sendRequest(server.url)).status).toBe(200);
});

test("serves no other path, method or host", async () => {
  const cwd = createTempDirectory({ "run.jsonl": TRACE, "other.txt": "private" });
  await using server = await startViewCommand(["run.jsonl"], { cwd });
  for (const path of ["/other.txt", "/run.jsonl", "/traces/1", "/traces/../other.txt", "//"]) {
    expect(await sendRequest(server.url, { path })).toEqual({ status: 404, body: "Not found" });
  }
  expect((await sendRequest(server.url, { method: "POST" })).status).toBe(405);
  for (const host of ["other.test", "localhost.other.test", "127.0.0.1.other.test:80"]) {
    expect((await sendRequest(`${server.url}traces/0`, { headers: { host } })).status).toBe(403);
  }
  expect((await sendRequest(server.url, { headers: { host: "localhost:8080" } })).status).toBe(200);
});

test("listens on --port, and reports a port that is in use", async () => {
  await using first = await startViewCommand([]);
  const { port } = new URL(first.url);
  const result = runCli(["view", "--no-open", "--port", port]);
  expect(result.status).toBe(2);
  expect(result.stderr).toContain(`Cannot listen on port ${port}: it is in use`);
  await first.stop();
  await using second = await startViewCommand(["--port", port]);
  expect(second.url).toBe(first.url);
});

test("--out writes one page that embeds the trace", () => {
  const cwd = createTempDirectory({ "<!--$&.jsonl": TRACE });
  expect(runCli(["view", "<!--$&.jsonl", "--out", "run.html"], { cwd }).status).toBe(0);
  const page = readFileSync(join(cwd, "run.html"), "utf8");
  const [{ name, base64 }] = JSON.parse(/id="traces">([^<]*)</.exec(page)[1]);
  expect(name).toBe("<!--$&.jsonl");
  expect(String(gunzipSync(Uint8Array.fromBase64(base64)))).toBe(TRACE);
  expect(page).toContain("default-src 'none'");
});

test.for([
  [["missing.jsonl"], "Cannot read missing.jsonl: no such file or directory"],
  [["."], "Cannot read .: it is not a file"],
  [["a", "b", "c"], "Cannot view 3 traces"],
  [["--port", "70000"], "expected at most 65535"],
  [["--port", "1", "--out", "run.html"], "Cannot use --out together with --port"],
  [["run.jsonl", "--out", "./run.jsonl"], "it is the trace itself"],
  [["run.jsonl", "--out", "missing/run.html"], "Cannot write missing/run.html"],
])("rejects %j", ([args, message]) => {
  const cwd = createTempDirectory({ "run.jsonl": TRACE });
  const { status, stderr } = runCli(["view", "--no-open"].concat(args), { cwd });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(readFileSync(join(cwd, "run.jsonl"), "utf8")).toBe(TRACE);
});

test("--out does not overwrite a trace given as the output path", () => {
  const cwd = createTempDirectory({ "run.jsonl": "a trace\n" });
  const { status, stderr } = runCli(["view", "--out", "run.jsonl"], { cwd });
  expect({ status, content: readFileSync(`${cwd}/run.jsonl`, "utf8") }).toEqual({
    status: 2,
    content: "a trace\n",
  });
  expect(stderr).toContain("does not end in .html");
});

import type { Feed } from "../types.ts";

/**
 * Streams a GTFS feed and indexes it for repeated queries. Trips with the same route and stop
 * pattern are merged, unless they have in-seat transfers.
 * The reader and the zip library are loaded on the first call.
 *
 * @param path A zip archive or a directory.
 * @param options `encoding` is a WHATWG label; UTF-8 by default. A byte order mark overrides it.
 * @returns The indexed feed.
 * @throws {InputError} If a file is missing, unreadable or invalid, or exceeds a size limit.
 *
 * @example
 * ```ts
 * import { readGtfs } from "@breadthwise/puzzles-bus-routes/node";
 * import assert from "node:assert/strict";
 *
 * await assert.rejects(readGtfs("absent.zip"), /Cannot read absent.zip: no such file/);
 * ```
 */
export async function readGtfs(
  path: string,
  { encoding }: { encoding?: string } = {},
): Promise<Feed> {
  const { readFeed } = await import("./_gtfs.ts");
  return await readFeed(path, encoding);
}

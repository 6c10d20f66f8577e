import { badField, type PuzzleFiles } from "@breadthwise/puzzle-kit";
import { readGtfs } from "./read_gtfs.ts";

/**
 * The command line's `--gtfs`, which gives each input a `feed`.
 *
 * @example
 * ```ts
 * import { files } from "@breadthwise/puzzles-bus-routes/node";
 * import assert from "node:assert/strict";
 *
 * await assert.rejects(files.load({ gtfs: "absent.zip" }), /Cannot read absent.zip: no such file/);
 * ```
 */
export const files: PuzzleFiles = {
  options: { gtfs: "a GTFS feed, zip or directory; stops then go by id, name or code" },
  async load({ gtfs: path, encoding }) {
    if (path === undefined) return (fields) => fields;
    const feed = await readGtfs(path, { encoding });
    return (fields) => {
      if (fields.feed) throw badField("feed", "it is given both by --gtfs and in the input");
      return { ...fields, feed };
    };
  },
};

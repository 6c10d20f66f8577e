import { unreadableFile } from "@breadthwise/puzzle-kit";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";

/** The files of a feed, in a directory or a zip archive. */
export interface Archive extends Disposable {
  readonly path: string;
  /** The WHATWG label of the files' encoding. */
  readonly encoding: string | undefined;
  has(name: string): boolean;
  readBytes(name: string): AsyncIterable<Uint8Array>;
}

/** Throws if one of `names`, the files of an archive without stops.txt, is a zip. */
function rejectNestedZip(names: readonly string[]): void {
  const zipName = names.find((name) => /\.zip$/i.test(name) && !name.startsWith("__MACOSX/"));
  if (zipName === undefined) return;
  throw new Error(`it has no stops.txt, but contains ${zipName}; pass that file as the feed`);
}

async function openDirectory(path: string, encoding?: string): Promise<Archive> {
  const names = new Set(await readdir(path));
  if (!names.has("stops.txt")) rejectNestedZip([...names]);
  return {
    path,
    encoding,
    has: (name) => names.has(name),
    readBytes: (name) => createReadStream(join(path, name)),
    [Symbol.dispose]() {},
  };
}

async function* readZipEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  for await (const bytes of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(bytes as Uint8Array, checksum);
    yield bytes as Uint8Array;
  }
  if (checksum !== entry.crc32) throw new Error("CRC-32 mismatch: the zip archive is corrupt");
}

/** Returns the archive directory that contains stops.txt, which is often not the root. */
function findFeedDirectory(names: readonly string[]): string {
  const stopsPaths = names.filter((name) => posix.basename(name) === "stops.txt");
  if (stopsPaths.length === 0) rejectNestedZip(names);
  if (stopsPaths.length === 0 || stopsPaths.includes("stops.txt")) return ".";
  if (stopsPaths.length > 1)
    throw new Error(`the archive contains several feeds (${stopsPaths.slice(0, 2).join(" and ")})`);
  return posix.dirname(stopsPaths[0]);
}

async function openZip(path: string, encoding?: string): Promise<Archive> {
  const { getFileNameLowLevel, openPromise } = await import("yauzl");
  // With `decodeStrings`, yauzl rejects absolute names such as the root entry "/". Names are only
  // lookup keys here: no entry is written to disk.
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  const getEntryName = ({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry) =>
    posix.join(".", getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false));
  try {
    const entries = Map.groupBy(await Array.fromAsync(zip.eachEntry()), getEntryName);
    const directory = findFeedDirectory([...entries.keys()]);
    return {
      path,
      encoding,
      has: (name) => entries.has(posix.join(directory, name)),
      readBytes: (name) => {
        const matches = entries.get(posix.join(directory, name))!;
        if (matches.length > 1)
          throw new Error(`the archive has ${matches.length} entries with this name`);
        return readZipEntry(zip, matches[0]);
      },
      [Symbol.dispose]: () => zip.close(),
    };
  } catch (error) {
    zip.close();
    throw error;
  }
}

export async function openArchive(path: string, encoding?: string): Promise<Archive> {
  try {
    return await ((await stat(path)).isDirectory() ? openDirectory : openZip)(path, encoding);
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

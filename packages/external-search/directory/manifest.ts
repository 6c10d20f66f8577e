/*
 * A manifest describes one layer in two lines: the CRC-32 of the second in decimal, then JSON.
 */
import type { Layer } from "@breadthwise/core-search/partitioned";
import { existsSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { accessFile, createDamageError } from "./file_errors.ts";

export interface Manifest extends Layer {
  /** The CRC-32 of the log, up to and including this layer's line. */
  readonly logChecksum: number;
}

export function encodeManifest(manifest: Manifest): Uint8Array {
  const json = JSON.stringify(manifest);
  return Buffer.from(`${crc32(json)}\n${json}\n`);
}

/** Reads a manifest, and checks it against its own checksum and that of the log. */
export function readManifest(path: string, logPath: string, logChecksum: number): Layer {
  if (!existsSync(path)) throw createDamageError(path, "it is missing");
  const [checksum, json = ""] = accessFile("read", path, () => readFileSync(path, "utf8")).split(
    "\n",
  );
  if (checksum !== `${crc32(json)}`) throw createDamageError(path, "it fails its checksum");
  const { logChecksum: expectedChecksum, ...layer } = JSON.parse(json) as Manifest;
  if (expectedChecksum === logChecksum) return layer;
  throw createDamageError(logPath, `it does not match ${path}`);
}

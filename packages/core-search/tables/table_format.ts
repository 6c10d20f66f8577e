// The layout of a saved table. docs/table-format.md specifies it, and users' files depend on it.
import { CanonicalCodec } from "../encoding/canonical_codec.ts";
import { computeFingerprint } from "../encoding/fingerprint.ts";
import type { Problem } from "../model/problem.ts";
import type { TableKind } from "./table_types.ts";

export const MAGIC = "BWTABLE\n";
export const FORMAT_VERSION = 1;
export const KINDS: readonly TableKind[] = ["starts", "goals", "propagated"];

/** The unsigned 32-bit fields that follow the magic number, in order. */
export const HEADER_FIELDS = [
  "version",
  "byteLength",
  "checksum",
  "kind",
  "isComplete",
  "stateCount",
  "deadEndCount",
  "distanceCount",
  /** The number of codes: one for each sorted key or, without sorted keys, for each dense key. */
  "codeCount",
  "blockCount",
  "patchCount",
] as const;
export type Header = Record<(typeof HEADER_FIELDS)[number], number>;

export const CHECKSUM_OFFSET = 16;
export const FINGERPRINT_OFFSET = 52;
export const HEADER_BYTES = 80;
/** The number of keys in a block. */
export const BLOCK_SIZE = 64;

/** The byte offset of each section. */
export interface Sections {
  readonly codeBits: number;
  readonly codes: number;
  readonly blockOffsets: number;
  readonly patchOffsets: number;
  readonly keyData: number;
}

export function getSections({
  distanceCount,
  codeCount,
  blockCount,
  patchCount,
}: Pick<Header, "distanceCount" | "codeCount" | "blockCount" | "patchCount">): Sections {
  const codeBits = 32 - Math.clz32(distanceCount);
  const codes = HEADER_BYTES + 8 * distanceCount;
  const blockOffsets = codes + 4 * Math.ceil((codeCount * codeBits) / 32);
  const patchOffsets = blockOffsets + 4 * blockCount;
  return { codeBits, codes, blockOffsets, patchOffsets, keyData: patchOffsets + 4 * patchCount };
}

/** MurmurHash3 (x86, 32 bits, seed 0) of the bytes after the checksum. Their number is a multiple of 4. */
export function computeChecksum(view: DataView): number {
  const start = CHECKSUM_OFFSET + 4;
  const end = view.byteLength;
  let hash = 0;
  for (let offset = start; offset < end; offset += 4) {
    const word = Math.imul(view.getInt32(offset, true), 0xcc9e2d51);
    hash ^= Math.imul((word << 15) | (word >>> 17), 0x1b873593);
    hash = (Math.imul((hash << 13) | (hash >>> 19), 5) + (0xe6546b64 | 0)) | 0;
  }
  hash ^= end - start;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A search from the goals does not depend on the starts, so its table serves any of them. */
export function getTableFingerprint<State>(problem: Problem<State>, kind: TableKind): string {
  return computeFingerprint(problem, kind !== "goals").padEnd(
    HEADER_BYTES - FINGERPRINT_OFFSET,
    "\0",
  );
}

/** Encodes the keys that a table sorts. No key is a prefix of another. */
export class TableKeyEncoder {
  readonly #codec = new CanonicalCodec();
  readonly #isPacked: boolean;
  #packedKey = new DataView(new ArrayBuffer(0));

  constructor(isPacked: boolean) {
    this.#isPacked = isPacked;
  }

  /** `key` is a plain value, a dense key, or the words of a packed key. The result is valid until the next call. */
  encode(key: unknown): Uint8Array {
    if (!this.#isPacked) {
      const { buffer, byteLength } = this.#codec.encode(key);
      return new Uint8Array(buffer, 0, byteLength);
    }
    const words = typeof key === "number" ? [key / 2 ** 32, key] : (key as Int32Array);
    if (this.#packedKey.byteLength === 0)
      this.#packedKey = new DataView(new ArrayBuffer(4 * words.length));
    for (let index = 0; index < words.length; index++)
      this.#packedKey.setInt32(4 * index, words[index]);
    return new Uint8Array(this.#packedKey.buffer);
  }
}

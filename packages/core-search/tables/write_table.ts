import type { SearchSpace } from "../expansion/search_space.ts";
import { Float64List } from "../model/float64_list.ts";
import { InputError } from "../model/input_error.ts";
import { Int32List } from "../model/int32_list.ts";
import { upperBound } from "../model/upper_bound.ts";
import { type KeyBlocks, writeKeyBlocks } from "./key_block_writer.ts";
import { KeyList } from "./key_list.ts";
import type { TableContent } from "./table_content.ts";
import * as format from "./table_format.ts";

const MAX_UINT32 = 2 ** 32 - 1;
const NO_BLOCKS: KeyBlocks = { blockOffsets: [], patchOffsets: [], data: new Uint8Array(0) };

/** Returns the key of an id as `TableKeyEncoder` takes it. */
function getStoredKey<State>(
  { problem, store, expander }: SearchSpace<State>,
  id: number,
): unknown {
  if (!problem.packed) return expander.decodeKey(id);
  const { keys, width } = store.queue;
  if (problem.packed.size === undefined) return keys.subarray(id * width, (id + 1) * width);
  return width === 1 ? keys[id] : (keys[2 * id] >>> 0) + keys[2 * id + 1] * 2 ** 32;
}

/** Lists the ids that have an entry, and their distinct distances in order. */
function collectEntries<State>(content: TableContent<State>): {
  ids: Int32Array;
  distances: Float64Array;
} {
  const ids = new Int32List();
  const distances = new Float64List();
  for (let id = 0, lastDistance; id < content.space.store.queue.count; id++) {
    const distance = content.getDistance(id);
    if (distance === undefined) continue;
    ids.push(id);
    if (distance !== lastDistance) distances.push((lastDistance = distance));
  }
  const sorted = distances.toView().sort();
  return {
    ids: ids.toView(),
    distances: sorted.filter((distance, index) => index === 0 || distance !== sorted[index - 1]),
  };
}

function writeCode(
  view: DataView,
  { codes, codeBits }: format.Sections,
  index: number,
  code: number,
): void {
  const shift = (index * codeBits) % 32;
  const offset = codes + (index * codeBits - shift) / 8;
  view.setUint32(offset, view.getUint32(offset, true) | (code << shift), true);
  if (shift + codeBits > 32)
    view.setUint32(offset + 4, view.getUint32(offset + 4, true) | (code >>> (32 - shift)), true);
}

/** Sorts the keys of `ids`. Returns their blocks, and the ids in that order. */
function sortKeys<State>(
  space: SearchSpace<State>,
  ids: Int32Array,
): { blocks: KeyBlocks; sortedIds: Uint32Array } {
  const encoder = new format.TableKeyEncoder(!!space.problem.packed);
  const keys = new KeyList();
  for (const id of ids) keys.push(encoder.encode(getStoredKey(space, id)));
  const sortedIndexes = keys.getSortedIndexes();
  return {
    blocks: writeKeyBlocks(keys, sortedIndexes),
    sortedIds: sortedIndexes.map((index) => ids[index]),
  };
}

/** Serializes a table. The same table always gives the same bytes. O(n log n). */
export function writeTable<State>(content: TableContent<State>): Uint8Array<ArrayBuffer> {
  const { kind, space, summary, deadEndCount } = content;
  const { ids, distances } = collectEntries(content);
  const distanceCount = distances.length;
  const keyCount = space.problem.packed?.size ?? Infinity;
  // A sorted key takes at least 9 bits beside its code.
  const { codeBits } = format.getSections({
    distanceCount,
    codeCount: 0,
    blockCount: 0,
    patchCount: 0,
  });
  const isDense = keyCount <= MAX_UINT32 && keyCount * codeBits < ids.length * (codeBits + 9);
  const { blocks, sortedIds } = isDense
    ? { blocks: NO_BLOCKS, sortedIds: undefined }
    : sortKeys(space, ids);
  const counts = {
    distanceCount,
    codeCount: isDense ? keyCount : ids.length,
    blockCount: blocks.blockOffsets.length,
    patchCount: blocks.patchOffsets.length,
  };
  const sections = format.getSections(counts);
  const byteLength = sections.keyData + 4 * Math.ceil(blocks.data.length / 4);
  if (byteLength > MAX_UINT32)
    throw new InputError(
      `Cannot save the table: it takes ${byteLength} bytes, and the limit is 4 GiB`,
    );
  const header: format.Header = {
    version: format.FORMAT_VERSION,
    byteLength,
    checksum: 0,
    kind: format.KINDS.indexOf(kind),
    isComplete: Number(summary.status === "complete"),
    stateCount: summary.states,
    deadEndCount,
    ...counts,
  };

  const bytes = new Uint8Array(byteLength);
  const view = new DataView(bytes.buffer);
  const writeWords = (offset: number, words: readonly number[]) =>
    words.forEach((word, index) => view.setUint32(offset + 4 * index, word, true));
  bytes.set(new TextEncoder().encode(format.MAGIC));
  writeWords(
    format.MAGIC.length,
    format.HEADER_FIELDS.map((name) => header[name]),
  );
  bytes.set(
    new TextEncoder().encode(format.getTableFingerprint(space.problem, kind)),
    format.FINGERPRINT_OFFSET,
  );
  distances.forEach((distance, index) =>
    view.setFloat64(format.HEADER_BYTES + 8 * index, distance, true),
  );
  (sortedIds ?? ids).forEach((id, position) => {
    const index = isDense ? (getStoredKey(space, id) as number) : position;
    writeCode(view, sections, index, upperBound(distances, content.getDistance(id)!));
  });
  writeWords(sections.blockOffsets, blocks.blockOffsets);
  writeWords(sections.patchOffsets, blocks.patchOffsets);
  bytes.set(blocks.data, sections.keyData);
  writeWords(format.CHECKSUM_OFFSET, [format.computeChecksum(view)]);
  return bytes;
}

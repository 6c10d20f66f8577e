import { ByteList } from "../model/byte_list.ts";
import { Int32List } from "../model/int32_list.ts";
import { ValueInterner } from "../storage/value_interner.ts";
import type { KeyList } from "./key_list.ts";
import { BLOCK_SIZE } from "./table_format.ts";

const MAX_RUN_LENGTH = 8;
/** A shared patch costs an offset, and about a byte more at each use than the marker of an inline one. */
const OFFSET_BYTES = 4;
const NO_KEY = new Uint8Array(0);

/** The sections that hold a table's sorted keys. The offsets are into `data`. */
export interface KeyBlocks {
  readonly blockOffsets: readonly number[];
  readonly patchOffsets: readonly number[];
  readonly data: Uint8Array;
}

/** Writes the runs of bytes in which `key` differs from `previous`, both extended with zeros. See `KeyBlockReader`. */
function writePatch(output: ByteList, previous: Uint8Array, key: Uint8Array): void {
  const length = Math.max(previous.length, key.length);
  const getByte = (bytes: Uint8Array, index: number) => (index < bytes.length ? bytes[index] : 0);
  const findDifference = (index: number) => {
    while (index < length && getByte(previous, index) === getByte(key, index)) index++;
    return index;
  };
  // A patch has at least one run.
  for (let start = findDifference(0) % length, previousEnd = 0; start < length;) {
    let end = start + 1;
    let next = findDifference(end);
    // One equal byte inside a run costs no more than another header.
    while (next < length && next <= end + 1 && next < start + MAX_RUN_LENGTH)
      next = findDifference((end = next + 1));
    output.pushVarint((start - previousEnd) * 16 + (end - start - 1) * 2 + Number(next < length));
    for (let index = start; index < end; index++) output.push(getByte(key, index));
    previousEnd = end;
    start = next;
  }
}

/**
 * Writes each key as a patch of the one before it. Neighbors in a state space differ in few ways, so
 * the common patches are stored once, and a key is then a small number.
 */
export function writeKeyBlocks(keys: KeyList, sortedIndexes: Uint32Array): KeyBlocks {
  const patch = new ByteList();
  const getPatch = (position: number) => {
    patch.length = 0;
    writePatch(
      patch,
      position % BLOCK_SIZE === 0 ? NO_KEY : keys.get(sortedIndexes[position - 1]),
      keys.get(sortedIndexes[position]),
    );
    return patch.toView();
  };
  const interner = new ValueInterner();
  const useCounts = new Int32Array(sortedIndexes.length);
  const sharedIds: number[] = [];
  const firstPositions = new Int32List();
  const patchIds = sortedIndexes.map((_, position) => {
    const id = interner.intern(getPatch(position));
    if (id === firstPositions.length) firstPositions.push(position);
    const useCount = ++useCounts[id];
    const getSavedBytes = (count: number) =>
      count * (patch.length - 1) - patch.length - OFFSET_BYTES;
    if (getSavedBytes(useCount) > 0 && getSavedBytes(useCount - 1) <= 0) sharedIds.push(id);
    return id;
  });

  const data = new ByteList();
  const patchNumbers = new Int32Array(firstPositions.length);
  const patchOffsets = sharedIds
    .sort((left, right) => useCounts[right] - useCounts[left])
    .map((id, index) => {
      const offset = data.length;
      patchNumbers[id] = index + 1;
      data.pushAll(getPatch(firstPositions.get(id)));
      return offset;
    });
  const blockOffsets: number[] = [];
  patchIds.forEach((id, position) => {
    if (position % BLOCK_SIZE === 0) blockOffsets.push(data.length);
    data.pushVarint(patchNumbers[id]);
    if (patchNumbers[id] === 0) data.pushAll(getPatch(position));
  });
  return { blockOffsets, patchOffsets, data: data.toView() };
}

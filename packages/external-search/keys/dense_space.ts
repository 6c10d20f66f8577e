// Delayed duplicate detection over segments of dense keys, each merged in a bitmap.
import type { DensePacking, KeyBuffer, PackedProblem } from "@breadthwise/core-search";
import {
  type BatchVisitor,
  type Block,
  type BlockWriter,
  createGoalTest,
  createKeyBuffer,
  createKeyRangeError,
  type ExpandTask,
  type FileStore,
  groupBlocks,
  type Key,
  KeySpace,
  type MergeTask,
  type PartitionBuffers,
  type PartitionRange,
  type RecordRules,
  SAMPLE_COUNT,
  type TaskResult,
  validateKey,
} from "@breadthwise/core-search/partitioned";
import {
  BITMAP_ENCODING,
  countBlockKeys,
  SegmentBitmap,
  visitBlockKeys,
} from "./segment_bitmap.ts";

/** Larger key spaces are hashed: a segment's offsets would pass 2^30. */
export const MAX_DENSE_KEY_COUNT: number = 2 ** 46;

/** The bitmap of a segment of 2^24 keys takes 2 MiB, about an L2 cache. */
const CACHED_SEGMENT_BITS = 24;
const MIN_SEGMENT_BITS = 5;
/** A key space has about 2^6 to 2^16 segments. */
const MIN_PARTITION_BITS = 6;
const MAX_PARTITION_BITS = 16;
const KEY_BATCH_LENGTH = 1024;
/** The bitmap's flags and blocks, and the smallest write buffers. */
const EXTRA_WORKSPACE_BYTES = 2 ** 21;

/** Returns the number of keys in each segment of `size` keys. It is part of the work directory's format. */
function getSegmentSize(size: number): number {
  const keyBits = (size - 1).toString(2).length;
  const cachedBits = Math.min(keyBits - MIN_PARTITION_BITS, CACHED_SEGMENT_BITS);
  return 2 ** Math.max(MIN_SEGMENT_BITS, cachedBits, keyBits - MAX_PARTITION_BITS);
}

/** Returns the smallest workspace for `size` dense keys. */
export function getDenseWorkspaceBytes(size: number): number {
  return getSegmentSize(size) / 8 + EXTRA_WORKSPACE_BYTES;
}

function createDenseRules<State>(
  problem: PackedProblem<State>,
  packing: DensePacking<State>,
): RecordRules<State> {
  const decode = (keys: KeyBuffer, from: number) => packing.decode(keys[from]);
  return {
    width: 1,
    createBuffer: (length) => createKeyBuffer(packing.size, length),
    encode: (state) => [validateKey(packing.encode(state), packing.size)],
    decode,
    children: (keys, from, out, at) => packing.children(keys[from], out, at),
    parents: packing.parents && ((keys, from, out, at) => packing.parents!(keys[from], out, at)),
    isGoal: createGoalTest(problem, decode, (keys, from) => packing.isGoal!(keys[from])),
  };
}

/**
 * Partitions dense keys by range. Children in their parent's segment are deduplicated in its bitmap
 * at once; the others are written as lists of offsets.
 */
export class DenseSpace<State> extends KeySpace<State> {
  readonly #size: number;
  readonly #segmentSize: number;
  readonly #keys: KeyBuffer;
  #bitmap: SegmentBitmap | undefined;

  constructor(problem: PackedProblem<State>, packing: DensePacking<State>, store: FileStore) {
    super(createDenseRules(problem, packing), store);
    this.#size = packing.size;
    this.#segmentSize = getSegmentSize(packing.size);
    this.#keys = this.rules.createBuffer(KEY_BATCH_LENGTH);
  }

  getPartitionCount(): number {
    return Math.ceil(this.#size / this.#segmentSize);
  }

  protected getPartition([key]: Key): number {
    return Math.floor(key / this.#segmentSize);
  }

  protected visitBlock(block: Block, visit: BatchVisitor<KeyBuffer>): void {
    const base = block.partition * this.#segmentSize;
    visitBlockKeys(this.reader.readBlock(block), base, this.#keys, visit);
  }

  protected expand(task: ExpandTask, writer: BlockWriter): void {
    const { range, workspaceBytes } = task;
    const bitmap = this.#getEmptyBitmap();
    const bufferBytes = Math.max(workspaceBytes - this.#segmentSize / 8, workspaceBytes / 8);
    const buffers = this.createBuffers(task, writer, bufferBytes);
    writer.keyCount += this.#distribute(
      this.toBuffer(task.roots.flat()),
      task.roots.length,
      buffers,
      range,
    );
    const segments = Map.groupBy(
      this.reader.listBlocks(task.frontier),
      ({ partition }) => partition,
    );
    for (const [partition, blocks] of segments) {
      const base = partition * this.#segmentSize;
      const isInRange = partition >= range.from && partition < range.to;
      const localCount = isInRange ? Math.min(this.#segmentSize, this.#size - base) : 0;
      const addChildren = (keys: KeyBuffer, length: number) => {
        const otherCount = bitmap.addLocalKeys(keys, length, base, localCount);
        writer.keyCount += length - otherCount + this.#distribute(keys, otherCount, buffers, range);
      };
      bitmap.expectWords(blocks.reduce((sum, { wordCount }) => sum + wordCount, 0));
      for (const block of blocks) this.expandBlock(task, block, addChildren);
      bitmap.drain((words, wordCount) =>
        writer.writeBlock(partition, words, 0, wordCount, BITMAP_ENCODING),
      );
    }
    buffers.flush();
  }

  protected merge(task: MergeTask, writer: BlockWriter): TaskResult {
    const { reader } = this;
    const { range } = task;
    const bitmap = this.#getEmptyBitmap();
    const [children, excluded, opposite] = [task.children, task.excluded, task.opposite].map(
      (files) => groupBlocks(reader.listBlocks(files, range), range),
    );
    const samples: Key[] = [];
    let match = Infinity;
    const inspectKeys = (keys: KeyBuffer, length: number) => {
      for (let index = 0; index < length; index++) {
        if (samples.length < SAMPLE_COUNT) samples.push([keys[index]]);
        else if (!task.testsGoal || match < Infinity) return;
        if (task.testsGoal && this.rules.isGoal(keys, index)) match = Math.min(match, keys[index]);
      }
    };
    for (const partition of [...children.keys()].sort((left, right) => left - right)) {
      const base = partition * this.#segmentSize;
      for (const block of children.get(partition)!) {
        if (block.encoding === BITMAP_ENCODING) bitmap.addBlock(reader.readBlock(block));
        else bitmap.addOffsets(reader.readBlock(block), block.wordCount);
      }
      for (const block of excluded.get(partition) ?? [])
        bitmap.removeBlock(reader.readBlock(block));
      for (const block of opposite.get(partition) ?? []) {
        const offset = bitmap.findCommonOffset(reader.readBlock(block));
        if (offset >= 0) match = Math.min(match, base + offset);
      }
      for (const witness of task.witnesses)
        if (this.getPartition(witness) === partition && bitmap.has(witness[0] - base))
          throw this.createRepeatError(witness, task.depth);
      bitmap.drain((words, wordCount) => {
        writer.keyCount += countBlockKeys(words);
        writer.writeBlock(partition, words, 0, wordCount, BITMAP_ENCODING);
        if (task.testsGoal || samples.length < SAMPLE_COUNT)
          visitBlockKeys(words, base, this.#keys, inspectKeys);
      });
    }
    return { samples, match: match < Infinity ? [match] : undefined };
  }

  /** A task that failed may have left keys in the bitmap. */
  #getEmptyBitmap(): SegmentBitmap {
    this.#bitmap?.drain(() => {});
    return (this.#bitmap ??= new SegmentBitmap(this.#segmentSize));
  }

  /** Appends each key's offset to its segment's buffer. Returns how many were in `range`. */
  #distribute(
    keys: KeyBuffer,
    length: number,
    buffers: PartitionBuffers,
    range: PartitionRange,
  ): number {
    const { cursors, ends } = buffers;
    const { from, to } = range;
    const size = this.#size;
    const segmentSize = this.#segmentSize;
    const inverseSegmentSize = 1 / segmentSize;
    let count = 0;
    for (let index = 0; index < length; index++) {
      const key = keys[index];
      if (!(key >= 0 && key < size)) throw createKeyRangeError(key, size);
      const partition = (key * inverseSegmentSize) | 0;
      if (partition < from || partition >= to) continue;
      let at = cursors[partition];
      if (at === ends[partition]) at = buffers.renew(partition, 1);
      buffers.words[at] = key - partition * segmentSize;
      cursors[partition] = at + 1;
      count++;
    }
    return count;
  }
}

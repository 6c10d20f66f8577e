// Hash-based delayed duplicate detection (Korf, 2004).
import { AllocationError } from "../../model/memory.ts";
import { type Block, type BlockWriter, groupBlocks } from "./block_file.ts";
import { type BatchVisitor, KeySpace, SAMPLE_COUNT } from "./key_space.ts";
import type { PartitionBuffers } from "./partition_buffers.ts";
import { RecordTable } from "./record_table.ts";
import * as records from "./records.ts";
import type { ExpandTask, Key, MergeTask, PartitionRange, TaskResult } from "./tasks.ts";

// An imported binding is read from its module on every use; a local constant is folded.
const { compareKeys, copyWords, getHighBits, getRecordLength, hashKey, PARTITION_SEED } = records;

/** A partition with this many words of children has a table that fits in the L2 cache. */
const TARGET_PARTITION_WORDS = 2 ** 15;
/** More write buffers than this thrash the cache, so they are used only where a table would not fit in memory. */
const MAX_CACHED_PARTITION_COUNT = 2 ** 10;
const MAX_PARTITION_COUNT = 2 ** 16;
/** The smallest write buffer that a partition is planned to have. */
const MIN_BUFFER_BYTES = 2 ** 12;
const LAYER_BLOCK_WORDS = 2 ** 14;
const MAX_HASH_BITS = 31;

/** The keys whose partition hash starts with the `bitCount` bits of `prefix`. */
interface HashRange {
  readonly prefix: number;
  readonly bitCount: number;
}

/** The state of one merge task. */
interface Merge {
  readonly task: MergeTask;
  readonly writer: BlockWriter;
  readonly table: RecordTable;
  readonly samples: Key[];
  match: Key | undefined;
}

/** The blocks of one partition. */
type MergeInput = Record<"children" | "excluded" | "opposite", readonly Block[]>;

function getBitCount(partitionCount: number): number {
  return 31 - Math.clz32(partitionCount);
}

/** Partitions records by the high bits of a hash, and deduplicates each partition in a hash table. */
export class HashedSpace<State> extends KeySpace<State, Int32Array> {
  getPartitionCount(wordCount: number, workspaceBytes: number, minCount: number): number {
    const cachedCount = Math.min(wordCount / TARGET_PARTITION_WORDS, MAX_CACHED_PARTITION_COUNT);
    const requiredCount = (16 * wordCount) / workspaceBytes;
    const maxCount = Math.min(Math.max(workspaceBytes / MIN_BUFFER_BYTES, 4), MAX_PARTITION_COUNT);
    const bitCount = Math.ceil(Math.log2(Math.max(cachedCount, requiredCount, minCount)));
    return 2 ** Math.min(bitCount, Math.floor(Math.log2(maxCount)));
  }

  protected getPartition(key: Key, partitionCount: number): number {
    const hash = hashKey(this.toBuffer(key), 0, this.rules.width, PARTITION_SEED);
    return getHighBits(hash, getBitCount(partitionCount));
  }

  protected visitBlock(block: Block, visit: BatchVisitor<Int32Array>): void {
    visit(this.reader.readBlock(block), block.wordCount);
  }

  protected expand(task: ExpandTask, writer: BlockWriter): void {
    const buffers = this.createBuffers(task, writer, task.workspaceBytes);
    const distribute = (keys: Int32Array, length: number) => {
      writer.keyCount += this.#distribute(keys, length, buffers, task.range);
    };
    for (const root of task.roots) distribute(this.toBuffer(root), root.length);
    for (const block of this.reader.listBlocks(task.frontier))
      this.expandBlock(task, block, distribute);
    buffers.flush();
  }

  protected merge(task: MergeTask, writer: BlockWriter): TaskResult {
    const { range } = task;
    const [children, excluded, opposite] = [task.children, task.excluded, task.opposite].map(
      (files) => groupBlocks(this.reader.listBlocks(files, range), range),
    );
    const table = new RecordTable(this.getWorkspace(task.workspaceBytes), this.rules.width);
    const merge: Merge = { task, writer, table, samples: [], match: undefined };
    for (const [prefix, blocks] of children) {
      const input = {
        children: blocks,
        excluded: excluded.get(prefix) ?? [],
        opposite: opposite.get(prefix) ?? [],
      };
      this.#mergeRange(merge, input, { prefix, bitCount: getBitCount(range.partitionCount) });
    }
    return { samples: merge.samples, match: merge.match };
  }

  /** Appends each record to its partition's buffer. Returns how many were in `range`. */
  #distribute(
    keys: Int32Array,
    length: number,
    buffers: PartitionBuffers,
    range: PartitionRange,
  ): number {
    const { width } = this.rules;
    const { cursors, ends } = buffers;
    const { from: firstPartition, to: endPartition } = range;
    const bitCount = getBitCount(range.partitionCount);
    let count = 0;
    for (let from = 0, recordLength = 0; from < length; from += recordLength) {
      recordLength = getRecordLength(keys, from, width);
      const partition = getHighBits(hashKey(keys, from, width, PARTITION_SEED), bitCount);
      if (partition < firstPartition || partition >= endPartition) continue;
      let at = cursors[partition];
      if (at + recordLength > ends[partition]) at = buffers.renew(partition, recordLength);
      copyWords(keys, from, buffers.words, at, recordLength);
      cursors[partition] = at + recordLength;
      count++;
    }
    return count;
  }

  /** Merges the keys of `hashRange`, in halves if they do not fit in the table. */
  #mergeRange(merge: Merge, input: MergeInput, hashRange: HashRange): void {
    const { task, table } = merge;
    const { prefix, bitCount } = hashRange;
    let maxCount = 0;
    for (const { wordCount } of input.children) maxCount += wordCount / (this.rules.width || 2);
    table.reset(maxCount);
    if (!input.children.every((block) => table.insertAll(...this.#readRange(block, hashRange)))) {
      if (bitCount === MAX_HASH_BITS)
        throw new AllocationError("Cannot merge: a state exceeds maxBytes", { limit: "maxBytes" });
      for (const bit of [0, 1])
        this.#mergeRange(merge, input, { prefix: 2 * prefix + bit, bitCount: bitCount + 1 });
      return;
    }
    for (const block of input.excluded) table.removeAll(...this.#readRange(block, hashRange));
    for (const block of input.opposite)
      this.#findMeetings(merge, ...this.#readRange(block, hashRange));
    for (const witness of task.witnesses)
      if (table.find(this.toBuffer(witness), 0) >= 0)
        throw this.createRepeatError(witness, task.depth);
    this.#writeTable(merge, prefix >>> (bitCount - getBitCount(task.range.partitionCount)));
  }

  /** Reads a block, and compacts its records to those in a hash range. */
  #readRange(block: Block, { prefix, bitCount }: HashRange): [words: Int32Array, length: number] {
    const words = this.reader.readBlock(block);
    const { wordCount } = block;
    if (getBitCount(block.file.partitionCount) >= bitCount) return [words, wordCount];
    const { width } = this.rules;
    let length = 0;
    for (let from = 0, recordLength = 0; from < wordCount; from += recordLength) {
      recordLength = getRecordLength(words, from, width);
      const difference =
        getHighBits(hashKey(words, from, width, PARTITION_SEED), bitCount) ^ prefix;
      copyWords(words, from, words, length, recordLength);
      // A branch on `difference === 0` would be mispredicted half of the time.
      length += recordLength & ((difference - 1) >> 31);
    }
    return [words, length];
  }

  #findMeetings(merge: Merge, words: Int32Array, length: number): void {
    for (let from = 0; from < length; from += getRecordLength(words, from, this.rules.width)) {
      const offset = merge.table.find(words, from);
      if (offset >= 0) this.#addMatch(merge, offset);
    }
  }

  #addMatch(merge: Merge, offset: number): void {
    const key = this.readKey(merge.table.words, offset);
    if (!merge.match || this.compare(key, merge.match) < 0) merge.match = key;
  }

  /** Compacts the table's records, and writes them as blocks of `partition`. */
  #writeTable(merge: Merge, partition: number): void {
    const { writer, table, samples, task } = merge;
    const { words, removed, length: tableLength } = table;
    const { width } = this.rules;
    let length = 0;
    for (let from = 0, recordLength = 0; from < tableLength; from += recordLength) {
      recordLength = getRecordLength(words, from, width);
      copyWords(words, from, words, length, recordLength);
      length += recordLength & (removed[from] - 1);
    }
    let maxSample = samples.length === SAMPLE_COUNT ? this.toBuffer(samples.at(-1)!) : undefined;
    const maxFirstWord = maxSample?.[0] ?? 2 ** 31 - 1;
    let count = 0;
    for (let from = 0; from < length;) {
      const start = from;
      const end = Math.min(from + LAYER_BLOCK_WORDS, length);
      for (; from < end; from += getRecordLength(words, from, width), count++) {
        if (task.testsGoal && this.rules.isGoal(words, from)) this.#addMatch(merge, from);
        if (width > 0 && words[from] > maxFirstWord) continue;
        if (maxSample && compareKeys(words, from, maxSample, 0, width) > 0) continue;
        samples.push(this.readKey(words, from));
        samples.sort(this.compare).splice(SAMPLE_COUNT);
        if (samples.length === SAMPLE_COUNT) maxSample = this.toBuffer(samples.at(-1)!);
      }
      writer.writeBlock(partition, words, start, from);
    }
    writer.keyCount += count;
  }
}

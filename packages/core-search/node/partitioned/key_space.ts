import { hash } from "node:crypto";
import { createEndIndexError } from "../../encoding/packed_keys.ts";
import { formatValue } from "../../model/format_value.ts";
import { InputError } from "../../model/input_error.ts";
import { allocateWords } from "../../model/memory.ts";
import { describeMissingEdge } from "../../model/model_errors.ts";
import type { KeyBuffer } from "../../model/problem.ts";
import { type Block, BlockReader, BlockWriter } from "./block_file.ts";
import type { FileStore } from "./file_store.ts";
import { PartitionBuffers } from "./partition_buffers.ts";
import { type Moves, NeighborBuffer, type RecordRules } from "./record_rules.ts";
import { compareKeys, getRecordLength } from "./records.ts";
import {
  type BlockFile,
  type ExpandTask,
  type FindParentTask,
  type Key,
  type MergeTask,
  type PartitionRange,
  selectFiles,
  type Task,
  type TaskResult,
  type TaskRunner,
} from "./tasks.ts";

/** The number of a layer's lowest keys that are reported. */
export const SAMPLE_COUNT = 5;
/** Children are generated, then distributed, in batches of about this many words. */
const BATCH_WORDS = 1024;
const MAX_AUDITED_NEIGHBORS = 16;

/** Receives records, in `keys` up to `length`. */
export type BatchVisitor<Keys> = (keys: Keys, length: number) => void;

/** Runs tasks. A subclass defines how keys are partitioned, stored and deduplicated. */
export abstract class KeySpace<State, Keys extends KeyBuffer = KeyBuffer> implements TaskRunner {
  readonly rules: RecordRules<State, Keys>;
  protected readonly reader: BlockReader;
  readonly #store: FileStore;
  readonly #batch: NeighborBuffer<Keys>;
  readonly #neighbors: NeighborBuffer<Keys>;
  #workspace: Int32Array = new Int32Array(0);
  #auditCountdown = 0;

  constructor(rules: RecordRules<State, Keys>, store: FileStore) {
    this.rules = rules;
    this.#store = store;
    this.reader = new BlockReader(store);
    this.#batch = new NeighborBuffer(rules, 2 * BATCH_WORDS);
    this.#neighbors = new NeighborBuffer(rules, BATCH_WORDS);
  }

  /** Returns the number of partitions for about `wordCount` words of children: `minCount` or more, if there is a choice. */
  abstract getPartitionCount(wordCount: number, workspaceBytes: number, minCount: number): number;
  protected abstract getPartition(key: Key, partitionCount: number): number;
  /** Passes the records of a layer's block to `visit`. */
  protected abstract visitBlock(block: Block, visit: BatchVisitor<Keys>): void;
  protected abstract expand(task: ExpandTask, writer: BlockWriter): void;
  protected abstract merge(task: MergeTask, writer: BlockWriter): TaskResult;

  runTask(task: Task, maxOutputBytes: number): TaskResult {
    try {
      if (task.type === "find-parent") return { match: this.#findParent(task) };
      const digest = hash("sha256", JSON.stringify(task)).slice(0, 16);
      const name = `${task.side}-${task.depth}-${digest}.${task.type === "merge" ? "keys" : "children"}`;
      using writer = new BlockWriter(this.#store.createWriter(name), task.range, maxOutputBytes);
      if (task.type === "merge") return { ...this.merge(task, writer), file: writer.commit(true) };
      this.#auditCountdown = 0;
      this.expand(task, writer);
      // Children are not durable, because an interrupted layer is expanded again.
      return { file: writer.commit(false), binWordCounts: writer.binWordCounts };
    } finally {
      this.#store.closeFiles();
    }
  }

  readonly compare = (left: Key, right: Key): number =>
    compareKeys(left, 0, right, 0, this.rules.width);

  decode(key: Key): State {
    return this.rules.decode(this.toBuffer(key), 0);
  }

  /** Returns the children of `key`, or its parents, which without a `parents` rule are the same. */
  listNeighbors(key: Key, isBackward: boolean): Key[] {
    const end = this.#neighbors.append(this.#getMoves(isBackward), this.toBuffer(key), 0, 0);
    const neighbors = [];
    for (let from = 0; from < end; from += neighbors.at(-1)!.length)
      neighbors.push(this.readKey(this.#neighbors.keys, from));
    return neighbors;
  }

  /** Returns the stored record that has the key of `key`, if it is in the layer of `files`. */
  findKey(files: readonly BlockFile[], key: Key): Key | undefined {
    const { width } = this.rules;
    const [{ partitionCount }] = files;
    const from = this.getPartition(key, partitionCount);
    const range: PartitionRange = { partitionCount, from, to: from + 1 };
    const target = this.toBuffer(key);
    return this.#findLowest(
      this.reader.listBlocks(selectFiles(files, range), range),
      (keys, at) => compareKeys(keys, at, target, 0, width) === 0,
    );
  }

  protected toBuffer(key: Key): Keys {
    const keys = this.rules.createBuffer(key.length);
    keys.set(key);
    return keys;
  }

  protected readKey(keys: Keys, from: number): Key {
    const key = new Array<number>(getRecordLength(keys, from, this.rules.width));
    for (let index = 0; index < key.length; index++) key[index] = keys[from + index];
    return key;
  }

  /** Returns `byteLength` bytes with undefined content. Every task of a thread uses the same ones. */
  protected getWorkspace(byteLength: number): Int32Array {
    const wordCount = Math.floor(byteLength / 4);
    if (this.#workspace.length !== wordCount) this.#workspace = allocateWords(wordCount);
    return this.#workspace;
  }

  protected createBuffers(
    task: ExpandTask,
    writer: BlockWriter,
    byteLength: number,
  ): PartitionBuffers {
    return new PartitionBuffers(writer, this.getWorkspace(byteLength), task.range.partitionCount);
  }

  /** Passes the neighbors of the records in `block` to `visit`, in batches. */
  protected expandBlock(task: ExpandTask, block: Block, visit: BatchVisitor<Keys>): void {
    this.visitBlock(block, (keys, length) => {
      if (task.auditInterval > 0) this.#auditRecords(task, keys, length);
      this.#expandRecords(task, keys, length, visit);
    });
  }

  /** Creates the error for a key of an earlier layer that a merge has found to be new. */
  protected createRepeatError(key: Key, depth: number): InputError {
    return new InputError(
      `Cannot search: reversible is true, but ${formatValue(this.decode(key))} is reached again at depth ${depth}, by a move that cannot be undone`,
    );
  }

  #getMoves(isBackward: boolean): Moves<Keys> {
    return (isBackward && this.rules.parents) || this.rules.children;
  }

  #expandRecords(task: ExpandTask, keys: Keys, length: number, visit: BatchVisitor<Keys>): void {
    const { width } = this.rules;
    const batch = this.#batch;
    const moves = this.#getMoves(task.side === "backward");
    for (let from = 0; from < length;) {
      let at = 0;
      for (; from < length && at < BATCH_WORDS; from += getRecordLength(keys, from, width)) {
        const end = batch.append(moves, keys, from, at);
        if (end === at && task.requiresNeighbor) throw this.#createDeadEndError(keys, from);
        at = end;
      }
      if (at % (width || 1) !== 0) throw createEndIndexError(at);
      visit(batch.keys, at);
    }
  }

  #createDeadEndError(keys: Keys, from: number): InputError {
    const state = formatValue(this.rules.decode(keys, from));
    return new InputError(
      `Cannot search: reversible is true, but ${state} has no children, so the move to it cannot be undone`,
    );
  }

  /** Audits one record in `auditInterval`. */
  #auditRecords({ auditInterval, side }: ExpandTask, keys: Keys, length: number): void {
    const { width } = this.rules;
    if (width > 0) {
      let from = this.#auditCountdown;
      for (; from < length; from += auditInterval * width)
        this.#audit(this.readKey(keys, from), side === "backward");
      this.#auditCountdown = from - length;
      return;
    }
    for (let from = 0; from < length; from += getRecordLength(keys, from, width)) {
      if (this.#auditCountdown-- > 0) continue;
      this.#audit(this.readKey(keys, from), side === "backward");
      this.#auditCountdown = auditInterval - 1;
    }
  }

  /** Checks that the neighbors of `key` have it as a neighbor in the other direction. */
  #audit(key: Key, isBackward: boolean): void {
    const neighbors = this.listNeighbors(key, isBackward);
    const stride = Math.ceil(neighbors.length / MAX_AUDITED_NEIGHBORS);
    const target = this.toBuffer(key);
    for (let index = 0; index < neighbors.length; index += stride) {
      const neighbor = neighbors[index];
      if (this.compare(neighbor, key) === 0) continue;
      if (this.#hasNeighbor(this.toBuffer(neighbor), 0, target, !isBackward)) continue;
      const edge = { hasParents: this.rules.parents !== undefined, isParent: isBackward };
      throw new InputError(
        `Cannot search: ${describeMissingEdge(this.decode(key), this.decode(neighbor), edge)}`,
      );
    }
  }

  #hasNeighbor(source: Keys, from: number, target: Keys, isBackward: boolean): boolean {
    const { width } = this.rules;
    const end = this.#neighbors.append(this.#getMoves(isBackward), source, from, 0);
    const { keys } = this.#neighbors;
    for (let at = 0; at < end; at += getRecordLength(keys, at, width))
      if (compareKeys(keys, at, target, 0, width) === 0) return true;
    return false;
  }

  #findParent({ files, child }: FindParentTask): Key | undefined {
    const target = this.toBuffer(child);
    return this.#findLowest(this.reader.listBlocks(files), (keys, from) =>
      this.#hasNeighbor(keys, from, target, false),
    );
  }

  #findLowest(blocks: Block[], isMatch: (keys: Keys, from: number) => boolean): Key | undefined {
    const { width } = this.rules;
    let lowest: Key | undefined;
    const visit = (keys: Keys, length: number) => {
      for (let from = 0; from < length; from += getRecordLength(keys, from, width)) {
        if (!isMatch(keys, from)) continue;
        const key = this.readKey(keys, from);
        if (!lowest || this.compare(key, lowest) < 0) lowest = key;
      }
    };
    for (const block of blocks) this.visitBlock(block, visit);
    return lowest;
  }
}

/*
 * A block file is a sequence of 32-bit words: blocks, then an index with an entry for each.
 *
 *     | block | block | … | partition, encoding, word count, CRC-32 | … |
 *
 * The number of blocks and the CRC-32 of the index are in the file's `BlockFile`.
 */
import { crc32 } from "node:zlib";
import { growArray } from "../../model/memory.ts";
import { type FileStore, type FileWriter, StorageFullError } from "./file_store.ts";
import { type BlockFile, getBinWidth, type PartitionRange, scaleRange } from "./tasks.ts";

const ENTRY_WORDS = 4;
const WRITE_BUFFER_WORDS = 2 ** 16;

/** A thread writes one file at a time, so its writers share a buffer. */
const writeBuffer = new Int32Array(WRITE_BUFFER_WORDS);

/** The location of a block. */
export interface Block {
  readonly file: BlockFile;
  readonly partition: number;
  /** 0 for a list of records. A key space may define others. */
  readonly encoding: number;
  readonly position: number;
  readonly wordCount: number;
  readonly checksum: number;
}

function toBytes(words: Int32Array, from: number, to: number): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset + 4 * from, 4 * (to - from));
}

/** Writes one block file. */
export class BlockWriter implements Disposable {
  keyCount = 0;
  readonly binWordCounts: number[];
  readonly #file: FileWriter;
  readonly #range: PartitionRange;
  #remainingBytes: number;
  #bufferLength = 0;
  #index: Int32Array = new Int32Array(16);
  #indexLength = 0;

  constructor(file: FileWriter, range: PartitionRange, maxBytes: number) {
    this.#file = file;
    this.#range = range;
    this.#remainingBytes = maxBytes;
    const binCount = Math.ceil(range.partitionCount / getBinWidth(range.partitionCount));
    this.binWordCounts = new Array<number>(binCount).fill(0);
  }

  /** Appends the words from `from` up to `to` as a block of `partition`. */
  writeBlock(
    partition: number,
    words: Int32Array,
    from: number,
    to: number,
    encoding: number = 0,
  ): void {
    const wordCount = to - from;
    if (wordCount === 0) return;
    this.#remainingBytes -= 4 * (wordCount + ENTRY_WORDS);
    if (this.#remainingBytes < 0) throw new StorageFullError("limit");
    const bytes = toBytes(words, from, to);
    const at = this.#indexLength;
    if (at === this.#index.length) this.#index = growArray(this.#index, at, at + ENTRY_WORDS);
    this.#index.set([partition, encoding, wordCount, crc32(bytes)], at);
    this.#indexLength += ENTRY_WORDS;
    this.binWordCounts[Math.floor(partition / getBinWidth(this.#range.partitionCount))] +=
      wordCount;
    if (this.#bufferLength + wordCount > WRITE_BUFFER_WORDS) this.#flush();
    if (wordCount > WRITE_BUFFER_WORDS) return this.#file.write(bytes);
    writeBuffer.set(words.subarray(from, to), this.#bufferLength);
    this.#bufferLength += wordCount;
  }

  /** Publishes the file. Returns undefined, and publishes nothing, if it has no blocks. */
  commit(isDurable: boolean): BlockFile | undefined {
    if (this.#indexLength === 0) return undefined;
    const index = toBytes(this.#index, 0, this.#indexLength);
    this.#flush();
    this.#file.write(index);
    return {
      ...this.#file.commit(isDurable),
      ...this.#range,
      keyCount: this.keyCount,
      blockCount: this.#indexLength / ENTRY_WORDS,
      checksum: crc32(index),
    };
  }

  [Symbol.dispose](): void {
    this.#file[Symbol.dispose]();
  }

  #flush(): void {
    this.#file.write(toBytes(writeBuffer, 0, this.#bufferLength));
    this.#bufferLength = 0;
  }
}

/** Reads blocks and verifies their checksums. */
export class BlockReader {
  readonly #store: FileStore;
  #words: Int32Array = new Int32Array(16);

  constructor(store: FileStore) {
    this.#store = store;
  }

  /** Lists the blocks of `files` that may have keys in `range`, in the order of the files. */
  listBlocks(files: readonly BlockFile[], range?: PartitionRange): Block[] {
    const blocks: Block[] = [];
    for (const file of files) {
      const { from, to } = range ? scaleRange(range, file.partitionCount) : file;
      const indexLength = ENTRY_WORDS * file.blockCount;
      const indexPosition = file.byteLength - 4 * indexLength;
      const index = this.#read(file, indexPosition, indexLength, file.checksum);
      for (let at = 0, position = 0; at < indexLength; at += ENTRY_WORDS) {
        const partition = index[at];
        const wordCount = index[at + 2];
        if (partition >= from && partition < to) {
          const checksum = index[at + 3] >>> 0;
          blocks.push({ file, partition, encoding: index[at + 1], position, wordCount, checksum });
        }
        position += 4 * wordCount;
      }
    }
    return blocks;
  }

  /** Returns a buffer that starts with the block's words, and is valid until the next read. */
  readBlock({ file, position, wordCount, checksum }: Block): Int32Array {
    return this.#read(file, position, wordCount, checksum);
  }

  #read(file: BlockFile, position: number, wordCount: number, checksum: number): Int32Array {
    if (wordCount > this.#words.length) this.#words = growArray(this.#words, 0, wordCount);
    const bytes = toBytes(this.#words, 0, wordCount);
    this.#store.read(file, bytes, position);
    if (crc32(bytes) === checksum) return this.#words;
    throw this.#store.createDamageError(file, `the block at byte ${position} fails its checksum`);
  }
}

/** Groups `blocks` by the partitions of `range`. A block of a coarser file is in several groups. */
export function groupBlocks(blocks: readonly Block[], range: PartitionRange): Map<number, Block[]> {
  const groups = new Map<number, Block[]>();
  for (const block of blocks) {
    const { partition, file } = block;
    const { from, to } = scaleRange(
      { partitionCount: file.partitionCount, from: partition, to: partition + 1 },
      range.partitionCount,
    );
    for (let index = Math.max(from, range.from); index < Math.min(to, range.to); index++)
      groups.getOrInsert(index, []).push(block);
  }
  return groups;
}

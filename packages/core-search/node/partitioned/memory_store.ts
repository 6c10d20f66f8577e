import { allocateWords } from "../../model/memory.ts";
import {
  type FileStore,
  type FileWriter,
  StorageFullError,
  type StoredFile,
} from "./file_store.ts";

const PAGE_BYTES = 2 ** 14;
/** Indexes into `SharedPages.counters`. */
const FRESH_PAGE_COUNT = 0;
const REUSED_PAGE_COUNT = 1;
const FREED_PAGE_COUNT = 2;

/** The memory of a {@linkcode MemoryStore}, which threads share. A file is a linked list of pages. */
export interface SharedPages {
  readonly bytes: Uint8Array;
  readonly nextPages: Int32Array;
  /** A ring buffer of pages, from the reused count up to the freed count. */
  readonly freePages: Int32Array;
  readonly counters: BigInt64Array;
}

/** Reserves `byteLength` bytes. The operating system commits a page when it is first written. */
export function createSharedPages(byteLength: number): SharedPages {
  const pageCount = Math.max(1, Math.floor(byteLength / PAGE_BYTES));
  return {
    bytes: new Uint8Array(allocateWords((pageCount * PAGE_BYTES) / 4, true).buffer),
    nextPages: allocateWords(pageCount, true),
    freePages: allocateWords(pageCount, true),
    counters: new BigInt64Array(new SharedArrayBuffer(24)),
  };
}

/** Files in shared memory. Pages are reused at once, where separate buffers would wait for every thread's collector. */
export class MemoryStore implements FileStore {
  readonly #pages: SharedPages;
  readonly #pageLists = new Map<StoredFile, number[]>();

  constructor(pages: SharedPages) {
    this.#pages = pages;
  }

  createWriter(name: string): FileWriter {
    const { bytes, nextPages } = this.#pages;
    let firstPage = -1;
    let lastPage = -1;
    let byteLength = 0;
    return {
      write: (source) => {
        for (let from = 0; from < source.length;) {
          const offset = byteLength % PAGE_BYTES;
          if (offset === 0) {
            const page = this.#allocatePage();
            if (lastPage < 0) firstPage = page;
            else nextPages[lastPage] = page;
            lastPage = page;
          }
          const part = source.subarray(from, from + PAGE_BYTES - offset);
          bytes.set(part, lastPage * PAGE_BYTES + offset);
          from += part.length;
          byteLength += part.length;
        }
      },
      commit: () => ({ name, byteLength, firstPage }),
      // `retain` recovers the pages of a file that is not committed.
      [Symbol.dispose]() {},
    };
  }

  read(file: StoredFile, target: Uint8Array, position: number): void {
    const pages = this.#pageLists.getOrInsertComputed(file, () => this.#listPages(file));
    for (let at = 0; at < target.length;) {
      const offset = (position + at) % PAGE_BYTES;
      const from = pages[Math.floor((position + at) / PAGE_BYTES)] * PAGE_BYTES + offset;
      const length = Math.min(PAGE_BYTES - offset, target.length - at);
      target.set(this.#pages.bytes.subarray(from, from + length), at);
      at += length;
    }
  }

  closeFiles(): void {
    this.#pageLists.clear();
  }

  remove(file: StoredFile): void {
    for (const page of this.#listPages(file)) this.#freePage(page);
  }

  retain(files: readonly StoredFile[]): void {
    const { counters, nextPages } = this.#pages;
    const pageCount = Math.min(Number(counters[FRESH_PAGE_COUNT]), nextPages.length);
    const usedPages = new Set(files.flatMap((file) => this.#listPages(file)));
    counters.set([BigInt(pageCount), 0n, 0n]);
    for (let page = 0; page < pageCount; page++) if (!usedPages.has(page)) this.#freePage(page);
  }

  createDamageError({ name }: StoredFile, cause: string): Error {
    return new Error(`Cannot read ${name} from shared memory: ${cause}`);
  }

  #listPages({ firstPage, byteLength }: StoredFile): number[] {
    const pages = [];
    for (let page = firstPage!; pages.length * PAGE_BYTES < byteLength;) {
      pages.push(page);
      page = this.#pages.nextPages[page];
    }
    return pages;
  }

  #freePage(page: number): void {
    const { counters, freePages } = this.#pages;
    freePages[Number(counters[FREED_PAGE_COUNT]) % freePages.length] = page;
    Atomics.add(counters, FREED_PAGE_COUNT, 1n);
  }

  #allocatePage(): number {
    const { counters, freePages } = this.#pages;
    for (;;) {
      const index = Atomics.load(counters, REUSED_PAGE_COUNT);
      if (index === Atomics.load(counters, FREED_PAGE_COUNT)) break;
      const page = freePages[Number(index) % freePages.length];
      if (Atomics.compareExchange(counters, REUSED_PAGE_COUNT, index, index + 1n) === index)
        return page;
    }
    const page = Number(Atomics.add(counters, FRESH_PAGE_COUNT, 1n));
    if (page >= freePages.length) throw new StorageFullError("limit");
    return page;
  }
}

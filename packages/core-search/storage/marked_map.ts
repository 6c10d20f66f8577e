import type { KeyBatch } from "../encoding/key_batch.ts";
import type { Range } from "./queue.ts";

/** The id of no state. */
export const NONE = -1;

/** An index of the keys in a queue. It is the queue's only writer. */
export interface MarkedMap {
  readonly byteLength: number;
  /** Whether `rehashStep` has work that the next `add` would otherwise do all at once. */
  readonly needsRehash: boolean;
  /** After an `add` that met the opposite side: the meeting state's id on the side that grew. */
  readonly meetingId: number;

  /**
   * Enqueues the keys that are new to a side, in order, at least up to the first one that is in
   * `opposite`, the other side's frontier. Returns that key's id in `opposite`, or `NONE`.
   *
   * Earlier layers of the other side cannot hold a child: its parent would be marked there too.
   */
  add(batch: KeyBatch, isBackward: boolean, opposite: Range): number;
  /**
   * Writes the id of each key of `batch` to `ids`, after appending the new keys to the queue, without
   * parents. A map is filled by either this or `add`.
   */
  internAll(batch: KeyBatch, ids: Int32Array): void;
  /** Returns the id of the key at `index` in `batch`, or `NONE`. */
  find(batch: KeyBatch, index: number): number;
  /** Writes the id of each key of `batch`, or `NONE`, to `ids`. Faster than `find` for each. */
  findAll(batch: KeyBatch, ids: Int32Array): void;
  /** The bytes that the first `find` or `findAll` will allocate. */
  readonly pendingIndexBytes: number;
  /** Does a bounded part of a pending rehash. */
  rehashStep(): void;
}

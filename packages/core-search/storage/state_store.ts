import type { KeyBatch } from "../encoding/key_batch.ts";
import { AllocationError } from "../model/memory.ts";
import type { HeapMonitor } from "../runtime/heap_monitor.ts";
import type { SearchContext } from "../runtime/search_context.ts";
import { DenseMap } from "./dense_map.ts";
import { HashedMap } from "./hashed_map.ts";
import type { MarkedMap } from "./marked_map.ts";
import { PlainMap } from "./plain_map.ts";
import { Queue, type Range } from "./queue.ts";
import { StateObjectStore } from "./state_object_store.ts";

/** How a store represents its states. */
export interface StoreLayout {
  /** The words in a key, or 0 if that varies. */
  readonly width: number;
  /** The number of possible keys, to mark them in bitsets. */
  readonly denseSize?: number;
  /** Given for plain states, whose objects are held while they are queued. */
  readonly context?: Pick<SearchContext, "heap" | "maxBytes">;
}

function createMarkedMap(queue: Queue, denseSize: number | undefined): MarkedMap {
  try {
    if (denseSize) return new DenseMap(queue, denseSize);
  } catch (error) {
    // A hash table grows with the states, so it may still fit.
    if (!(error instanceof AllocationError)) throw error;
  }
  return new HashedMap(queue);
}

/** Deduplicates batches of keys, and queues the new ones. It calls none of a problem's rules. */
export class StateStore<State> {
  readonly queue: Queue;
  readonly markedMap: MarkedMap;
  readonly objects: StateObjectStore<State> | undefined;
  readonly #heap: HeapMonitor | undefined;

  /** With `source`, this store shares its keys and ids, and has only its objects to itself. */
  constructor({ width, denseSize, context }: StoreLayout, source?: StateStore<State>) {
    this.queue = source?.queue ?? new Queue(width);
    this.markedMap =
      source?.markedMap ??
      (context
        ? new PlainMap(this.queue, context.maxBytes)
        : createMarkedMap(this.queue, denseSize));
    this.objects = context && new StateObjectStore();
    this.#heap = context?.heap;
  }

  get byteLength(): number {
    const { objects } = this;
    const keyBytes = this.queue.byteLength + this.markedMap.byteLength;
    if (!objects) return keyBytes;
    return (
      keyBytes + Math.max(objects.byteLength, objects.hasOpaqueStates ? this.#heap!.growthBytes : 0)
    );
  }

  /** As {@linkcode MarkedMap.add}, for a batch of the children of `parentCount` states. */
  add(batch: KeyBatch, parentCount: number, isBackward: boolean, opposite: Range): number {
    const { queue, objects, markedMap } = this;
    const firstId = queue.count;
    queue.parents.setWindow(firstId, batch.parent, batch.parent + parentCount);
    const oppositeId = markedMap.add(batch, isBackward, opposite);
    if (objects) {
      objects.setAll(
        firstId,
        queue.count,
        batch.states as State[],
        (markedMap as PlainMap).newIndexes,
      );
    }
    return oppositeId;
  }
}

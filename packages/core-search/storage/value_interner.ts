import { KeyBatch } from "../encoding/key_batch.ts";
import { HashedMap } from "./hashed_map.ts";
import { KeyReader } from "../encoding/key_reader.ts";
import { KeyWriter } from "../encoding/key_writer.ts";
import { NONE } from "./marked_map.ts";
import { DEFAULT_MAX_BYTES } from "../model/memory.ts";
import { EMPTY_RANGE, Queue } from "./queue.ts";
import { Shapes } from "../encoding/shapes.ts";

/** Gives plain values consecutive ids, so that equal values have equal ids. */
export class ValueInterner {
  readonly queue: Queue = new Queue(0);
  readonly #markedMap = new HashedMap(this.queue);
  readonly #batch = new KeyBatch(DEFAULT_MAX_BYTES);
  readonly #shapes = new Shapes();
  readonly #writer = new KeyWriter(this.#batch, this.#shapes);

  intern(value: unknown): number {
    this.#batch.reset(0);
    this.#writer.append(value);
    const id = this.#markedMap.find(this.#batch, 0);
    if (id !== NONE) return id;
    this.#markedMap.add(this.#batch, false, EMPTY_RANGE);
    return this.queue.count - 1;
  }

  createCopy<Value>(value: Value): Value {
    const id = this.intern(value);
    return new KeyReader(
      this.queue.keys,
      this.queue.getOffset(id),
      this.#shapes,
    ).readValue() as Value;
  }
}

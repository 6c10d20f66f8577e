import { DEFAULT_MAX_BYTES } from "../model/memory.ts";
import { KeyBatch } from "./key_batch.ts";
import { KeyReader } from "./key_reader.ts";
import { KeyWriter } from "./key_writer.ts";

/** Encodes plain values so that equal values have equal words in any process. See tags.ts. */
export class CanonicalCodec {
  readonly #batch = new KeyBatch(DEFAULT_MAX_BYTES);
  readonly #writer = new KeyWriter(this.#batch);

  /** Returns a view that is valid until the next call. */
  encode(value: unknown): Int32Array {
    this.#batch.reset(0);
    this.#writer.append(value);
    return this.#batch.keys.subarray(0, this.#batch.length);
  }

  /** Builds a new value from the key at `words[from]`. */
  decode(words: Int32Array, from: number = 0): unknown {
    return new KeyReader(words, from).readValue();
  }
}

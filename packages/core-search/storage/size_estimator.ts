import { hasPrivateContent } from "../model/equal_content.ts";
import { canMeasureHeap } from "../runtime/heap_monitor.ts";

/** The sizes of V8's objects on a 64-bit system. */
const OBJECT_BYTES = 24;
const ARRAY_BYTES = 48;
const COLLECTION_BYTES = 160;
const FIELD_BYTES = 8;
const ENTRY_BYTES = 32;
/** The size assumed for an opaque object where the heap cannot be measured. */
const OPAQUE_BYTES = 2048;

/** Estimates the heap that states take. What a state shares with one estimated before is free. */
export class SizeEstimator {
  /** Whether a state has had a part of unknown size: an instance with private members, or a closure. */
  hasSeenOpaque = false;
  readonly #seen = new WeakSet<object>();
  #lastStrings = new Set<string>();

  estimateBytes(state: unknown): number {
    const strings = new Set<string>();
    const pending = [state];
    let byteLength = FIELD_BYTES;
    while (pending.length > 0) {
      const value = pending.pop();
      if (typeof value === "string") {
        strings.add(value);
        if (!this.#lastStrings.has(value)) byteLength += OBJECT_BYTES + value.length;
      } else if (typeof value === "bigint") {
        byteLength += OBJECT_BYTES + value.toString(16).length / 2;
      } else if (Object(value) === value && !this.#seen.has(value as object)) {
        this.#seen.add(value as object);
        byteLength += this.#estimateObject(value as object, pending);
      }
    }
    this.#lastStrings = strings;
    return byteLength;
  }

  /** Returns an object's own size, and appends its members to `pending`. */
  #estimateObject(object: object, pending: unknown[]): number {
    if (ArrayBuffer.isView(object) || object instanceof ArrayBuffer)
      return COLLECTION_BYTES + object.byteLength;
    const isCollection = object instanceof Set || object instanceof Map;
    const members = Array.isArray(object)
      ? object
      : isCollection
        ? [...object].flat(object instanceof Map ? 1 : 0)
        : Object.values(object);
    for (const member of members) if (typeof member !== "number") pending.push(member);
    if (isCollection) return COLLECTION_BYTES + ENTRY_BYTES * object.size;
    if (Array.isArray(object)) return ARRAY_BYTES + FIELD_BYTES * members.length;
    const isOpaque =
      typeof object === "function" || (object.constructor !== Object && hasPrivateContent(object));
    this.hasSeenOpaque ||= isOpaque;
    return (
      (isOpaque && !canMeasureHeap() ? OPAQUE_BYTES : OBJECT_BYTES) + FIELD_BYTES * members.length
    );
  }
}

import { InputError } from "../model/input_error.ts";
import { growArray } from "../model/memory.ts";
import type { KeyBatch } from "./key_batch.ts";
import type { Shapes } from "./shapes.ts";
import { sortCodes, sortEntries } from "./sorting.ts";
import * as tags from "./tags.ts";

// An imported binding is read from its module on every use; a local constant is folded.
const { SMALL_INTEGERS, INT24, FLOAT, STRING, ARRAY, FIRST_TUPLE, FIRST_SHAPE } = tags;

const SHORT_SHAPE_COUNT = 256 - FIRST_SHAPE;
const MAX_NESTING = 500;
/** The maximum bytes of a number, or of a tag with its counts; also covers a key's padding. */
const HEADROOM = 16;
/** From this length on, an ASCII string is copied by `TextEncoder`. */
const MIN_NATIVE_STRING_LENGTH = 24;

let textEncoder: InstanceType<typeof TextEncoder> | undefined;

function writeVarint(bytes: Uint8Array, offset: number, value: number): number {
  for (; value > 127; value >>>= 7) bytes[offset++] = value | 128;
  bytes[offset] = value;
  return offset + 1;
}

function createUnsupportedValueError(value: unknown): InputError {
  const kind = typeof value === "object" ? value?.constructor?.name || "object" : typeof value;
  return new InputError(
    `Cannot compare states: a ${kind} is not a plain value. Give the problem a key(state) that returns one`,
  );
}

function createNestingError(): InputError {
  return new InputError(
    `Cannot compare states: one contains itself, or nests more than ${MAX_NESTING} deep. Give the problem a key(state)`,
  );
}

/** Appends the keys of plain values to a batch. See tags.ts. Each `#write` method returns the offset after its last byte. */
export class KeyWriter {
  readonly #batch: KeyBatch;
  readonly #shapes: Shapes | undefined;
  #bytes: Uint8Array;
  #view: DataView;
  /** The last offset that has `HEADROOM` after it. */
  #maxOffset: number;
  #codes: Int32Array = new Int32Array(16);
  /** Cleared for the rest of a key once one pass has failed, so that nested objects are not retried at each level. */
  #triesOnePass = true;

  /** With `shapes`, keys are shorter, but valid only with those shapes. Without, they are canonical. */
  constructor(batch: KeyBatch, shapes?: Shapes) {
    this.#batch = batch;
    this.#shapes = shapes;
    this.#bytes = new Uint8Array(batch.keys.buffer);
    this.#view = new DataView(batch.keys.buffer);
    this.#maxOffset = this.#bytes.length - HEADROOM;
  }

  append(value: unknown): void {
    const batch = this.#batch;
    const offset = batch.length << 2;
    if (typeof value === "number" && (value << 8) >> 8 === value && this.#shapes !== undefined) {
      this.#reserve(offset);
      batch.keys[batch.length] = (value << 8) | INT24;
      return batch.endKey(batch.length + 1);
    }
    this.#triesOnePass = true;
    const end = this.#writeValue(value, offset, 0);
    this.#view.setInt32(end, 0, true);
    batch.endKey((end + 3) >> 2);
  }

  /** Returns the buffer, with capacity up to the offset `end` and `HEADROOM` after it. */
  #reserve(end: number): Uint8Array {
    if (end > this.#maxOffset) this.#grow(end);
    return this.#bytes;
  }

  #grow(end: number): void {
    this.#batch.reserve(Math.ceil((end + HEADROOM) / 4));
    this.#bytes = new Uint8Array(this.#batch.keys.buffer);
    this.#view = new DataView(this.#batch.keys.buffer);
    this.#maxOffset = Math.min(this.#bytes.length, 4 * this.#batch.maxWords) - HEADROOM;
  }

  #writeHeader(kind: number, count: number, offset: number): number {
    const bytes = this.#reserve(offset);
    bytes[offset] = kind;
    return writeVarint(bytes, offset + 1, count);
  }

  #writeByte(byte: number, offset: number): number {
    this.#reserve(offset)[offset] = byte;
    return offset + 1;
  }

  #writeValue(value: unknown, offset: number, depth: number): number {
    if (typeof value === "number") return this.#writeNumber(value, offset);
    if (typeof value === "string") return this.#writeString(value, offset);
    if (typeof value !== "object" || value === null)
      return this.#writeOtherPrimitive(value, offset);
    if (depth === MAX_NESTING) throw createNestingError();
    // Reading `constructor` is several times faster than `Object.getPrototypeOf`.
    const { constructor } = value;
    if (constructor === Array && Array.isArray(value))
      return this.#writeArray(value, offset, depth + 1);
    if (constructor === Object) return this.#writeObject(value, offset, depth + 1);
    if (constructor === Set && value instanceof Set)
      return this.#writeSet(value, offset, depth + 1);
    return this.#writeOtherObject(value, offset, depth + 1);
  }

  #writeNumber(value: number, offset: number): number {
    const bytes = this.#reserve(offset);
    const int24 = (value << 8) >> 8;
    if (int24 !== value) {
      bytes[offset] = FLOAT;
      this.#view.setFloat64(offset + 1, Number.isNaN(value) ? NaN : value, true);
      return offset + 9;
    }
    if (int24 >= 0 && int24 < SMALL_INTEGERS) {
      bytes[offset] = int24;
      return offset + 1;
    }
    this.#view.setInt32(offset, (int24 << 8) | INT24, true);
    return offset + 4;
  }

  #writeOtherPrimitive(value: unknown, offset: number): number {
    if (typeof value === "boolean") return this.#writeByte(value ? tags.TRUE : tags.FALSE, offset);
    if (typeof value === "bigint")
      return this.#writeString(`${value}`, this.#writeByte(tags.BIGINT, offset));
    if (value === null) return this.#writeByte(tags.NULL, offset);
    if (value === undefined) return this.#writeByte(tags.UNDEFINED, offset);
    throw createUnsupportedValueError(value);
  }

  #writeString(text: string, offset: number): number {
    const { length } = text;
    offset = this.#writeHeader(STRING, length, offset);
    const bytes = this.#reserve(offset + 3 * length);
    if (length >= MIN_NATIVE_STRING_LENGTH) {
      const target = new Uint8Array(bytes.buffer, offset, length);
      if ((textEncoder ??= new TextEncoder()).encodeInto(text, target).read === length)
        return offset + length;
    }
    for (let index = 0; index < length; index++) {
      const unit = text.charCodeAt(index);
      if (unit < 128) bytes[offset++] = unit;
      else offset = writeVarint(bytes, offset, unit);
    }
    return offset;
  }

  #writeArray(items: readonly unknown[], offset: number, depth: number): number {
    const { length } = items;
    let bytes = this.#reserve(offset + length);
    if (length < FIRST_SHAPE - FIRST_TUPLE && this.#shapes !== undefined)
      bytes[offset++] = FIRST_TUPLE + length;
    else {
      bytes[offset] = ARRAY;
      offset = writeVarint(bytes, offset + 1, length);
    }
    for (let index = 0; index < length; index++) {
      const item = items[index];
      if (typeof item === "number" && (item & 255) === item && item < SMALL_INTEGERS)
        bytes[offset++] = item;
      else {
        offset = this.#writeValue(item, offset, depth);
        bytes = this.#reserve(offset + length - index);
      }
    }
    return offset;
  }

  /** Writes the fields as they are enumerated, while it looks up their names. That is right for most objects. */
  #writeObject(object: object, offset: number, depth: number): number {
    const fields = object as Record<string, unknown>;
    let node = this.#shapes?.root;
    if (node === undefined || !this.#triesOnePass)
      return this.#writeObjectByShape(fields, offset, depth);
    let end = offset + 1;
    // In a for-in loop, V8 reads each field by its index, whatever the object's shape.
    for (const name in fields) {
      if ((node = node.findChild(name)) === undefined) break;
      const field = fields[name];
      end =
        typeof field === "number"
          ? this.#writeNumber(field, end)
          : this.#writeValue(field, end, depth);
    }
    const id = node === undefined ? -1 : node.orderedShapeId;
    if (id < 0 || id >= SHORT_SHAPE_COUNT) {
      this.#triesOnePass = false;
      return this.#writeObjectByShape(fields, offset, depth);
    }
    this.#reserve(offset)[offset] = FIRST_SHAPE + id;
    return end;
  }

  #writeObjectByShape(fields: Record<string, unknown>, offset: number, depth: number): number {
    const shape = this.#shapes?.getShape(fields);
    if (shape === undefined) {
      const entries = [];
      for (const name in fields) entries.push([name, fields[name]]);
      return this.#writeUnordered(tags.OBJECT, entries, offset, depth);
    }
    const { id, names } = shape;
    offset =
      id < SHORT_SHAPE_COUNT
        ? this.#writeByte(FIRST_SHAPE + id, offset)
        : this.#writeHeader(tags.SHAPED, id, offset);
    for (const name of names) offset = this.#writeValue(fields[name], offset, depth);
    return offset;
  }

  #writeSet(set: ReadonlySet<unknown>, offset: number, depth: number): number {
    const shapes = this.#shapes;
    if (shapes === undefined) return this.#writeUnordered(tags.SET, [...set], offset, depth);
    if (set.size > this.#codes.length) this.#codes = growArray(this.#codes, 0, set.size);
    const codes = this.#codes;
    let count = 0;
    for (const member of set) {
      let code = -1;
      if (typeof member === "string") code = 2 * shapes.getStringId(member) + 1;
      else if (typeof member === "number" && (member & 0x1fffffff) === member) code = 2 * member;
      if (code < 0) return this.#writeUnordered(tags.SET, [...set], offset, depth);
      codes[count++] = code;
    }
    sortCodes(codes, count);
    offset = this.#writeHeader(tags.CODE_SET, count, offset);
    const bytes = this.#reserve(offset + 5 * count);
    for (let index = 0; index < count; index++) offset = writeVarint(bytes, offset, codes[index]);
    return offset;
  }

  #writeOtherObject(object: object, offset: number, depth: number): number {
    const { constructor } = object;
    if (constructor === Map && object instanceof Map)
      return this.#writeUnordered(tags.MAP, [...object], offset, depth);
    const kind = ArrayBuffer.isView(object)
      ? (tags.TYPED_ARRAYS as unknown[]).indexOf(constructor)
      : -1;
    if (kind < 0) {
      // A plain object may have no prototype, or a field named "constructor".
      const prototype: unknown = Object.getPrototypeOf(object);
      if (prototype === null || prototype === Object.prototype)
        return this.#writeObject(object, offset, depth);
      throw createUnsupportedValueError(object);
    }
    const elements = object as tags.Elements;
    offset = this.#writeHeader(kind, elements.length, this.#writeByte(tags.TYPED, offset));
    if (object instanceof Uint8Array) {
      this.#reserve(offset + object.length).set(object, offset);
      return offset + object.length;
    }
    for (let index = 0; index < elements.length; index++)
      offset = this.#writeValue(elements[index], offset, depth);
    return offset;
  }

  /** Writes a Set's members, or pairs, in the order of their bytes. */
  #writeUnordered(
    kind: number,
    entries: readonly unknown[],
    offset: number,
    depth: number,
  ): number {
    offset = this.#writeHeader(kind, entries.length, offset);
    const bounds = [offset];
    for (const entry of entries) {
      if (kind === tags.SET) offset = this.#writeValue(entry, offset, depth);
      else
        offset = this.#writeValue(
          (entry as unknown[])[1],
          this.#writeValue((entry as unknown[])[0], offset, depth),
          depth,
        );
      bounds.push(offset);
    }
    if (entries.length > 1) sortEntries(this.#reserve(2 * offset - bounds[0]), bounds);
    return offset;
  }
}

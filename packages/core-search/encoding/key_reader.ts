import type { Shapes } from "./shapes.ts";
import * as tag from "./tags.ts";

/** Builds a new value from its key. See tags.ts. */
export class KeyReader {
  readonly #shapes: Shapes | undefined;
  readonly #view: DataView;
  #offset: number;

  /** `shapes` must be those that the key at `keys[from]` was written with. */
  constructor(keys: Int32Array, from: number, shapes?: Shapes) {
    this.#shapes = shapes;
    this.#view = new DataView(keys.buffer, keys.byteOffset);
    this.#offset = 4 * from;
  }

  readValue(): unknown {
    const kind = this.#readByte();
    if (kind < tag.SMALL_INTEGERS) return kind;
    if (kind >= tag.FIRST_SHAPE) return this.#readShaped(kind - tag.FIRST_SHAPE);
    const readValue = () => this.readValue();
    if (kind >= tag.FIRST_TUPLE) return Array.from({ length: kind - tag.FIRST_TUPLE }, readValue);
    const readPair = () => [readValue(), readValue()] as [string, unknown];
    switch (kind) {
      case tag.INT24:
        return this.#view.getInt32((this.#offset += 3) - 4, true) >> 8;
      case tag.FLOAT:
        return this.#view.getFloat64((this.#offset += 8) - 8, true);
      case tag.STRING:
        return this.#readList(() => String.fromCharCode(this.#readVarint())).join("");
      case tag.BIGINT:
        return BigInt(readValue() as string);
      case tag.ARRAY:
        return this.#readList(readValue);
      case tag.TYPED:
        return this.#readTypedArray();
      case tag.SHAPED:
        return this.#readShaped(this.#readVarint());
      case tag.OBJECT:
        return Object.fromEntries(this.#readList(readPair));
      case tag.MAP:
        return new Map(this.#readList(readPair));
      case tag.SET:
        return new Set(this.#readList(readValue));
      case tag.CODE_SET:
        return new Set(
          this.#readList(() => this.#readVarint()).map((code) =>
            code & 1 ? this.#shapes!.strings[code >> 1] : code >> 1,
          ),
        );
      case tag.NULL:
        return null;
      default:
        return kind === tag.UNDEFINED ? undefined : kind === tag.TRUE;
    }
  }

  #readByte(): number {
    return this.#view.getUint8(this.#offset++);
  }

  #readVarint(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#readByte();
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  #readList<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.#readVarint() }, readItem);
  }

  #readShaped(id: number): object {
    return Object.fromEntries(this.#shapes!.all[id].names.map((name) => [name, this.readValue()]));
  }

  #readTypedArray(): tag.Elements {
    const ArrayType = tag.TYPED_ARRAYS[this.#readVarint()];
    const elements = new ArrayType(this.#readVarint());
    for (let index = 0; index < elements.length; index++) {
      elements[index] = ArrayType === Uint8Array ? this.#readByte() : this.readValue();
    }
    return elements;
  }
}

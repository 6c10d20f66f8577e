import { growArray } from "./memory.ts";

/** A growing list of bytes. Lower `length` to remove them. */
export class ByteList {
  length = 0;
  /** Replaced when the list grows. */
  bytes: Uint8Array = new Uint8Array(64);

  /** Amortized O(1). */
  push(byte: number): void {
    if (this.length === this.bytes.length) this.#grow(1);
    this.bytes[this.length++] = byte;
  }

  pushAll(bytes: Uint8Array): void {
    if (this.length + bytes.length > this.bytes.length) this.#grow(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Appends an unsigned LEB128 integer. */
  pushVarint(value: number): void {
    for (; value > 127; value >>>= 7) this.push(value | 128);
    this.push(value);
  }

  /** Returns a view that is valid until the list changes. */
  toView(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  #grow(addedLength: number): void {
    const minLength = Math.ceil((this.length + addedLength) / 4);
    this.bytes = new Uint8Array(
      growArray(new Int32Array(this.bytes.buffer), Math.ceil(this.length / 4), minLength).buffer,
    );
  }
}

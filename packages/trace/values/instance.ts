/**
 * The decoded form of a class instance. A trace contains only data, so the class cannot be
 * restored.
 *
 * @example
 * ```ts
 * import { decodeValue, encodeValue, Instance } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * class Jug {
 *   litres = 3;
 * }
 * assert.deepEqual(decodeValue(encodeValue(new Jug())), new Instance("Jug", { litres: 3 }));
 * ```
 */
export class Instance {
  readonly name: string;
  /** The result of the instance's `toJSON`, its iterated items, or its public fields. */
  readonly fields: unknown;

  /**
   * @param name The class name.
   * @param fields The data of the instance.
   */
  constructor(name: string, fields: unknown) {
    this.name = name;
    this.fields = fields;
  }

  /** @returns `fields`, so that this serializes as the original instance did. */
  toJSON(): unknown {
    return this.fields;
  }
}

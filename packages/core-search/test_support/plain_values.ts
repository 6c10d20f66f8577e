import * as fc from "fast-check";

/** Every kind of value that is compared by content. */
export const { value: plainValues } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.constantFrom(null, undefined, true, false, NaN),
      fc.integer(),
      fc.nat(300),
      fc.bigInt(),
    ),
    fc.double().map((n) => n + 0),
    fc.string({ unit: "binary" }),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.string({ maxLength: 2 }), tie("value"), { maxKeys: 3, noNullPrototype: true }),
    fc.array(tie("value"), { maxLength: 3 }).map((items) => new Set(items)),
    fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 3 }).map((pairs) => new Map(pairs)),
    fc.oneof(fc.uint8Array(), fc.int16Array(), fc.bigInt64Array()),
  ),
}));

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { KeyBatch } from "../encoding/key_batch.ts";
import { NONE } from "./marked_map.ts";
import { EMPTY_RANGE } from "./queue.ts";
import { StateStore } from "./state_store.ts";

const KEY_COUNT = 3000;
const layouts = Object.entries({
  "a hash table of keys that rarely vary": [
    { width: 0 },
    (key) => (key % 500 === 0 ? [key, 0] : [key]),
  ],
  "a bitset": [{ width: 1, denseSize: KEY_COUNT }, (key) => [key]],
  "a hash table of fixed-width keys": [{ width: 2 }, (key) => [7, key << 20]],
  "a hash table of varying keys": [{ width: 0 }, (key) => [key, ...Array(key % 3).fill(0)]],
});

/** Creates a batch in which `lists[n]` are the children of the id `firstParent + n`. */
function createBatch(lists, firstParent, encode, { width }) {
  const batch = new KeyBatch(Infinity, width);
  batch.reset(firstParent);
  for (const list of lists) {
    batch.steps[batch.length]++;
    for (const words of list.map(encode)) {
      batch.reserve(batch.length + words.length);
      batch.keys.set(words, batch.length);
      batch.endKey(batch.length + words.length);
    }
  }
  return batch;
}

test.each(layouts)("%s gives the ids and parents that a Map gives", async (_, [layout, encode]) => {
  const childLists = fc.array(fc.array(fc.nat(KEY_COUNT - 1), { maxLength: 6 }), {
    maxLength: 255,
    size: "max",
  });
  const check = (batches) => {
    const store = new StateStore(layout);
    const expected = new Map();
    let firstParent = 0;
    for (const lists of batches) {
      store.add(createBatch(lists, firstParent, encode, layout), lists.length, false, EMPTY_RANGE);
      for (const list of lists) {
        for (const key of list)
          expected.getOrInsert(key, { id: expected.size, parent: firstParent });
        firstParent++;
      }
    }
    const keys = [...Array(KEY_COUNT).keys()];
    const queries = createBatch([keys], 0, encode, layout);
    expect(keys.map((key) => store.markedMap.find(queries, key))).toEqual(
      keys.map((key) => expected.get(key)?.id ?? NONE),
    );
    const entries = [...expected.values()];
    expect(entries.map(({ id }) => store.queue.parents.get(id))).toEqual(
      entries.map(({ parent }) => parent),
    );
  };
  await fc.assert(fc.property(fc.array(childLists, { maxLength: 8 }), check), {
    seed: 1,
    numRuns: 40,
  });
});

test.each(layouts)(
  "%s reports the first key that is in the opposite frontier",
  (_, [layout, encode]) => {
    const store = new StateStore(layout);
    store.add(createBatch([[10, 11, 12]], 0, encode, layout), 1, true, EMPTY_RANGE);
    const oppositeId = store.add(createBatch([[20, 20, 12, 11]], 1, encode, layout), 1, false, {
      from: 0,
      to: 3,
    });
    expect([oppositeId, store.markedMap.meetingId]).toEqual([2, 4]);
  },
);

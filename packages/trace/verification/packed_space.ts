import {
  type DensePacking,
  formatValue,
  InputError,
  type KeyBuffer,
  type PackedProblem,
  type WordPacking,
} from "@breadthwise/core-search";
import { isSameValue } from "../values/is_same_value.ts";
import type { Key, KeyedState } from "./keyed_state.ts";
import type { StateSpace } from "./state_space.ts";

const INITIAL_BUFFER_LENGTH = 64;

/** A state that is decoded on demand. Most children are already marked, and need only `key`. */
class PackedState implements KeyedState {
  readonly key: Key;
  /** The buffer that holds the words of the key, from `offset`. A dense key has none. */
  readonly words: Int32Array | undefined;
  readonly offset: number;
  readonly #packing: PackedProblem<unknown>["packed"];

  constructor(
    packing: PackedProblem<unknown>["packed"],
    key: Key,
    words?: Int32Array,
    offset: number = 0,
  ) {
    this.#packing = packing;
    this.key = key;
    this.words = words;
    this.offset = offset;
  }

  get state(): unknown {
    const packing = this.#packing;
    return packing.size === undefined
      ? packing.decode(this.words!, this.offset)
      : packing.decode(this.key as number);
  }
}

interface PackedRules {
  encode(state: unknown): PackedState;
  listNeighbors(ruleName: "children" | "parents", state: PackedState): PackedState[];
  getCost(from: PackedState, to: PackedState): number;
  /** Returns undefined if the packing has no such rule. */
  callRule(ruleName: "isGoal" | "lowerBound", state: PackedState): boolean | number | undefined;
}

/** Creates a function that calls `write` with a buffer that is long enough, and returns its output. */
function createCollector<Out extends KeyBuffer>(
  createBuffer: (length: number) => Out,
): (write: (out: Out) => number) => Out {
  let buffer = createBuffer(INITIAL_BUFFER_LENGTH);
  return (write) => {
    let end = write(buffer);
    while (end > buffer.length) end = write((buffer = createBuffer(2 * end)));
    if (end >= 0) return buffer.slice(0, end) as Out;
    throw new InputError(
      `Cannot verify: packed moves must return the index after the last key, not ${formatValue(end)}`,
    );
  };
}

function createDenseRules(packing: DensePacking<unknown>): PackedRules {
  const collectKeys = createCollector<KeyBuffer>((length) =>
    packing.size > 2 ** 31 ? new Float64Array(length) : new Int32Array(length),
  );
  const createState = (key: number) => {
    if (Number.isInteger(key) && key >= 0 && key < packing.size)
      return new PackedState(packing, key);
    throw new InputError(
      `Cannot verify: a key must be an integer below packed.size, ${packing.size}, not ${formatValue(key)}`,
    );
  };
  return {
    encode: (state) => createState(packing.encode(state)),
    listNeighbors(ruleName, { key }) {
      const neighbors = [];
      for (const neighbor of collectKeys((out) => packing[ruleName]!(key as number, out, 0)))
        neighbors.push(createState(neighbor));
      return neighbors;
    },
    getCost: (from, to) => packing.cost!(from.key as number, to.key as number),
    callRule: (ruleName, { key }) => packing[ruleName]?.(key as number),
  };
}

function createWordRules(packing: WordPacking<unknown>): PackedRules {
  const collectKeys = createCollector((length) => new Int32Array(length));
  const createState = (words: Int32Array, offset: number) =>
    new PackedState(packing, words.subarray(offset, offset + packing.words).join(), words, offset);
  return {
    encode: (state) => createState(Int32Array.from(packing.encode(state)), 0),
    listNeighbors(ruleName, { words, offset }) {
      const keys = collectKeys((out) => packing[ruleName]!(words!, offset, out, 0));
      const neighbors = [];
      for (let index = 0; index < keys.length; index += packing.words)
        neighbors.push(createState(keys, index));
      return neighbors;
    },
    getCost: (from, to) => packing.cost!(from.words!, from.offset, to.words!, to.offset),
    callRule: (ruleName, { words, offset }) => packing[ruleName]?.(words!, offset),
  };
}

/** Creates the state space of a packed problem, which is expanded by key. */
export function createPackedSpace(problem: PackedProblem<unknown>): StateSpace {
  const { packed } = problem;
  const rules = packed.size === undefined ? createWordRules(packed) : createDenseRules(packed);
  return {
    toKeyedState(state) {
      const { key, words, offset } = rules.encode(state);
      return { key, words, offset, state };
    },
    importState(recordedState) {
      try {
        // `encode` may map an invalid state to a valid key.
        const packedState = rules.encode(recordedState);
        return isSameValue(recordedState, packedState.state) ? packedState : undefined;
      } catch {
        return undefined;
      }
    },
    listNeighbors: (ruleName, state) => rules.listNeighbors(ruleName, state as PackedState),
    getCost: problem.cost
      ? (from, to) => problem.cost!(from.state, to.state)
      : packed.cost && ((from, to) => rules.getCost(from as PackedState, to as PackedState)),
    isGoal: (keyedState) =>
      Boolean(
        problem.isGoal
          ? problem.isGoal(keyedState.state)
          : rules.callRule("isGoal", keyedState as PackedState),
      ),
    getLowerBound: (state) => rules.callRule("lowerBound", state as PackedState) as number,
  };
}

import { createEndIndexError } from "../../encoding/packed_keys.ts";
import { createReturnValueError, testGoal } from "../../model/call_rules.ts";
import { InputError } from "../../model/input_error.ts";
import { AllocationError } from "../../model/memory.ts";
import type { KeyBuffer, PackedProblem, WordPacking } from "../../model/problem.ts";
import type { Key } from "./tasks.ts";

const MAX_NEIGHBOR_WORDS = 2 ** 22;

/** Writes the neighbors of the record at `keys[from]`, as {@linkcode WordPacking.children} does. */
export type Moves<Keys extends KeyBuffer> = RecordRules<unknown, Keys>["children"];

/** A problem's rules over records. See records.ts. */
export interface RecordRules<State, Keys extends KeyBuffer = KeyBuffer> {
  readonly width: number;
  createBuffer(length: number): Keys;
  encode(state: State): Key;
  decode(keys: Keys, from: number): State;
  /** These two are called without `this`. */
  children(keys: Keys, from: number, out: Keys, at: number): number;
  parents?(keys: Keys, from: number, out: Keys, at: number): number;
  isGoal(keys: Keys, from: number): boolean;
}

/** Returns a packed problem's goal test over records, given `isPackedGoal`, which calls `packed.isGoal`. */
export function createGoalTest<State, Keys>(
  problem: PackedProblem<State>,
  decode: (keys: Keys, from: number) => State,
  isPackedGoal: (keys: Keys, from: number) => unknown,
): (keys: Keys, from: number) => boolean {
  if (problem.isGoal) return (keys, from) => testGoal(problem, decode(keys, from));
  return (keys, from) => {
    const result = isPackedGoal(keys, from);
    if (!(result instanceof Promise)) return Boolean(result);
    throw createReturnValueError("isGoal", decode(keys, from), result, "a boolean");
  };
}

/** Returns the rules of a problem that is packed into words. */
export function createWordRules<State>(
  problem: PackedProblem<State>,
  packing: WordPacking<State>,
): RecordRules<State, Int32Array> {
  const decode = (keys: Int32Array, from: number) => packing.decode(keys, from);
  return {
    width: packing.words,
    createBuffer: (length) => new Int32Array(length),
    encode(state) {
      const words = packing.encode(state);
      if (words?.length === packing.words) return [...Int32Array.from(words)];
      throw new InputError(`Cannot search: packed.encode must return ${packing.words} words`);
    },
    decode,
    children: (keys, from, out, at) => packing.children(keys, from, out, at),
    parents: packing.parents && ((keys, from, out, at) => packing.parents!(keys, from, out, at)),
    isGoal: createGoalTest(problem, decode, (keys, from) => packing.isGoal!(keys, from)),
  };
}

/** A buffer of neighbors that grows as the rules require. */
export class NeighborBuffer<Keys extends KeyBuffer> {
  keys: Keys;
  readonly #rules: RecordRules<unknown, Keys>;

  constructor(rules: RecordRules<unknown, Keys>, length: number) {
    this.#rules = rules;
    this.keys = rules.createBuffer(length);
  }

  /** Writes the neighbors of the record at `source[from]` from `keys[at]` on. Returns the index after the last. */
  append(moves: Moves<Keys>, source: Keys, from: number, at: number): number {
    const end = moves(source, from, this.keys, at);
    return end >= at && end <= this.keys.length ? end : this.#retry(moves, source, from, at, end);
  }

  #retry(moves: Moves<Keys>, source: Keys, from: number, at: number, end: number): number {
    if (!(end >= at)) throw createEndIndexError(end);
    if (end > MAX_NEIGHBOR_WORDS)
      throw new AllocationError(`Cannot expand state: children need ${end} words`);
    const keys = this.#rules.createBuffer(2 * end);
    keys.set(this.keys);
    this.keys = keys;
    return this.append(moves, source, from, at);
  }
}

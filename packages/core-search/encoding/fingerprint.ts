import { CanonicalCodec } from "./canonical_codec.ts";
import { unpackRules } from "./unpack_rules.ts";
import { getKey, testGoal } from "../model/call_rules.ts";
import { isWeighted } from "../model/costs.ts";
import { listEdges } from "../model/edges.ts";
import { createMutationError } from "../model/model_errors.ts";
import type { Problem } from "../model/problem.ts";
import { getGoals, getStarts } from "../model/validate_problem.ts";

// Fingerprints are stored in users' files. A change to the sample or the hash needs a new version.
const VERSION = 1;
/** The sample: this many states in BFS order, and the first children of each. */
const SAMPLE_SIZE = 64;
const MAX_CHILD_COUNT = 64;
/** The sample also ends at this many words of keys, in case states grow exponentially. */
const MAX_SAMPLE_WORDS = 2 ** 16;

/** A 64-bit hash of a sequence of plain values, as two multiply-xorshift hashes of 32 bits. */
class ValueHasher {
  wordCount = 0;
  readonly #codec = new CanonicalCodec();
  #low = 0x2545f491;
  #high = 0x1b873593;

  /** Hashes `value`, and returns its canonical key as text. */
  update(value: unknown): string {
    const words = this.#codec.encode(value);
    this.wordCount += words.length;
    for (const word of words) {
      this.#low = Math.imul(this.#low ^ word, 0x9e3779b1);
      this.#low ^= this.#low >>> 15;
      this.#high = Math.imul(this.#high ^ word, 0x85ebca6b) + this.#low;
      this.#high ^= this.#high >>> 13;
    }
    return words.join();
  }

  digest(): string {
    return [this.#high, this.#low]
      .map((half) => (half >>> 0).toString(16).padStart(8, "0"))
      .join("");
  }
}

/** Hashes a valid problem. Without `usesStarts`, one that lists its goals is sampled from them alone. */
export function computeFingerprint<State>(problem: Problem<State>, usesStarts: boolean): string {
  const rules = unpackRules(problem);
  const codec = new CanonicalCodec();
  const hasher = new ValueHasher();
  const sample = new Map<string, State>();
  const hashStates = (states: readonly State[]) => {
    hasher.update(states.length);
    for (const state of states) {
      const key = hasher.update(getKey(rules, state));
      if (sample.size < SAMPLE_SIZE && !sample.has(key)) sample.set(key, state);
    }
  };
  const goals = getGoals(problem) ?? [];
  const hasStarts = usesStarts && (problem.start !== undefined || problem.starts !== undefined);
  hashStates(hasStarts || goals.length === 0 ? getStarts(problem) : []);
  hashStates(goals);
  const maxWordCount = hasher.wordCount + MAX_SAMPLE_WORDS;
  for (const [key, state] of sample) {
    if (hasher.wordCount > maxWordCount) break;
    const isGoal = rules.isGoal !== undefined && testGoal(rules, state);
    hasher.update(isGoal);
    // A search for a path never expands a goal, so `children` need not accept one.
    if (isGoal && sample.size > 1) continue;
    const edges = listEdges(rules, state, false).slice(0, MAX_CHILD_COUNT);
    if (codec.encode(getKey(rules, state)).join() !== key) {
      const oldKey = codec.decode(Int32Array.from(key.split(","), Number));
      throw createMutationError(oldKey, getKey(rules, state), rules.key !== undefined);
    }
    hashStates(edges.map(({ to }) => to));
    // `Math.hypot` and the like may differ in their last bits between JavaScript engines.
    if (isWeighted(rules))
      hasher.update(edges.map(({ cost }) => (Number.isInteger(cost) ? cost : Math.fround(cost))));
  }
  return `${VERSION}:${hasher.digest()}`;
}

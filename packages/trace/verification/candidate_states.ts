import { toCanonicalJson } from "../values/canonical_json.ts";
import { isSameValue } from "../values/is_same_value.ts";
import type { Key, KeyedState } from "./keyed_state.ts";
import type { Rules } from "./rules.ts";

/** The states that a recorded state may be: a side's roots, or the neighbors of one state. */
export class CandidateStates<Candidate extends KeyedState = KeyedState> {
  readonly states: readonly Candidate[];
  readonly #rules: Rules | undefined;
  /** The index after the last match. Most traces enqueue in the order of the rules. */
  #nextIndex = 0;
  #byKey: Map<Key, Candidate[]> | undefined;
  #byJson: Map<string, Candidate[]> | undefined;

  constructor(rules: Rules | undefined, states: readonly Candidate[]) {
    this.#rules = rules;
    this.states = states;
  }

  /**
   * Returns the candidate with the content of `recordedState`, or else with its key. Of several,
   * it prefers one that passes `isPreferred`.
   */
  find(
    recordedState: unknown,
    isPreferred: (candidate: Candidate) => boolean = () => true,
  ): Candidate | undefined {
    while (this.#nextIndex < this.states.length) {
      const candidate = this.states[this.#nextIndex++];
      if (isPreferred(candidate) && isSameValue(recordedState, candidate.state)) return candidate;
    }
    this.#byJson ??= Map.groupBy(this.states, ({ state }) => toCanonicalJson(state));
    const matches =
      this.#byJson.get(toCanonicalJson(recordedState)) ?? this.#filterByKey(recordedState);
    return matches.find(isPreferred) ?? matches[0];
  }

  /** Returns every candidate with the content of `recordedState`, or else with its key. */
  filter(recordedState: unknown): Candidate[] {
    const matches = this.states.filter(({ state }) => isSameValue(recordedState, state));
    return matches.length > 0 ? matches : this.#filterByKey(recordedState);
  }

  #filterByKey(recordedState: unknown): Candidate[] {
    const importedState = this.#rules?.importState(recordedState);
    if (!importedState) return [];
    return (
      (this.#byKey ??= Map.groupBy(this.states, ({ key }) => key)).get(importedState.key) ?? []
    );
  }
}

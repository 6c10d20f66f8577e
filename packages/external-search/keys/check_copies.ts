import { formatValue, InputError, type PlainProblem } from "@breadthwise/core-search";
import {
  assertNoHiddenContent,
  getGoals,
  getKeyLength,
  getStarts,
  listNeighbors,
  testGoal,
} from "@breadthwise/core-search/partitioned";
import { createPlainRules } from "./plain_rules.ts";

/** The sample has the first states in breadth-first order, then walks that reach deeper ones. */
const BREADTH_STATE_COUNT = 512;
const WALK_COUNT = 8;
const WALK_LENGTH = 64;
/** The sample also ends at this many words, in case states are large or have many children. */
const MAX_SAMPLE_WORDS = 2 ** 20;

/**
 * Throws an `InputError` if a rule treats a sampled state and its decoded copy differently.
 * With `stopsAtGoals`, `children` is not called for a goal.
 */
export function checkCopies<State>(problem: PlainProblem<State>, stopsAtGoals: boolean): void {
  const rules = createPlainRules(problem);
  let wordCount = 0;
  const getKeyText = (state: State) => {
    const record = rules.encode(state);
    wordCount += record.length;
    return record.slice(1, 1 + getKeyLength(record, 0, 0)).join();
  };
  const applyRules = (state: State) => {
    const isGoal = stopsAtGoals && problem.isGoal !== undefined && testGoal(problem, state);
    const children = isGoal ? [] : listNeighbors(problem, state, false);
    const parents = problem.parents ? listNeighbors(problem, state, true) : [];
    const texts = {
      key: getKeyText(state),
      isGoal: `${isGoal}`,
      children: children.map(getKeyText).sort().join(" "),
      parents: parents.map(getKeyText).sort().join(" "),
    };
    return { neighbors: [...children, ...parents], texts };
  };

  /** Returns the neighbors of the original. */
  function checkState(state: State): State[] {
    const copy = rules.decode(Int32Array.from(rules.encode(state)), 0);
    assertNoHiddenContent(state);
    const { neighbors, texts } = applyRules(state);
    const createError = (difference: string, cause?: unknown) =>
      new InputError(
        `Cannot search externally: ${difference} for a copy of ${formatValue(state)}. States are stored as copies, so the rules must not depend on an object's identity or on the order of its entries`,
        { cause },
      );
    let copyTexts: Record<string, string>;
    try {
      copyTexts = applyRules(copy).texts;
    } catch (error) {
      throw createError(`the rules throw ${formatValue(String(error))}`, error);
    }
    for (const [name, text] of Object.entries(texts))
      if (copyTexts[name] !== text) throw createError(`${name} gives another result`);
    return neighbors;
  }

  const sample = new Map<string, State>();
  const addStates = (states: readonly State[]) => {
    for (const state of states.slice(0, BREADTH_STATE_COUNT - sample.size))
      sample.getOrInsert(getKeyText(state), state);
  };
  addStates(getStarts(problem));
  if (stopsAtGoals && (problem.parents || problem.reversible)) addStates(getGoals(problem) ?? []);
  for (const state of sample.values())
    if (wordCount < MAX_SAMPLE_WORDS) addStates(checkState(state));
  if (sample.size < BREADTH_STATE_COUNT) return;
  for (let state of [...sample.values()].slice(-WALK_COUNT)) {
    for (let step = 0; step < WALK_LENGTH && wordCount < MAX_SAMPLE_WORDS; step++) {
      const neighbors = checkState(state).filter((neighbor) => !sample.has(getKeyText(neighbor)));
      if (neighbors.length === 0) break;
      state = neighbors[wordCount % neighbors.length];
      sample.set(getKeyText(state), state);
    }
  }
}

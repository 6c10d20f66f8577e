import { createEndIndexError, validateKey, createKeyBuffer } from "./packed_keys.ts";
import type {
  DensePacking,
  PlainProblem,
  Problem,
  UnpackedProblem,
  WordPacking,
} from "../model/problem.ts";

type Rules<State> = Pick<
  PlainProblem<State>,
  "children" | "parents" | "isGoal" | "lowerBound" | "key" | "cost"
>;

/** Calls packed moves with a buffer that is large enough, and returns what they wrote. */
function collectKeys<Out extends Int32Array | Float64Array>(
  create: (length: number) => Out,
  write: (out: Out) => number,
): Out {
  for (let length = 16; ;) {
    const out = create(length);
    const end = write(out);
    if (!(end >= 0)) throw createEndIndexError(end);
    if (end <= length) return out.subarray(0, end) as Out;
    length = end;
  }
}

function createDenseRules<State>(packing: DensePacking<State>): Rules<State> {
  const key = (state: State) => validateKey(packing.encode(state), packing.size);
  const moves = (name: "children" | "parents") => (state: State) => {
    const create = (length: number) => createKeyBuffer(packing.size, length);
    const keys = collectKeys(create, (out) => packing[name]!(key(state), out, 0));
    return Array.from(keys, (child) => packing.decode(validateKey(child, packing.size)));
  };
  return {
    key,
    children: moves("children"),
    parents: packing.parents && moves("parents"),
    isGoal: packing.isGoal && ((state) => packing.isGoal!(key(state))),
    lowerBound: packing.lowerBound && ((state) => packing.lowerBound!(key(state))),
    cost: packing.cost && ((from, to) => packing.cost!(key(from), key(to))),
  };
}

function createWordRules<State>(packing: WordPacking<State>): Rules<State> {
  const key = (state: State) => Int32Array.from(packing.encode(state));
  const moves = (name: "children" | "parents") => (state: State) => {
    const create = (length: number) => new Int32Array(length);
    const keys = collectKeys(create, (out) => packing[name]!(key(state), 0, out, 0));
    const length = keys.length / packing.words;
    return Array.from({ length }, (_, index) => packing.decode(keys, index * packing.words));
  };
  return {
    key,
    children: moves("children"),
    parents: packing.parents && moves("parents"),
    isGoal: packing.isGoal && ((state) => packing.isGoal!(key(state), 0)),
    lowerBound: packing.lowerBound && ((state) => packing.lowerBound!(key(state), 0)),
    cost: packing.cost && ((from, to) => packing.cost!(key(from), 0, key(to), 0)),
  };
}

/** Returns the rules of `problem` over decoded states. */
export function unpackRules<State>(problem: Problem<State>): UnpackedProblem<State> {
  if (!problem.packed) return problem;
  // The problem may be a class instance, whose methods and getters a spread omits.
  const { packed, ...ownFields } = problem;
  const { start, starts, goal, goals, reversible } = problem;
  const rules = packed.size === undefined ? createWordRules(packed) : createDenseRules(packed);
  return {
    ...ownFields,
    start,
    starts,
    goal,
    goals,
    reversible,
    label: problem.label?.bind(problem),
    formatState: problem.formatState?.bind(problem),
    ...rules,
    isGoal: problem.isGoal?.bind(problem) ?? rules.isGoal,
    cost: problem.cost?.bind(problem) ?? rules.cost,
  };
}

import { toCanonicalJson } from "../values/canonical_json.ts";

/** The identity of a state. Equivalent states have equal keys. */
export type Key = string | number;

/** A state with its key. With a plain problem, `state` is the object that its rules returned. */
export interface KeyedState {
  readonly key: Key;
  readonly state: unknown;
}

/** A neighbor of a state, with the cost of the move between them and its edge's own label. */
export interface KeyedEdge extends KeyedState {
  readonly cost: number;
  readonly label?: string;
}

/** Returns the key of a plain `value`: a finite number itself, otherwise its canonical JSON. */
export function getKey(value: unknown): Key {
  return typeof value === "number" && Number.isFinite(value) ? value : toCanonicalJson(value);
}

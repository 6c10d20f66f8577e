/** The fields that plain and packed problems share. They use decoded states. */
export interface ProblemBase<State> {
  start?: State;
  starts?: Iterable<State>;
  goal?: State;
  goals?: Iterable<State>;
  isGoal?(state: State): boolean;
  /**
   * Declares that every move can be undone by a move, so that `children` also gives the parents. With
   * `edges`, the two must cost the same.
   */
  reversible?: boolean;
  /** Names a move. The result then has `moves`. */
  label?(from: State, to: State): string;
  /** A state as text, of one line or several, for the command and for traces. */
  formatState?(state: State): string;
}

/** The fields of a problem whose states are ordinary values, compared by content. */
export interface PlainProblemBase<State> extends ProblemBase<State> {
  /** States with equal keys count as the same. */
  key?(state: State): unknown;
  /** The distance to a goal, at least. `Infinity` says that no goal can be reached. Below 0 counts as 0. */
  lowerBound?(state: State): number;
  packed?: undefined;
}

/** A problem that lists each state's children. The rules receive the original objects. */
export interface PlainProblem<State> extends PlainProblemBase<State> {
  children(state: State): Iterable<State>;
  /** The states that have `state` as a child. */
  parents?(state: State): Iterable<State>;
  /** The cost of a move: finite, and at least 0. */
  cost?(from: State, to: State): number;
}

/** A move. */
export interface Edge<State> {
  to: State;
  /** Finite, and at least 0. 1 by default. */
  cost?: number;
  /** The name of the move in a result's `moves`. */
  label?: string;
}

/** A problem that lists each state's moves with their costs. Of parallel edges, the cheapest counts. */
export interface EdgeProblem<State> extends PlainProblemBase<State> {
  edges(state: State): Iterable<Edge<State>>;
  children?: undefined;
  parents?: undefined;
  cost?: undefined;
}

/** A problem whose rules take readable states. */
export type UnpackedProblem<State> = PlainProblem<State> | EdgeProblem<State>;

/** Where a dense packing writes keys: a `Float64Array` when `size` is above 2^31. */
export type KeyBuffer = Int32Array | Float64Array;

/**
 * Rules over states that are each one integer below `size`.
 *
 * `children` and `parents` write keys by index from `out[at]` on, and return the index after the
 * last. They need no bounds check: a call that runs past the end is repeated with a larger buffer.
 */
export interface DensePacking<State> {
  size: number;
  words?: undefined;
  encode(state: State): number;
  decode(key: number): State;
  children(key: number, out: KeyBuffer, at: number): number;
  parents?(key: number, out: KeyBuffer, at: number): number;
  isGoal?(key: number): boolean;
  lowerBound?(key: number): number;
  /** The cost of a move: finite, and at least 0. */
  cost?(fromKey: number, toKey: number): number;
}

/**
 * Rules over states that are each `words` 32-bit words, read from `keys[from]` on.
 * Children are written as for a {@linkcode DensePacking}, `words` entries each.
 */
export interface WordPacking<State> {
  words: number;
  size?: undefined;
  encode(state: State): ArrayLike<number>;
  decode(keys: Int32Array, from: number): State;
  children(keys: Int32Array, from: number, out: Int32Array, at: number): number;
  parents?(keys: Int32Array, from: number, out: Int32Array, at: number): number;
  isGoal?(keys: Int32Array, from: number): boolean;
  lowerBound?(keys: Int32Array, from: number): number;
  /** The cost of the move from the state at `keys[from]` to the one at `otherKeys[to]`. */
  cost?(keys: Int32Array, from: number, otherKeys: Int32Array, to: number): number;
}

/** Either way to pack a state. */
export type Packing<State> = DensePacking<State> | WordPacking<State>;

/** A problem whose rules work on integers and allocate nothing. */
export interface PackedProblem<State> extends ProblemBase<State> {
  packed: Packing<State>;
  /** The cost of a move between decoded states. `packed.cost` is faster. */
  cost?(from: State, to: State): number;
}

/** Anything that can be searched. */
export type Problem<State> = PlainProblem<State> | EdgeProblem<State> | PackedProblem<State>;

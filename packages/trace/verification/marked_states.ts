import type { SideName } from "@breadthwise/core-search";
import { Int32List } from "@breadthwise/core-search/internal";
import type { Key, KeyedState } from "./keyed_state.ts";

/** A `Map` holds at most 2^24 entries. */
const MAX_MAP_SIZE = 2 ** 24 - 1;

/** The verifier's marked set for one side of one pass. A subclass adds the queue. */
export abstract class MarkedStates {
  readonly name: SideName;
  /** The line on which each state was enqueued. */
  readonly lines: Int32List = new Int32List();
  /** The number of states in each layer so far. */
  readonly layerSizes: number[] = [];
  /** The number of dequeues. In a first-in, first-out queue it is the next id to dequeue. */
  head = 0;
  completedLayerCount = 0;
  /** The ids of the goals on the forward side, or of the starts on the backward one, in order. */
  readonly targetIds: Set<number> = new Set();
  /** The states of the last layer so far. */
  lastLayer: KeyedState[] = [];
  readonly isUnmarked = ({ key }: KeyedState): boolean => this.getId(key) === undefined;
  readonly #keys: Key[] = [];
  /** By id, the states that are still queued. */
  readonly #states: (KeyedState | undefined)[] = [];
  /** The latest id of each key. The newest map is first. */
  readonly #marked = [new Map<Key, number>()];

  constructor(name: SideName) {
    this.name = name;
  }

  get tail(): number {
    return this.lines.length;
  }

  abstract getDistance(id: number): number;

  getId(key: Key): number | undefined {
    for (const map of this.#marked) {
      const id = map.get(key);
      if (id !== undefined) return id;
    }
    return undefined;
  }

  getKey(id: number): Key {
    return this.#keys[id];
  }

  isQueued(id: number): boolean {
    return this.#states[id] !== undefined;
  }

  getQueuedState(id: number): KeyedState {
    return this.#states[id]!;
  }

  /** Formats the side, id and line of a state for a message. */
  formatState(id: number): string {
    return `${this.name} state ${id} (line ${this.lines.get(id)})`;
  }

  /** Gives `keyedState` the next id. */
  protected addToQueue(keyedState: KeyedState, line: number): void {
    if (this.#marked[0].size === MAX_MAP_SIZE) this.#marked.unshift(new Map());
    this.#marked[0].set(keyedState.key, this.tail);
    this.#keys.push(keyedState.key);
    this.#states.push(keyedState);
    this.lines.push(line);
  }

  protected removeFromQueue(id: number): KeyedState {
    const keyedState = this.#states[id]!;
    this.#states[id] = undefined;
    return keyedState;
  }
}

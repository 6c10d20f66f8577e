/** The side that grows from the starts, or the one that grows from the goals. */
export type SideName = "forward" | "backward";

/**
 * How a pass searches. A bounded pass skips states whose depth plus lower bound exceeds `limit`. A
 * weighted pass has costs.
 */
export type Pass =
  | { strategy: "one-way" | "bidirectional"; weighted?: undefined }
  | { strategy: "bounded"; limit: number; weighted?: undefined }
  | { strategy: "one-way" | "bidirectional" | "a-star"; weighted: true };

/**
 * Receives a search's events in order. Ids count from 0 on each side, in enqueue order.
 * Omit `enqueue` and `dequeue` to follow the layers at full speed. Return values are ignored.
 */
export interface Observer<State> {
  /** A pass begins, with both sides empty. */
  start?(pass: Pass): void;
  /** With costs, a state is enqueued again at each lower distance, with a new id in place of `replacedId`. */
  enqueue?(
    side: SideName,
    id: number,
    parent: number | null,
    distance: number,
    state: State,
    replacedId?: number,
  ): void;
  /** A state is about to be expanded. */
  dequeue?(side: SideName, id: number): void;
  /**
   * Every state at that distance has been enqueued or, with costs, expanded. An empty layer is not
   * reported, and A* has no layers.
   */
  layerComplete?(side: SideName, distance: number, size: number): void;
  /** One state is on both sides or, where `backward` is null, a one-way search has reached a goal. */
  meet?(forward: number, backward: number | null, distance: number): void;
}

/** An in-seat transfer between two stop times. */
export interface TransferEdge {
  readonly from: number;
  readonly to: number;
  /** False if a rider at `from` can board the next trip directly, so that one ride is not counted twice. */
  readonly canStartRide: boolean;
}

/**
 * The graph that a rider on board moves through. Its vertices are stop times, and its edges lead to
 * the next stop time of a trip or along an in-seat transfer. A traversal visits each vertex once, also
 * if the transfers form a cycle.
 */
export class TransferGraph {
  readonly #tripIndexes: Int32Array;
  readonly #outgoingEdges: ReadonlyMap<number, readonly TransferEdge[]>;
  readonly #incomingEdges: ReadonlyMap<number, readonly TransferEdge[]>;

  /** `tripIndexes` has the trip of each stop time. */
  constructor(tripIndexes: Int32Array, edges: readonly TransferEdge[]) {
    this.#tripIndexes = tripIndexes;
    this.#outgoingEdges = Map.groupBy(edges, ({ from }) => from);
    this.#incomingEdges = Map.groupBy(edges, ({ to }) => to);
  }

  canStartRide(stopTime: number): boolean {
    return this.#outgoingEdges.get(stopTime)?.some((edge) => edge.canStartRide) ?? false;
  }

  hasIncomingTransfer(stopTime: number): boolean {
    return this.#incomingEdges.has(stopTime);
  }

  /** Returns the stop times that a rider reaches after boarding at any of `boardings`. */
  findDescendants(boardings: Iterable<number>): Set<number> {
    const visited = new Set<number>();
    const addSuccessors = (stopTime: number, isBoarding: boolean) => {
      if (this.#tripIndexes[stopTime + 1] === this.#tripIndexes[stopTime])
        visited.add(stopTime + 1);
      for (const { to, canStartRide } of this.#outgoingEdges.get(stopTime) ?? [])
        if (canStartRide || !isBoarding) visited.add(to);
    };
    for (const stopTime of boardings) addSuccessors(stopTime, true);
    // The set is also the queue: its iterator yields the elements that are added during the loop.
    for (const stopTime of visited) addSuccessors(stopTime, false);
    return visited;
  }

  /** Returns the stop times from which a rider who boards there reaches any of `arrivals`. */
  findAncestors(arrivals: Iterable<number>): Set<number> {
    const visited = new Set(arrivals);
    const boardings = new Set<number>();
    for (const stopTime of visited) {
      if (this.#tripIndexes[stopTime - 1] === this.#tripIndexes[stopTime]) {
        visited.add(stopTime - 1);
        boardings.add(stopTime - 1);
      }
      for (const { from, canStartRide } of this.#incomingEdges.get(stopTime) ?? []) {
        visited.add(from);
        if (canStartRide) boardings.add(from);
      }
    }
    return boardings;
  }
}

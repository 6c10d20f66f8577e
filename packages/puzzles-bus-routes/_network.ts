import type { DensePacking } from "@breadthwise/core-search";
import type { Route } from "@breadthwise/puzzle-kit";
import type { OnBus, Stop, Traveller } from "./types.ts";

/** A bus network. If `packed` has no `parents`, it is reversible. */
export interface Network {
  readonly packed: DensePacking<Traveller>;
  /** Returns the display name of `stop`. */
  formatStop(stop: Stop): string;
  /** Returns the route of the bus with `key`, for a picture. */
  getRoute(key: number): Route;
  /** Whether `bus` reaches `to` only after it continues as another trip. */
  requiresInSeatTransfer?(bus: OnBus, to: Stop): boolean;
}

/** A network and the endpoints of one query, each of which may be several stops. */
export interface Journey {
  readonly network: Network;
  readonly sources: readonly Stop[];
  readonly targets: readonly Stop[];
  readonly unsolvable?: string;
}

/** A stop of a route: a number or a name. `1` and `"1"` are different stops. */
export type Stop = number | string;

/** A stop of a feed. A station and all stops with that `station` are one state. */
export interface FeedStop {
  readonly id: string;
  readonly name?: string;
  readonly station?: string;
  /** The `stop_code`, by which a source or target can be given. */
  readonly code?: string;
  /** 2 for an entrance, 3 for a generic node, 4 for a boarding area; absent for a stop or a station. */
  readonly locationType?: 2 | 3 | 4;
}

/** A set of stops that an on-demand trip serves in any order. Its `id` differs from every stop's. */
export interface LocationGroup {
  readonly id: string;
  readonly name?: string;
  /** The ids of its stops. */
  readonly stops: readonly string[];
}

/** A vehicle's continuation from one trip as another, during which riders stay on board. */
export interface InSeatTransfer {
  /** The index in `trips` of the arriving trip. */
  readonly fromTrip: number;
  /** The index in the arriving trip's `stops` where the vehicle leaves that trip. */
  readonly fromIndex: number;
  /** The index in `trips` of the departing trip. */
  readonly toTrip: number;
  /** The index in the departing trip's `stops` where the vehicle joins that trip. */
  readonly toIndex: number;
}

/** A one-way run of a bus. */
export interface Trip {
  /** The display name of the route, which also identifies it. */
  readonly route: string;
  /** The ids of its stops or location groups, in order. */
  readonly stops: readonly string[];
  /** The indexes in `stops` where pickup is unavailable. */
  readonly noPickup?: readonly number[];
  /** The indexes in `stops` where drop-off is unavailable. */
  readonly noDropOff?: readonly number[];
}

/** The subset of a GTFS feed that a search uses, as plain data. */
export interface Feed {
  readonly stops: readonly FeedStop[];
  readonly trips: readonly Trip[];
  readonly groups?: readonly LocationGroup[];
  readonly inSeatTransfers?: readonly InSeatTransfer[];
  /** Set if trips also serve GeoJSON zones, which `trips` omits. A solution's `note` then says so. */
  readonly hasZones?: boolean;
}

/** A journey over `routes`, each a loop of stops, or over a `feed`, whose stops go by id, name or code. */
export type BusInput = { source: Stop; target: Stop } & (
  | { routes: readonly (readonly Stop[])[]; feed?: undefined }
  | { feed: Feed; routes?: undefined }
);

/** A traveller at a stop. */
export interface AtStop {
  readonly stop: Stop;
}

/** A traveller on a bus: of a loop, by its index from 0; or of a feed, by name, with the station or location group where it was boarded. */
export interface OnBus {
  readonly route: number | string;
  readonly from?: string;
}

/** A state. A move boards a bus or leaves it, so a ride is two moves of the problem. */
export type Traveller = AtStop | OnBus;

/** One leg of a journey: a route, a boarding stop and a drop-off stop. */
export interface Ride {
  route: number | string;
  from: Stop;
  to: Stop;
}

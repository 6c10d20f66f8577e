import { type DensePacking, formatValue } from "@breadthwise/core-search";
import { badField, type Route } from "@breadthwise/puzzle-kit";
import { END, LinkedLists } from "./_linked_lists.ts";
import { LocationIndex } from "./_location_index.ts";
import type { Network } from "./_network.ts";
import { StationIndex } from "./_station_index.ts";
import { TransferGraph } from "./_transfer_graph.ts";
import type { Feed, InSeatTransfer, OnBus, Stop, Traveller, Trip } from "./types.ts";

const NONE = -1;

type KeyBuffer = Record<number, number>;

/**
 * The one-way trips of a feed, concatenated. A stop time is one occurrence of a location (a station
 * or a location group) in a trip. A bus is a pair of route and boarding location, and reaches every
 * later stop of any of the route's trips and of their in-seat transfers, so rides with equal route
 * and endpoints are one ride. The stops of a group share its bus, which keeps the work linear in the
 * group's size. Station keys precede bus keys.
 */
export class TripNetwork implements Network {
  readonly stations: StationIndex;
  readonly packed: DensePacking<Traveller>;
  readonly #locations: LocationIndex;
  readonly #trips: readonly Trip[];
  /** The first stop time of each trip, followed by the total count. */
  readonly #startOffsets: Int32Array;
  readonly #tripIndexes: Int32Array;
  /** By stop time, the key of the bus that can be boarded and the drop-off location, or `NONE`. */
  readonly #pickupBusKeys: Int32Array;
  readonly #dropOffLocations: Int32Array;
  /**
   * By bus, each trip's earliest pickup stop time; by location, each trip's latest drop-off stop
   * time.
   */
  readonly #boardings: LinkedLists;
  readonly #arrivals: LinkedLists;
  /** By location, the keys of the buses that depart from it. */
  readonly #departures: LinkedLists;
  /** Bus keys, by route and then by boarding location. */
  readonly #busKeys = new Map<string, Map<number, number>>();
  readonly #boardingLocations: Int32Array;
  /** Undefined if the feed has no in-seat transfers. */
  readonly #transferGraph: TransferGraph | undefined;
  #size: number;

  constructor({ stops, trips, groups = [], inSeatTransfers }: Feed) {
    this.stations = new StationIndex(stops);
    this.#locations = new LocationIndex(this.stations, groups);
    this.#trips = trips;
    const stationCount = (this.#size = this.stations.ids.length);
    const startOffsets = (this.#startOffsets = new Int32Array(trips.length + 1));
    trips.forEach(
      (trip, index) => (startOffsets[index + 1] = startOffsets[index] + trip.stops.length),
    );
    const stopTimeCount = startOffsets[trips.length];
    this.#tripIndexes = new Int32Array(stopTimeCount);
    this.#pickupBusKeys = new Int32Array(stopTimeCount);
    this.#dropOffLocations = new Int32Array(stopTimeCount);
    this.#boardings = new LinkedLists(stationCount + stopTimeCount, stopTimeCount);
    this.#arrivals = new LinkedLists(this.#locations.size, stopTimeCount);
    this.#departures = new LinkedLists(this.#locations.size, stationCount + stopTimeCount);
    this.#boardingLocations = new Int32Array(stationCount + stopTimeCount);
    for (let trip = 0; trip < trips.length; trip++) this.#addStopTimes(trip);
    this.#transferGraph = inSeatTransfers && this.#createTransferGraph(inSeatTransfers);
    for (let trip = trips.length - 1; trip >= 0; trip--) this.#addTrip(trip);
    this.packed = this.#createPacking();
  }

  formatStop(stop: Stop): string {
    return this.#locations.formatLocation(this.#locations.getIndex(stop));
  }

  getRoute(key: number): Route {
    const { route, stops } = this.#trips[this.#tripIndexes[this.#boardings.getFirst(key)]];
    return { name: `route ${route}`, stops: stops.map((stop) => this.formatStop(stop)) };
  }

  requiresInSeatTransfer(bus: OnBus, to: Stop): boolean {
    if (!this.#transferGraph) return false;
    const stations: number[] = [];
    this.#writeDirectDropOffs(this.#getBusKey(bus), stations, 0);
    return !stations.includes(this.stations.getIndex(to));
  }

  /** Stores each stop time's location as its pickup and its drop-off, where the trip allows them. */
  #addStopTimes(trip: number): void {
    const { stops, noPickup = [], noDropOff = [] } = this.#trips[trip];
    const first = this.#startOffsets[trip];
    for (let index = 0; index < stops.length; index++) {
      const location =
        this.#locations.find(stops[index]) ??
        this.#locations.getIndex(stops[index], `feed.trips[${trip}]`);
      this.#pickupBusKeys[first + index] = this.#dropOffLocations[first + index] = location;
      this.#tripIndexes[first + index] = trip;
    }
    for (const index of noPickup) this.#pickupBusKeys[first + index] = NONE;
    for (const index of noDropOff) this.#dropOffLocations[first + index] = NONE;
  }

  /** Must precede `#addTrip`, which replaces the pickup locations with bus keys. */
  #createTransferGraph(transfers: readonly InSeatTransfer[]): TransferGraph {
    const edges = transfers.map(({ fromTrip, fromIndex, toTrip, toIndex }) => {
      const from = this.#startOffsets[fromTrip] + fromIndex;
      const to = this.#startOffsets[toTrip] + toIndex;
      const location = this.#pickupBusKeys[from];
      const isGroup = location >= this.stations.ids.length;
      return { from, to, canStartRide: isGroup || location !== this.#pickupBusKeys[to] };
    });
    return new TransferGraph(this.#tripIndexes, edges);
  }

  #addTrip(trip: number): void {
    const { route } = this.#trips[trip];
    const [first, end] = [this.#startOffsets[trip], this.#startOffsets[trip + 1]];
    const [pickupBusKeys, dropOffLocations] = [this.#pickupBusKeys, this.#dropOffLocations];
    const isInTrip = (stopTime: number) => stopTime !== END && stopTime < end;
    if (!this.#transferGraph?.canStartRide(end - 1)) pickupBusKeys[end - 1] = NONE;
    if (!this.#transferGraph?.hasIncomingTransfer(first)) dropOffLocations[first] = NONE;
    for (let stopTime = first; stopTime < end; stopTime++) {
      if (pickupBusKeys[stopTime] === NONE) continue;
      const bus = this.#addBus(route, pickupBusKeys[stopTime]);
      pickupBusKeys[stopTime] = isInTrip(this.#boardings.getFirst(bus)) ? NONE : bus;
      if (pickupBusKeys[stopTime] === bus) this.#boardings.add(bus, stopTime);
    }
    for (let stopTime = end - 1; stopTime >= first; stopTime--) {
      if (dropOffLocations[stopTime] === NONE) continue;
      if (isInTrip(this.#arrivals.getFirst(dropOffLocations[stopTime])))
        dropOffLocations[stopTime] = NONE;
      else this.#arrivals.add(dropOffLocations[stopTime], stopTime);
    }
  }

  #addBus(route: string, location: number): number {
    const busKeys = this.#busKeys.getOrInsertComputed(route, () => new Map());
    let bus = busKeys.get(location);
    if (bus !== undefined) return bus;
    busKeys.set(location, (bus = this.#size++));
    this.#boardingLocations[bus] = location;
    this.#departures.add(location, bus);
    return bus;
  }

  #getBusKey({ route, from }: OnBus): number {
    const bus = this.#busKeys.get(route as string)?.get(this.#locations.getIndex(from));
    if (bus !== undefined) return bus;
    throw badField("the route", `${formatValue(route)} cannot be boarded at ${formatValue(from)}`);
  }

  /** Returns the entries that `lists` has for `station` and for its groups. */
  #getStationEntries(lists: LinkedLists, station: number): number[] {
    const locations = this.#locations.getContainingLocations(station);
    if (locations.length === 1) return lists.getEntries(station);
    return locations.flatMap((location) => lists.getEntries(location));
  }

  #writeDepartures(station: number, out: KeyBuffer, at: number): number {
    for (const bus of this.#getStationEntries(this.#departures, station)) out[at++] = bus;
    return at;
  }

  /** Writes the stations that `bus` reaches without an in-seat transfer. */
  #writeDirectDropOffs(bus: number, out: KeyBuffer, at: number): number {
    const dropOffLocations = this.#dropOffLocations;
    for (const stopTime of this.#boardings.getEntries(bus)) {
      const end = this.#startOffsets[this.#tripIndexes[stopTime] + 1];
      for (let later = stopTime + 1; later < end; later++) {
        if (dropOffLocations[later] !== NONE)
          at = this.#locations.writeStations(dropOffLocations[later], out, at);
      }
    }
    return at;
  }

  #writeDropOffs(bus: number, out: KeyBuffer, at: number): number {
    if (!this.#transferGraph) return this.#writeDirectDropOffs(bus, out, at);
    const stopTimes = this.#transferGraph.findDescendants(this.#boardings.getEntries(bus));
    const locations = new Set(stopTimes.values().map((later) => this.#dropOffLocations[later]));
    locations.delete(NONE);
    for (const location of locations) at = this.#locations.writeStations(location, out, at);
    return at;
  }

  #writeArrivingBuses(station: number, out: KeyBuffer, at: number): number {
    const pickupBusKeys = this.#pickupBusKeys;
    const arrivals = this.#getStationEntries(this.#arrivals, station);
    if (this.#transferGraph) {
      const stopTimes = this.#transferGraph.findAncestors(arrivals);
      for (const bus of new Set(stopTimes.values().map((earlier) => pickupBusKeys[earlier])))
        if (bus !== NONE) out[at++] = bus;
      return at;
    }
    for (const stopTime of arrivals) {
      const first = this.#startOffsets[this.#tripIndexes[stopTime]];
      for (let earlier = first; earlier < stopTime; earlier++)
        if (pickupBusKeys[earlier] !== NONE) out[at++] = pickupBusKeys[earlier];
    }
    return at;
  }

  #createPacking(): DensePacking<Traveller> {
    const { ids } = this.stations;
    return {
      size: Math.max(1, this.#size),
      encode: (state) =>
        "route" in state ? this.#getBusKey(state) : this.stations.getIndex(state.stop),
      decode: (key) =>
        key < ids.length
          ? { stop: ids[key] }
          : {
              route: this.#trips[this.#tripIndexes[this.#boardings.getFirst(key)]].route,
              from: this.#locations.getId(this.#boardingLocations[key]),
            },
      children: (key, out, at) =>
        key < ids.length ? this.#writeDepartures(key, out, at) : this.#writeDropOffs(key, out, at),
      parents: (key, out, at) =>
        key < ids.length
          ? this.#writeArrivingBuses(key, out, at)
          : this.#locations.writeStations(this.#boardingLocations[key], out, at),
    };
  }
}

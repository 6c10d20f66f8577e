import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";
import type { StationIndex } from "./_station_index.ts";
import type { LocationGroup } from "./types.ts";

/** Numbers the locations that a trip can serve: the stations, and then the location groups. */
export class LocationIndex {
  readonly size: number;
  readonly #stations: StationIndex;
  readonly #groups: readonly LocationGroup[];
  readonly #groupLocationsById = new Map<string, number>();
  readonly #stationsByGroup: number[][] = [];
  readonly #groupLocationsByStation = new Map<number, number[]>();

  constructor(stations: StationIndex, groups: readonly LocationGroup[]) {
    this.#stations = stations;
    this.#groups = groups;
    this.size = stations.ids.length + groups.length;
    groups.forEach(({ id, stops }, index) => {
      const field = `feed.groups[${index}]`;
      if (this.find(id) !== undefined) throw badField(field, `${formatValue(id)} appears twice`);
      const location = stations.ids.length + index;
      const members = new Set(stops.map((stop) => stations.getIndex(stop, field)));
      this.#groupLocationsById.set(id, location);
      this.#stationsByGroup.push([...members]);
      for (const station of members)
        this.#groupLocationsByStation.getOrInsert(station, []).push(location);
    });
  }

  /** Returns the location of a stop id, a station id or a group id. */
  find(id: unknown): number | undefined {
    return this.#stations.find(id) ?? this.#groupLocationsById.get(id as string);
  }

  /** As `find`, but throws an `InputError` that names `field` if `id` is unknown. */
  getIndex(id: unknown, field?: string): number {
    return this.find(id) ?? this.#stations.getIndex(id, field);
  }

  getId(location: number): string {
    const { ids } = this.#stations;
    return location < ids.length ? ids[location] : this.#groups[location - ids.length].id;
  }

  formatLocation(location: number): string {
    const stationCount = this.#stations.ids.length;
    if (location < stationCount) return this.#stations.formatStop(location);
    const { id, name } = this.#groups[location - stationCount];
    return `a stop of ${name ? `${name} (${id})` : id}`;
  }

  /** Returns `station`, followed by the groups that contain it. */
  getContainingLocations(station: number): number[] {
    return [station, ...(this.#groupLocationsByStation.get(station) ?? [])];
  }

  /** Writes the stations of `location` to `out` from the offset `at`, and returns the next offset. */
  writeStations(location: number, out: Record<number, number>, at: number): number {
    const stationCount = this.#stations.ids.length;
    if (location < stationCount) out[at++] = location;
    else for (const station of this.#stationsByGroup[location - stationCount]) out[at++] = station;
    return at;
  }
}

import { formatValue } from "@breadthwise/core-search";
import { badField, findSimilarNames } from "@breadthwise/puzzle-kit";
import type { FeedStop, Stop } from "./types.ts";

/**
 * The maximum length of a parent chain. GTFS has three levels: boarding area, platform, station.
 */
export const MAX_STATION_DEPTH = 8;

const normalizeName = (name: string) =>
  name.normalize().replaceAll('"', "").trim().toLowerCase().replaceAll(/\s+/g, " ");

/** Maps the stops of a feed to station indexes. A stop with no parent is its own station. */
export class StationIndex {
  /** By station index, the id of the root station. */
  readonly ids: string[] = [];
  readonly #names: (string | undefined)[] = [];
  readonly #stops: readonly FeedStop[];
  readonly #indexesById = new Map<string, number>();
  #stopsByName: Map<string, FeedStop[]> | undefined;
  #stopsByCode: Map<string, FeedStop[]> | undefined;

  constructor(stops: readonly FeedStop[]) {
    this.#stops = stops;
    const stopsById = new Map<string, FeedStop>();
    for (const stop of stops) {
      if (stopsById.has(stop.id))
        throw badField("the stops", `${formatValue(stop.id)} appears twice`);
      stopsById.set(stop.id, stop);
    }
    for (const stop of stops) {
      const id = findRootStation(stop, stopsById);
      if (id === undefined) {
        throw badField(
          "the stops",
          `the parent stations of ${formatValue(stop.id)} form a cycle or exceed ${MAX_STATION_DEPTH} levels`,
        );
      }
      if (!this.#indexesById.has(id)) this.#indexesById.set(id, this.ids.push(id) - 1);
      const station = this.#indexesById.get(id)!;
      this.#indexesById.set(stop.id, station);
      this.#names[station] ??= stopsById.get(id)?.name ?? stop.name;
    }
  }

  /** Returns the station index of a stop id or a station id. */
  find(id: unknown): number | undefined {
    return this.#indexesById.get(id as string);
  }

  /** As `find`, but throws an `InputError` that names `field` if `id` is unknown. */
  getIndex(id: unknown, field: string = "the stop"): number {
    const station = this.find(id);
    if (station === undefined) throw badField(field, `the feed has no stop ${formatValue(id)}`);
    return station;
  }

  formatStop(station: number): string {
    const name = this.#names[station];
    return name ? `${name} (${this.ids[station]})` : this.ids[station];
  }

  /** Returns the ids of the stations that match `stop` by id, or else by name or code. */
  resolve(stop: Stop, field: string): string[] {
    const text = String(stop);
    const station = this.find(text);
    if (station !== undefined) return [this.ids[station]];
    const matches = this.#findStops(normalizeName(text));
    if (matches) return [...new Set(matches.map(({ id }) => this.ids[this.find(id)!]))];
    const candidates = this.#stops.flatMap(({ id, name, code }) =>
      [name, id, code].filter((candidate) => candidate !== undefined),
    );
    const suggestions = findSimilarNames(text, candidates).map(formatValue).join(", ");
    const hint = suggestions && ` (the nearest are ${suggestions})`;
    throw badField(field, `the feed has no stop ${formatValue(stop)}${hint}`);
  }

  /**
   * Returns the first non-empty set of matches: stops and stations by name, then by code, then
   * entrances, generic nodes and boarding areas, which are often named after a nearby street.
   */
  #findStops(text: string): FeedStop[] | undefined {
    if (text === "") return undefined;
    this.#stopsByName ??= Map.groupBy(this.#stops, ({ name }) => normalizeName(name ?? ""));
    this.#stopsByCode ??= Map.groupBy(this.#stops, ({ code }) => normalizeName(code ?? ""));
    const matches = [this.#stopsByName.get(text) ?? [], this.#stopsByCode.get(text) ?? []];
    const stopMatches = matches.map((stops) => stops.filter((stop) => !stop.locationType));
    return [...stopMatches, ...matches].find((stops) => stops.length > 0);
  }
}

/** Returns the id at the end of the parent chain, or undefined if it exceeds `MAX_STATION_DEPTH`. */
export function findRootStation(
  stop: FeedStop,
  stopsById: ReadonlyMap<string, FeedStop>,
): string | undefined {
  let { id } = stop;
  for (let level = 0; level < MAX_STATION_DEPTH; level++) {
    const parentId = stopsById.get(id)?.station;
    if (parentId === undefined || parentId === id) return id;
    id = parentId;
  }
  return undefined;
}

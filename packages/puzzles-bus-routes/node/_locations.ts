import { formatValue } from "@breadthwise/core-search";
import { findRootStation, MAX_STATION_DEPTH } from "../_station_index.ts";
import type { FeedStop, LocationGroup } from "../types.ts";
import type { Archive } from "./_archive.ts";
import { RowError, createLineError, readTable, type Table } from "./_csv_table.ts";
import { addUnique, getReferenced, parseEnum } from "./_field_values.ts";

const STOPS: Table = {
  name: "stops.txt",
  required: ["stop_id"],
  optional: ["stop_name", "parent_station", "stop_code", "location_type"],
};
const GROUPS: Table = {
  name: "location_groups.txt",
  required: ["location_group_id"],
  optional: ["location_group_name"],
  isOptional: true,
};
const GROUP_STOPS: Table = {
  name: "location_group_stops.txt",
  required: ["location_group_id", "stop_id"],
  isOptional: true,
};

/** The stops and location groups of a feed. Location indexes number the stops and then the groups. */
export interface Locations {
  readonly stops: readonly FeedStop[];
  readonly groups: readonly LocationGroup[];
  readonly stopsById: ReadonlyMap<string, FeedStop>;
  readonly stopIndexes: ReadonlyMap<string, number>;
  readonly groupIndexes: ReadonlyMap<string, number>;
}

/** Returns the reason why the `parent_station` of `stop` is invalid, if it is. */
function findParentError(
  stop: FeedStop,
  stopsById: ReadonlyMap<string, FeedStop>,
  stopsByParent: ReadonlyMap<string | undefined, readonly FeedStop[]>,
): string | undefined {
  if (stop.station === undefined) {
    if (!stop.locationType) return undefined;
    return `stop_id ${formatValue(stop.id)} has location_type ${stop.locationType}, which requires a parent_station`;
  }
  const reference = `parent_station ${formatValue(stop.station)}`;
  const parent = stopsById.get(stop.station);
  // A shared id identifies a station even if the station has no row.
  if (!parent && stopsByParent.get(stop.station)!.length === 1)
    return `${reference} is not in stops.txt`;
  if (parent?.locationType)
    return `${reference} has location_type ${parent.locationType}; expected a station or a platform`;
  if (findRootStation(stop, stopsById) === undefined)
    return `${reference} starts a cycle or exceeds ${MAX_STATION_DEPTH} levels`;
  return undefined;
}

export async function readLocations(archive: Archive): Promise<Locations> {
  const stops: FeedStop[] = [];
  const lineNumbers: number[] = [];
  const stopIndexes = new Map<string, number>();
  await readTable(archive, STOPS, ([id, name, parentId, code, type], lineNumber) => {
    addUnique(stopIndexes, "stop_id", id, stops.length);
    const locationType = parseEnum(type, "location_type", 4);
    stops.push({
      id,
      name,
      station: parentId || undefined,
      code: code === id ? undefined : code,
      locationType: locationType < 2 ? undefined : (locationType as 2 | 3 | 4),
    });
    lineNumbers.push(lineNumber);
  });
  const stopsById = new Map(stops.map((stop) => [stop.id, stop]));
  const stopsByParent = Map.groupBy(stops, ({ station }) => station);
  stops.forEach((stop, index) => {
    const cause = findParentError(stop, stopsById, stopsByParent);
    if (cause) throw createLineError(archive, STOPS, lineNumbers[index], cause);
  });

  const groups: (LocationGroup & { stops: string[] })[] = [];
  const groupIndexes = new Map<string, number>();
  await readTable(archive, GROUPS, ([id, name]) => {
    if (stopsById.has(id) || stopsByParent.has(id))
      throw new RowError(`location_group_id ${formatValue(id)} is also an id in stops.txt`);
    addUnique(groupIndexes, "location_group_id", id, stops.length + groups.length);
    groups.push({ id, name, stops: [] });
  });
  await readTable(archive, GROUP_STOPS, ([groupId, stopId]) => {
    const location = getReferenced(groupIndexes, "location_group_id", groupId, GROUPS.name);
    const stop = getReferenced(stopsById, "stop_id", stopId, STOPS.name);
    groups[location - stops.length].stops.push(stop.id);
  });
  return { stops, groups, stopsById, stopIndexes, groupIndexes };
}

/** Returns the id of the stop or location group with the index `location`. */
export function getLocationId({ stops, groups }: Locations, location: number): string {
  return (location < stops.length ? stops[location] : groups[location - stops.length]).id;
}

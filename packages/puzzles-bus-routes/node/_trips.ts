import type { Archive } from "./_archive.ts";
import { RowError, readTable, type Table } from "./_csv_table.ts";
import { addUnique, getReferenced } from "./_field_values.ts";

const ROUTES: Table = {
  name: "routes.txt",
  required: ["route_id"],
  optional: ["route_short_name", "route_long_name"],
};
const TRIPS: Table = { name: "trips.txt", required: ["trip_id", "route_id"] };

/** A row of trips.txt, and its rows of stop_times.txt. */
export interface TripRecord {
  /** The display name of the route, which is unique to its `route_id`. */
  readonly route: string;
  /** The `stop_sequence` values, in file order. */
  readonly sequences: number[];
  /** Packed stop times: in file order while they are read, and then in travel order. */
  stopTimes: number[];
}

/** Returns undefined if routes.txt is absent; routes are then named by id. */
async function readRouteNames(archive: Archive): Promise<Map<string, string> | undefined> {
  if (!archive.has(ROUTES.name)) return undefined;
  const names = new Map<string, string>();
  await readTable(archive, ROUTES, ([id, shortName, longName]) => {
    const name = shortName && longName ? `${shortName} (${longName})` : shortName || longName || id;
    addUnique(names, "route_id", id, name);
  });
  return names;
}

/** Appends the `route_id` to each name that several routes share, since a state has only the name. */
function createUniqueNames(namesById: ReadonlyMap<string, string>): Map<string, string> {
  const idsByName = Map.groupBy(namesById.keys(), (id) => namesById.get(id)!);
  const usedNames = new Set(idsByName.keys());
  const uniqueNames = new Map(namesById);
  for (const [name, ids] of idsByName) {
    if (ids.length === 1) continue;
    for (const id of ids) {
      let uniqueName = name;
      while (usedNames.has(uniqueName)) uniqueName += ` [${id}]`;
      usedNames.add(uniqueName);
      uniqueNames.set(id, uniqueName);
    }
  }
  return uniqueNames;
}

/** Reads the trips by `trip_id`, without their stop times. */
export async function readTrips(archive: Archive): Promise<Map<string, TripRecord>> {
  const allNames = await readRouteNames(archive);
  const referencedNames = new Map<string, string>();
  const routeIdsByTrip = new Map<string, string>();
  await readTable(archive, TRIPS, ([id, routeId]) => {
    if (routeId === "") throw new RowError("route_id is empty");
    const name = allNames ? getReferenced(allNames, "route_id", routeId, ROUTES.name) : routeId;
    referencedNames.set(routeId, name);
    addUnique(routeIdsByTrip, "trip_id", id, routeId);
  });
  const names = createUniqueNames(referencedNames);
  const trips = new Map<string, TripRecord>();
  for (const [id, routeId] of routeIdsByTrip)
    trips.set(id, { route: names.get(routeId)!, sequences: [], stopTimes: [] });
  return trips;
}

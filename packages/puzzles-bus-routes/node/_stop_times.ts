import { formatValue } from "@breadthwise/core-search";
import { MAX_TRIP_STOPS } from "../index_feed.ts";
import type { Archive } from "./_archive.ts";
import { RowError, readTable, type Table } from "./_csv_table.ts";
import { getReferenced, parseEnum } from "./_field_values.ts";
import type { Locations } from "./_locations.ts";
import { sortStopTimes } from "./_sort_stop_times.ts";
import type { TripRecord } from "./_trips.ts";

const STOP_TIMES: Table = {
  name: "stop_times.txt",
  required: ["trip_id", "stop_sequence"],
  optional: ["stop_id", "location_group_id", "location_id", "pickup_type", "drop_off_type"],
};

/** A stop time is packed as `location index × 4 + flags`, and is negative for a GeoJSON zone. */
export const NO_PICKUP = 1;
export const NO_DROP_OFF = 2;
const ZONE_LOCATION = -1;

export function getLocation(stopTime: number): number {
  return stopTime >> 2;
}

function packStopTime(location: number, pickupType: string, dropOffType: string): number {
  return (
    4 * location +
    (parseEnum(pickupType, "pickup_type", 3) === 1 ? NO_PICKUP : 0) +
    (parseEnum(dropOffType, "drop_off_type", 3) === 1 ? NO_DROP_OFF : 0)
  );
}

function resolveLocation(
  { stops, stopIndexes, groupIndexes }: Locations,
  stopId: string,
  groupId: string,
  zoneId: string,
): number {
  if (Number(stopId !== "") + Number(groupId !== "") + Number(zoneId !== "") !== 1) {
    throw new RowError(
      `expected exactly one of stop_id, location_group_id and location_id, received ${formatValue([stopId, groupId, zoneId])}`,
    );
  }
  if (zoneId) return ZONE_LOCATION;
  if (groupId)
    return getReferenced(groupIndexes, "location_group_id", groupId, "location_groups.txt");
  const location = getReferenced(stopIndexes, "stop_id", stopId, "stops.txt");
  const { locationType } = stops[location];
  if (locationType === 2 || locationType === 3) {
    throw new RowError(
      `stop_id ${formatValue(stopId)} has location_type ${locationType}, which a trip cannot serve`,
    );
  }
  return location;
}

/** Sets each trip's `stopTimes`, in travel order. GeoJSON zones are omitted, and set `hasZones`. */
export async function readStopTimes(
  archive: Archive,
  trips: ReadonlyMap<string, TripRecord>,
  locations: Locations,
): Promise<{ hasZones: boolean }> {
  let hasZones = false;
  await readTable(archive, STOP_TIMES, (row) => {
    const [tripId, sequence, stopId, groupId, zoneId, pickupType, dropOffType] = row;
    if (!/^\d{1,15}$/.test(sequence)) {
      throw new RowError(
        `stop_sequence must be a non-negative integer, received ${formatValue(sequence)}`,
      );
    }
    const { sequences, stopTimes } = getReferenced(trips, "trip_id", tripId, "trips.txt");
    if (sequences.push(Number(sequence)) > MAX_TRIP_STOPS) {
      throw new RowError(
        `trip ${formatValue(tripId)} exceeds the limit of ${MAX_TRIP_STOPS} stops`,
      );
    }
    const location = resolveLocation(locations, stopId, groupId, zoneId);
    hasZones ||= location === ZONE_LOCATION;
    stopTimes.push(packStopTime(location, pickupType, dropOffType));
  });
  await sortStopTimes(archive, trips);
  if (hasZones) {
    for (const trip of trips.values())
      trip.stopTimes = trip.stopTimes.filter((stopTime) => getLocation(stopTime) !== ZONE_LOCATION);
  }
  return { hasZones };
}

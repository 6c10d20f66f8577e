import { indexFeed } from "../index_feed.ts";
import type { Feed, Trip } from "../types.ts";
import { openArchive } from "./_archive.ts";
import { getLocationId, type Locations, readLocations } from "./_locations.ts";
import { getLocation, NO_DROP_OFF, NO_PICKUP, readStopTimes } from "./_stop_times.ts";
import { readInSeatTransfers } from "./_transfers.ts";
import { readTrips, type TripRecord } from "./_trips.ts";

function createTrip({ route, stopTimes }: TripRecord, locations: Locations): Trip {
  const findFlaggedIndexes = (flag: number) =>
    [...stopTimes.keys()].filter((index) => stopTimes[index] & flag);
  return {
    route,
    stops: stopTimes.map((stopTime) => getLocationId(locations, getLocation(stopTime))),
    noPickup: findFlaggedIndexes(NO_PICKUP),
    noDropOff: findFlaggedIndexes(NO_DROP_OFF),
  };
}

export async function readFeed(path: string, encoding?: string): Promise<Feed> {
  using archive = await openArchive(path, encoding);
  const locations = await readLocations(archive);
  const tripRecords = await readTrips(archive);
  const { hasZones } = await readStopTimes(archive, tripRecords, locations);
  const transfers = await readInSeatTransfers(archive, tripRecords, locations);
  const linkedTrips = new Set(transfers.flatMap(({ from, to }) => [from.trip, to.trip]));
  const linkedTripIndexes = new Map<TripRecord, number>();
  const patterns = new Set<string>();
  const trips: Trip[] = [];
  for (const record of tripRecords.values()) {
    // A linked trip is never merged: it would gain the transfers of the others with its pattern.
    if (linkedTrips.has(record)) linkedTripIndexes.set(record, trips.length);
    else {
      const pattern = `${record.stopTimes.join()} ${record.route}`;
      if (record.stopTimes.length < 2 || patterns.has(pattern)) continue;
      patterns.add(pattern);
    }
    trips.push(createTrip(record, locations));
  }
  const inSeatTransfers = transfers.map(({ from, to }) => ({
    fromTrip: linkedTripIndexes.get(from.trip)!,
    fromIndex: from.index,
    toTrip: linkedTripIndexes.get(to.trip)!,
    toIndex: to.index,
  }));
  const { stops, groups } = locations;
  return indexFeed({ stops, trips, groups, inSeatTransfers, hasZones });
}

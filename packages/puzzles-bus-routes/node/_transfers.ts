import { formatValue } from "@breadthwise/core-search";
import { findRootStation } from "../_station_index.ts";
import type { Archive } from "./_archive.ts";
import { RowError, readTable, type Table } from "./_csv_table.ts";
import { getReferenced, parseEnum } from "./_field_values.ts";
import type { Locations } from "./_locations.ts";
import { getLocation } from "./_stop_times.ts";
import type { TripRecord } from "./_trips.ts";

const TRANSFERS: Table = {
  name: "transfers.txt",
  required: ["transfer_type"],
  optional: ["from_trip_id", "to_trip_id", "from_stop_id", "to_stop_id"],
  isOptional: true,
};
const IN_SEAT = 4;
const NO_IN_SEAT = 5;

/** A trip, and an index in its `stopTimes`. */
interface TripPosition {
  readonly trip: TripRecord;
  readonly index: number;
}

/** An in-seat transfer. */
export type TransferRecord = Readonly<Record<"from" | "to", TripPosition>>;

/**
 * Finds where a transfer leaves or joins a trip: at `stopId`, or else at another stop of its station.
 * Without `stopId`, it leaves at the last stop and joins at the first.
 */
function findPosition(
  trips: ReadonlyMap<string, TripRecord>,
  { stops, stopsById }: Locations,
  side: "from" | "to",
  tripId: string,
  stopId: string,
): TripPosition {
  const trip = getReferenced(trips, `${side}_trip_id`, tripId, "trips.txt");
  const { stopTimes } = trip;
  if (stopTimes.length === 0)
    throw new RowError(`${side}_trip_id ${formatValue(tripId)} has no stops in stop_times.txt`);
  if (stopId === "") return { trip, index: side === "from" ? stopTimes.length - 1 : 0 };
  const stop = getReferenced(stopsById, `${side}_stop_id`, stopId, "stops.txt");
  const station = findRootStation(stop, stopsById);
  const findIndex = side === "from" ? "findLastIndex" : "findIndex";
  let index = stopTimes[findIndex]((stopTime) => stops[getLocation(stopTime)] === stop);
  if (index < 0) {
    index = stopTimes[findIndex]((stopTime) => {
      const tripStop = stops.at(getLocation(stopTime));
      return tripStop !== undefined && findRootStation(tripStop, stopsById) === station;
    });
  }
  if (index >= 0) return { trip, index };
  throw new RowError(
    `${side}_stop_id ${formatValue(stopId)} is not a stop of trip ${formatValue(tripId)}`,
  );
}

/** Reads the rows of transfers.txt with `transfer_type` 4. */
export async function readInSeatTransfers(
  archive: Archive,
  trips: ReadonlyMap<string, TripRecord>,
  locations: Locations,
): Promise<TransferRecord[]> {
  const transfers: TransferRecord[] = [];
  const typesByKey = new Map<string, number>();
  await readTable(archive, TRANSFERS, ([typeText, fromTripId, toTripId, fromStopId, toStopId]) => {
    const type = parseEnum(typeText, "transfer_type", NO_IN_SEAT);
    if (type < IN_SEAT) return;
    const from = findPosition(trips, locations, "from", fromTripId, fromStopId);
    const to = findPosition(trips, locations, "to", toTripId, toStopId);
    const key = JSON.stringify([fromTripId, from.index, toTripId, to.index]);
    if (typesByKey.getOrInsert(key, type) !== type) {
      throw new RowError(
        `the transfer from trip ${formatValue(fromTripId)} to trip ${formatValue(toTripId)} has both transfer_type 4 and 5`,
      );
    }
    if (type === IN_SEAT) transfers.push({ from, to });
  });
  return transfers;
}

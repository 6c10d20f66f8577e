import { formatValue } from "@breadthwise/core-search";
import type { Archive } from "./_archive.ts";
import { RowError, readTable, type Table } from "./_csv_table.ts";
import type { TripRecord } from "./_trips.ts";

const TIMES: Table = {
  name: "stop_times.txt",
  required: ["trip_id", "stop_sequence"],
  optional: ["arrival_time", "departure_time"],
};

/** A row's packed stop time, and its times in seconds, which are read only to break a tie. */
interface Row {
  readonly stopTime: number;
  arrival?: number;
  departure?: number;
}

/** The rows of a trip that have one `stop_sequence`, in file order. */
interface SequenceGroup {
  readonly rows: Row[];
  /** The number of rows whose times have been read. */
  readCount: number;
}

function parseTime(text: string, column: string): number | undefined {
  if (text === "") return undefined;
  const match = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$/.exec(text);
  if (match) return 3600 * Number(match[1]) + 60 * Number(match[2]) + Number(match[3] ?? 0);
  throw new RowError(
    `${column} must be HH:MM:SS to order a tied stop_sequence, received ${formatValue(text)}`,
  );
}

function groupBySequence({ sequences, stopTimes }: TripRecord): Map<number, SequenceGroup> {
  const groups = new Map<number, SequenceGroup>();
  sequences.forEach((sequence, index) => {
    const group = groups.getOrInsertComputed(sequence, () => ({ rows: [], readCount: 0 }));
    group.rows.push({ stopTime: stopTimes[index] });
  });
  return groups;
}

function flattenGroups(groups: ReadonlyMap<number, SequenceGroup>): number[] {
  const sortedGroups = [...groups].sort(([left], [right]) => left - right);
  return sortedGroups.flatMap(([, { rows }]) => {
    if (rows.every(({ arrival }) => arrival !== undefined))
      rows.sort(
        (left, right) => left.arrival! - right.arrival! || left.departure! - right.departure!,
      );
    return rows.map(({ stopTime }) => stopTime);
  });
}

/**
 * Sorts each trip's `stopTimes` by `stop_sequence`. Tied rows are sorted by time if all have one, and
 * otherwise keep their file order. Only a feed with ties takes the second pass that reads the times.
 */
export async function sortStopTimes(
  archive: Archive,
  trips: ReadonlyMap<string, TripRecord>,
): Promise<void> {
  const tiedTrips = new Map<string, Map<number, SequenceGroup>>();
  for (const [id, trip] of trips) {
    const { sequences } = trip;
    if (sequences.every((sequence, row) => row === 0 || sequences[row - 1] < sequence)) continue;
    const groups = groupBySequence(trip);
    if (groups.size < sequences.length) tiedTrips.set(id, groups);
    else trip.stopTimes = flattenGroups(groups);
  }
  if (tiedTrips.size === 0) return;
  await readTable(archive, TIMES, ([tripId, sequence, arrivalText, departureText]) => {
    const group = tiedTrips.get(tripId)?.get(Number(sequence));
    if (!group || group.rows.length === 1) return;
    const row = group.rows[group.readCount++];
    const arrival = parseTime(arrivalText, "arrival_time");
    row.departure = parseTime(departureText, "departure_time") ?? arrival;
    row.arrival = arrival ?? row.departure;
  });
  for (const [id, groups] of tiedTrips) trips.get(id)!.stopTimes = flattenGroups(groups);
}

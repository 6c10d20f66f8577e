/** Parses CSV without quoted values into records, in which an absent column is undefined. */
function parseRecords(text = "") {
  const [header, ...rows] = text
    .split("\n")
    .map((line) => line.split(",").map((value) => value.trim()))
    .filter((values) => values.some(Boolean));
  return rows.map((values) =>
    Object.fromEntries(header.map((name, index) => [name.toLowerCase(), values[index]])),
  );
}

/**
 * An independent GTFS solver that lists every ride from the text of `files`. It assumes that the feed
 * is valid, and that its times have equal length. Returns a function from two stops to their distance.
 */
export function createNaiveSolver(files) {
  const [stops, stopTimes, transfers, groupStops] = [
    "stops",
    "stop_times",
    "transfers",
    "location_group_stops",
  ].map((name) => parseRecords(files[`${name}.txt`]));
  const getStation = (id) => {
    const parentId = stops.find((stop) => stop.stop_id === id)?.parent_station;
    return parentId && parentId !== id ? getStation(parentId) : id;
  };
  const getStations = (row) =>
    (row.stop_id
      ? [row]
      : groupStops.filter((member) => member.location_group_id === row.location_group_id)
    ).map((member) => getStation(member.stop_id));
  const getTripRows = (tripId) => {
    const rows = stopTimes.filter((row) => row.trip_id === tripId);
    const isTimed = ({ stop_sequence }) =>
      rows.every((row) => Number(row.stop_sequence) !== Number(stop_sequence) || row.arrival_time);
    return rows
      .toSorted(
        (left, right) =>
          left.stop_sequence - right.stop_sequence ||
          (isTimed(left) ? left.arrival_time.localeCompare(right.arrival_time) : 0),
      )
      .filter((row) => !row.location_id);
  };
  const findLinkedRow = (rows, stopId) =>
    stopId
      ? (rows.find((row) => row.stop_id === stopId) ??
        rows.find((row) => row.stop_id && getStation(row.stop_id) === getStation(stopId)))
      : rows[0];
  const edges = [
    ...stopTimes
      .filter((row) => !row.location_id)
      .map((row) => [
        row,
        getTripRows(row.trip_id).find((_, index, rows) => rows[index - 1] === row),
      ])
      .filter(([, next]) => next),
    ...transfers
      .filter((row) => row.transfer_type === "4")
      .map((row) => [
        findLinkedRow(getTripRows(row.from_trip_id).toReversed(), row.from_stop_id),
        findLinkedRow(getTripRows(row.to_trip_id), row.to_stop_id),
      ]),
  ];
  const rides = stopTimes
    .filter((row) => row.pickup_type !== "1")
    .flatMap((boarding) => {
      const reached = new Set();
      const visitSuccessors = (row) => {
        for (const [from, to] of edges) {
          if (from !== row || reached.has(to)) continue;
          reached.add(to);
          visitSuccessors(to);
        }
      };
      visitSuccessors(boarding);
      const dropOffs = [...reached].filter((row) => row.drop_off_type !== "1").flatMap(getStations);
      return getStations(boarding).flatMap((from) => dropOffs.map((to) => [from, to]));
    });
  const resolveStations = (text) => {
    const primaryStops = stops.filter((stop) => !(Number(stop.location_type) >= 2));
    const matches = [
      stops.filter((stop) => stop.stop_id === text),
      ...[primaryStops, stops].flatMap((candidates) =>
        ["stop_name", "stop_code"].map((column) =>
          candidates.filter((stop) => stop[column]?.toLowerCase() === text.toLowerCase()),
        ),
      ),
    ].find((candidates) => candidates.length > 0);
    return matches.map((stop) => getStation(stop.stop_id));
  };
  return (source, target) => {
    const reached = new Set(resolveStations(source));
    for (let distance = 0; distance <= stops.length; distance++) {
      if (resolveStations(target).some((station) => reached.has(station))) return distance;
      for (const [, to] of rides.filter(([from]) => reached.has(from))) reached.add(to);
    }
    return undefined;
  };
}

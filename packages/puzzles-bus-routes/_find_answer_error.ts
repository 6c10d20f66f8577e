import { formatValue, unpack } from "@breadthwise/core-search";
import type { RecordedAnswer } from "@breadthwise/puzzle-kit";
import type { Journey } from "./_network.ts";
import { createJourney, createProblem, formatRide } from "./problem.ts";
import type { AtStop, BusInput, OnBus, Ride, Stop, Traveller } from "./types.ts";

/** The lists of a result, each of which is optional. Their items are not validated. */
interface Itinerary {
  path?: readonly (Partial<AtStop> | null)[];
  rides?: readonly (Partial<Ride> | null)[];
  moves?: readonly unknown[];
}

/** Follows every journey that matches `itinerary`, and returns a message unless one reaches a target. */
function findItineraryError(
  journey: Journey,
  itinerary: Itinerary,
  busCount: number,
): string | undefined {
  const { path, rides, moves } = itinerary;
  const { network, sources, targets } = journey;
  const rules = unpack(createProblem(journey));
  const getKey = (state: Traveller) => network.packed.encode(state);
  const getCanonicalStop = (stop: Stop) => (network.packed.decode(getKey({ stop })) as AtStop).stop;
  const matchesRide = (bus: OnBus, ride: Ride, index: number) =>
    (!path || path[index + 1]?.stop === ride.to) &&
    (!rides ||
      (["route", "from", "to"] as const).every((name) => rides[index]?.[name] === ride[name])) &&
    (!moves || moves[index] === formatRide(network, bus, ride.from, ride.to));

  let stops = new Set(
    sources.map(getCanonicalStop).filter((stop) => !path || path[0]?.stop === stop),
  );
  if (stops.size === 0)
    return `The result's path begins at ${formatValue(path?.[0])}, which is not the source.`;
  for (let index = 0; index < busCount; index++) {
    const nextStops = new Set<Stop>();
    for (const from of stops) {
      for (const bus of rules.children({ stop: from }) as OnBus[]) {
        for (const { stop: to } of rules.children(bus) as AtStop[])
          if (matchesRide(bus, { route: bus.route, from, to }, index)) nextStops.add(to);
      }
    }
    if (nextStops.size === 0) {
      const claims = [moves?.[index], rides?.[index], path?.[index + 1]].filter(
        (claim) => claim !== undefined,
      );
      return `No bus matches ride ${index + 1} of the result: ${claims.map((claim) => formatValue(claim)).join(", ")}.`;
    }
    stops = nextStops;
  }
  if (targets.some((target) => stops.has(getCanonicalStop(target)))) return undefined;
  return `The result's journey ends at ${formatValue([...stops][0])}, which is not the target.`;
}

/** Checks a result in buses against the network and the search's distance, which has two moves a bus. */
export function findAnswerError(
  input: BusInput,
  { status, distance, result }: RecordedAnswer,
): string | undefined {
  if (status !== "solved") return undefined;
  const busCount = distance! / 2;
  if ((result.distance ?? busCount) !== busCount)
    return `The result's distance is ${formatValue(result.distance)}, but the events give ${busCount}.`;
  const expectedLengths = Object.entries({ path: busCount + 1, rides: busCount, moves: busCount });
  const presentLists = expectedLengths.filter(([name]) => result[name] !== undefined);
  for (const [name, length] of presentLists) {
    const list = result[name];
    if (!Array.isArray(list) || list.length !== length)
      return `The result's ${name} must be a list of length ${length}, not ${formatValue(list)}.`;
  }
  if (presentLists.length === 0) return undefined;
  return findItineraryError(createJourney(input), result, busCount);
}

import { type PackedProblem, unpack } from "@breadthwise/core-search";
import { decodeKey, encodeState, type Key, type PuzzleProblem } from "@breadthwise/puzzle-kit";
import { createLoopJourney } from "./_loop_network.ts";
import type { Journey, Network } from "./_network.ts";
import { getTripNetwork } from "./index_feed.ts";
import { checkInputShape } from "./input.ts";
import type { BusInput, OnBus, Stop, Traveller } from "./types.ts";

/** Checks and indexes an input. */
export function createJourney(input: BusInput): Journey {
  const { routes, feed, source, target } = checkInputShape(input);
  if (routes) return createLoopJourney(routes, source, target);
  const network = getTripNetwork(feed);
  const sources = network.stations.resolve(source, "source");
  return { network, sources, targets: network.stations.resolve(target, "target") };
}

/** Formats a ride on `bus`, omitting the origin if `from` is undefined. */
export function formatRide(network: Network, bus: OnBus, from: Stop | undefined, to: Stop): string {
  const origin = from === undefined ? "" : ` from ${network.formatStop(from)}`;
  const suffix = network.requiresInSeatTransfer?.(bus, to) ? ", with an in-seat transfer" : "";
  return `route ${bus.route}${origin} to ${network.formatStop(to)}${suffix}`;
}

/** A journey's problem, without labels. */
export function createProblem(
  journey: Journey,
): PuzzleProblem<Traveller> & PackedProblem<Traveller> {
  const { network, sources, targets, unsolvable } = journey;
  const { packed } = network;
  return {
    starts: sources.map((stop) => ({ stop })),
    goals: targets.map((stop) => ({ stop })),
    ...(!packed.parents && { reversible: true }),
    packed,
    unsolvable,
  };
}

/**
 * A journey as a problem for the engine. States alternate between stops and buses, which keeps the
 * work linear at a hub, so its distances are twice the buses. Leaving a bus has the ride as its
 * label, and boarding has an empty one.
 *
 * @param input The puzzle input.
 * @returns The packed problem.
 * @throws {InputError} If `input` is invalid.
 *
 * @example
 * ```ts
 * import { shortestPath } from "@breadthwise/core-search";
 * import { problem } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * const result = shortestPath(problem({ routes: [[1, 2, 7]], source: 1, target: 7 }));
 * assert.deepEqual(result.status === "solved" && result.moves, ["", "route 0 to 7"]);
 * ```
 */
export function problem(input: BusInput): PuzzleProblem<Traveller> & PackedProblem<Traveller> {
  const journey = createJourney(input);
  return {
    ...createProblem(journey),
    label: (from, to) =>
      "route" in from && "stop" in to ? formatRide(journey.network, from, from.from, to.stop) : "",
  };
}

/**
 * The buses that can be boarded at a stop, or the stops where a bus can be left, each once.
 *
 * @param traveller The state to expand.
 * @param input The puzzle input.
 * @returns The child states.
 * @throws {InputError} If `traveller` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { children } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * const input = { routes: [[1, 7], [6, 7]], source: 1, target: 6 };
 * assert.deepEqual(children({ stop: 7 }, input), [{ route: 0 }, { route: 1 }]);
 * assert.deepEqual(children({ route: 1 }, input), [{ stop: 6 }, { stop: 7 }]);
 * ```
 */
export function children(traveller: Traveller, input: BusInput): Traveller[] {
  const rules = unpack(problem(input));
  const byKey = Array.from(
    rules.children(traveller),
    (child) => [rules.key!(child), child] as const,
  );
  return [...new Map(byKey).values()];
}

/**
 * A traveller's key, one number.
 *
 * @param traveller The state to encode.
 * @param input The puzzle input.
 * @returns The packed key.
 * @throws {InputError} If `traveller` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode, encode } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * const input = { routes: [["Zoo", "Pier"]], source: "Zoo", target: "Pier" };
 * assert.deepEqual(decode(encode({ stop: "Pier" }, input), input), { stop: "Pier" });
 * ```
 */
export function encode(traveller: Traveller, input: BusInput): Key {
  return encodeState(problem(input), traveller);
}

/**
 * Decodes a key: the inverse of {@linkcode encode}.
 *
 * @param key A key from {@linkcode encode}.
 * @param input The puzzle input.
 * @returns The state.
 * @throws {InputError} If `key` or `input` is invalid.
 *
 * @example
 * ```ts
 * import { decode } from "@breadthwise/puzzles-bus-routes";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode(7, { routes: [[1, 7]], source: 1, target: 7 }), { stop: 7 });
 * ```
 */
export function decode(key: Key, input: BusInput): Traveller {
  return decodeKey(problem(input), key);
}

import type { Puzzle } from "@breadthwise/puzzle-kit";

/** Every puzzle that the viewer and the command line know, by name. Each is loaded when it is asked for. */
export const puzzles: ReadonlyMap<string, () => Promise<{ puzzle: Puzzle }>> = new Map(
  Object.entries({
    sliding: () => import("@breadthwise/puzzles-sliding"),
    lock: () => import("@breadthwise/puzzles-lock"),
    "snakes-ladders": () => import("@breadthwise/puzzles-snakes-ladders"),
    "word-ladder": () => import("@breadthwise/puzzles-word-ladder"),
    "frog-jump": () => import("@breadthwise/puzzles-frog-jump"),
    "bus-routes": () => import("@breadthwise/puzzles-bus-routes"),
    knights: () => import("@breadthwise/puzzles-knights"),
    maze: () => import("@breadthwise/puzzles-maze"),
    "rush-hour": () => import("@breadthwise/puzzles-rush-hour"),
    permutation: () => import("@breadthwise/puzzles-permutation"),
  }),
);

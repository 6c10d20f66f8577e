const SIDE = 720;

/** Arguments of `solve` whose traces have a little over a million events, and the files that they read. */
export const LARGE_TRACES = {
  maze: {
    args: ["maze", "--input", "maze.json"],
    files: {
      "maze.json": JSON.stringify({
        grid: Array.from({ length: SIDE }, () => ".".repeat(SIDE)),
        start: [0, 0],
        goal: [SIDE - 1, SIDE - 1],
      }),
    },
  },
  sliding: {
    args: ["sliding", "0 11 10 9 / 8 7 6 5 / 4 3 1 2", "--strategy=one-way", "--max-states=640000"],
    files: {},
  },
};

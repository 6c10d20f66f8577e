const ROADS = { a: { b: 4, c: 1.5 }, b: { d: 2 }, c: { b: 0, d: 7 }, d: {} };

/** The problem of `format_2.jsonl`. It has two replacements, a zero cost and a fractional one. */
export const tollRoads = {
  start: "a",
  goal: "d",
  edges: (from) =>
    Object.entries(ROADS[from]).map(([to, cost]) => ({ to, cost, label: from + to })),
};

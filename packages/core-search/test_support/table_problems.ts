// The problems of the saved tables in table_format_1/. Changing one breaks its fixture.
const flip = (stack, count) => stack.slice(0, count).reverse().concat(stack.slice(count));

export const tableProblems = {
  /** Plain objects, costs and dead ends, built forward. */
  objects: {
    start: { name: "é", fuel: 12, at: [0, 0] },
    isGoal: ({ at }) => at[0] === 4 && at[1] === 3,
    edges: ({ name, fuel, at: [x, y] }) =>
      [
        { to: { name, fuel: fuel - 1, at: [x + 1, y] }, cost: 1.5, label: "east" },
        { to: { name, fuel: fuel - 2, at: [x, y + 1] }, cost: 1, label: "south" },
        { to: { name, fuel: fuel - 1, at: [x, y] }, cost: 0, label: "wait" },
      ].filter(({ to }) => to.fuel >= 0),
  },
  /** Plain arrays, built backward. */
  arrays: {
    goal: [1, 2, 3, 4, 5],
    children: (stack) => [2, 3, 4, 5].map((count) => flip(stack, count)),
    reversible: true,
  },
  /** A code for each dense key, built from the starts. */
  dense: {
    start: 1,
    packed: {
      size: 211,
      encode: Number,
      decode: Number,
      children(key, out, at) {
        out[at] = (key + 1) % 211;
        out[at + 1] = (3 * key) % 211;
        return at + 2;
      },
    },
  },
  /** Sorted words, some of them negative. */
  words: {
    start: [0, 0],
    goal: [-9, 9],
    packed: {
      words: 2,
      encode: (state) => state,
      decode: (keys, from) => [keys[from], keys[from + 1]],
      children(keys, from, out, at) {
        const [x, y] = [keys[from], keys[from + 1]];
        for (const word of x === -12 || y === 12 ? [] : [x - 1, y, x, y + 1]) out[at++] = word;
        return at;
      },
    },
  },
};

export const getTableOptions = (name) => ({ from: name === "dense" ? "starts" : "goals" });

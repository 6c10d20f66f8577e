import { createExploration } from "@breadthwise/core-search";
import { loadPuzzle, puzzles } from "@breadthwise/puzzle-registry";
import { formatEvent, parseTrace, record, verify } from "@breadthwise/trace";
import { resumeFile } from "@breadthwise/trace/node";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTempDirectory } from "./test_support/run.ts";

let seed = 1;
const getRandomInteger = (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;
const createList = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));
const createWord = (symbols, length) =>
  createList(length, () => symbols[getRandomInteger(symbols.length)]).join("");
const shuffleList = (items) =>
  items
    .map((item) => [getRandomInteger(1000), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

const INPUT_GENERATORS = {
  "bus-routes"() {
    const routes = createList(4, () =>
      shuffleList(createList(7, Number)).slice(0, 2 + getRandomInteger(2)),
    );
    const [source, target] = createList(2, () => getRandomInteger(7));
    if (getRandomInteger(2)) return { routes, source, target };
    const stops = createList(7, (index) => ({ id: `s${index}`, name: `Stop ${index}` }));
    const trips = routes.map((route, index) => ({
      route: `R${index % 3}`,
      stops: route.map((stop) => `s${stop}`),
    }));
    return { feed: { stops, trips }, source: `s${source}`, target: `s${target}` };
  },
  "frog-jump": () => ({
    stones: [0, ...createList(12, (index) => index + 1).filter(() => getRandomInteger(3))],
  }),
  knights() {
    const size = [3 + getRandomInteger(3), 3 + getRandomInteger(3)];
    const squares = shuffleList(
      createList(size[0] * size[1], (index) => [index % size[0], Math.floor(index / size[0])]),
    );
    const piece = ["knight", "horse"][getRandomInteger(2)];
    return {
      size,
      piece,
      knights: squares.slice(0, 1 + getRandomInteger(3)),
      blocked: squares.slice(3, 3 + getRandomInteger(4)),
    };
  },
  lock: () => ({
    symbols: "0123",
    target: createWord("0123", 2),
    deadends: createList(getRandomInteger(7), () => createWord("0123", 2)),
  }),
  maze: () => ({
    grid: [`S${createWord("..#", 3)}`, createWord("..#", 4), `${createWord("..#", 3)}G`],
  }),
  "rush-hour": () => ({
    board: [
      `ooo${createWord("ox", 1)}oo`,
      "oooBoo",
      "AAoBoo",
      `ooo${createWord("ox", 1)}oo`,
      "oCCooo",
      "oooooo",
    ].join(""),
  }),
  sliding() {
    if (getRandomInteger(4) === 0)
      return {
        board: [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 0, 11],
          [13, 14, ...shuffleList([15, 12])],
        ],
      };
    const tiles = shuffleList(createList(6, Number));
    return { board: [tiles.slice(0, 3), tiles.slice(3)] };
  },
  "snakes-ladders": () => ({
    squares: 20,
    jumps: createList(6, (index) => [10 + index, 2 + getRandomInteger(7)]).slice(
      getRandomInteger(2),
    ),
  }),
  "word-ladder": () => ({
    beginWord: createWord("abc", 3),
    endWord: createWord("abc", 3),
    wordList: createList(16, () => createWord("abc", 3)),
  }),
};

const formatTrace = (events) => Array.from(events, (event) => `${formatEvent(event)}\n`).join("");

function* listRecordings(puzzle, input) {
  const problem = puzzle.problem(input);
  const allowsBidirectional =
    (problem.goal ?? problem.goals) !== undefined &&
    (problem.reversible || (problem.packed ?? problem).parents);
  const header = { puzzle: puzzle.name, input, mode: puzzle.combinesSearches ? "combine" : "path" };
  for (const level of ["full", "layers"]) {
    for (const strategy of ["auto", "one-way", ...(allowsBidirectional ? ["bidirectional"] : [])])
      yield {
        createSearch: (options) => puzzle.search(input, options),
        options: { ...header, level, strategy },
      };
    const maxStates = puzzle.name === "sliding" ? 400 : undefined;
    yield {
      createSearch: (options) => createExploration(problem, options),
      options: { ...header, level, maxStates, mode: "explore" },
    };
  }
}

test.for([...puzzles.keys()])("every trace of %s passes, searched or not", async (name) => {
  seed = 1;
  const puzzle = await loadPuzzle(name);
  const statuses = new Set();
  const inputs = INPUT_GENERATORS[name] ? createList(24, INPUT_GENERATORS[name]) : [puzzle.sample];
  for (const input of inputs.map((fields) => puzzle.check(fields))) {
    for (const { createSearch, options } of listRecordings(puzzle, input)) {
      for (const limit of [
        {},
        { maxStates: getRandomInteger(12) },
        { maxDepth: getRandomInteger(4) },
        { maxBytes: 1 },
      ]) {
        const events = parseTrace(formatTrace(record(createSearch, { ...options, ...limit })));
        const { status } = events.at(-1);
        const verdict = verify(events, { puzzle, input: puzzle.check(events[0].input) });
        const expected =
          status === "stopped" || options.level === "layers" ? "unproved" : "verified";
        const description = JSON.stringify({ verdict, options, limit });
        assert.equal(verdict.status, expected, description);
        assert.equal(verify(events).status, "unproved", description);
        statuses.add(status);
      }
    }
  }
  if (INPUT_GENERATORS[name])
    expect(statuses).toEqual(new Set(["solved", "unreachable", "complete", "stopped"]));
});

/** Yields each copy of `value` with one number or string changed, or one array shortened. */
function* listMutations(value) {
  if (typeof value === "number") yield value + 1;
  else if (typeof value === "string") yield `${value}x`;
  else if (Array.isArray(value)) {
    yield value.slice(0, -1);
    for (const [index, item] of value.entries())
      for (const mutation of listMutations(item)) yield value.with(index, mutation);
  } else {
    for (const [name, field] of Object.entries(value))
      for (const mutation of listMutations(field)) yield { ...value, [name]: mutation };
  }
}

test.for([...puzzles.keys()])("any change to the result of %s is wrong", async (name) => {
  const puzzle = await loadPuzzle(name);
  const input = puzzle.check(puzzle.sample);
  const mode = puzzle.combinesSearches ? "combine" : "path";
  const events = [...record((options) => puzzle.search(input, options), { mode })];
  const end = events.pop();
  const { stats, ...answer } = end.result;
  const wrongEnds = [
    { type: "end", status: "unreachable" },
    { type: "end", status: "solved", distance: end.distance + 1 },
    { type: "end", status: "solved", distance: end.distance - 1 },
    ...listMutations(mode === "combine" ? answer : { ...answer, stats }).map((result) => ({
      ...end,
      result,
    })),
  ];
  for (const wrongEnd of wrongEnds)
    assert.equal(
      verify([...events, wrongEnd], { puzzle, input }).status,
      "wrong",
      JSON.stringify(wrongEnd),
    );
});

test("a search that stops after its meeting, or before its first pass, is unproved and resumes", async () => {
  const path = join(createTempDirectory(), "run.jsonl");
  const [lock, sliding] = await Promise.all([loadPuzzle("lock"), loadPuzzle("sliding")]);
  const board = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
    [9, 10, 0, 11],
    [13, 14, 15, 12],
  ];
  const end = {
    type: "end",
    status: "stopped",
    result: { status: "stopped", reason: "maxBytes", memory: { limit: "heap" } },
  };
  for (const [puzzle, input, selectEvents] of [
    [lock, lock.check({ target: "02" }), (events) => events.slice(0, -1)],
    [sliding, sliding.check({ board }), ([start]) => [{ ...start, limit: 0 }]],
  ]) {
    const createSearch = (options) => puzzle.search(input, options);
    const events = [...record(createSearch)];
    const stoppedEvents = [...selectEvents(events), end];
    expect(verify(stoppedEvents, { puzzle, input })).toMatchObject({
      status: "unproved",
      isFinished: false,
    });
    writeFileSync(path, formatTrace(stoppedEvents));
    await resumeFile(path, createSearch);
    expect(readFileSync(path, "utf8")).toBe(formatTrace(events));

    const partialTrace = formatTrace(events.slice(0, -3));
    writeFileSync(path, partialTrace);
    expect((await resumeFile(path, createSearch, { maxDepth: 0 })).status).toBe("stopped");
    expect(readFileSync(path, "utf8")).toBe(partialTrace);
  }
});

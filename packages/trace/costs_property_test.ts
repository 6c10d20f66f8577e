import { createSearch } from "@breadthwise/core-search";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
// oxlint-disable-next-line no-restricted-imports -- Test support is not exported, and a copy would drift.
import {
  createAdmissibleBounds,
  createRandom,
  createWeightedGraph,
  forEachWeightedGraph,
  getBellmanFordDistances,
  isNear,
  listStrategyModels,
  weightedModels,
} from "../core-search/test_support/weighted_graphs.ts";
import {
  evolve,
  initialSnapshot,
  parseTrace,
  Player,
  record,
  replayResult,
  verify,
} from "./mod.ts";
import { resumeFile } from "./node.ts";
import { recordDijkstra } from "./test_support/reference_dijkstra.ts";
import { createTempPath, formatTrace } from "./test_support/traces.ts";

function getTrueDistance(graph) {
  const distances = getBellmanFordDistances(graph, graph.starts);
  return Math.min(...graph.goals.map((goal) => distances[goal]));
}

const hasTrueAnswer = (graph, { status, distance }) =>
  status === "solved"
    ? isNear(distance, getTrueDistance(graph))
    : getTrueDistance(graph) === Infinity;

function listSearches(createModel, graph, random) {
  const searches = listStrategyModels(createModel, graph, random);
  return [...searches, [searches[0][0], { mode: "explore" }]];
}

function expectVerified(events, problem) {
  const { status, mistake } = verify(events, { problem });
  expect({ status, mistake }).toEqual({ status: "verified", mistake: undefined });
}

/** Compares each snapshot and queue of a player with those of a naive fold. */
function expectNaiveReplay(events) {
  const player = new Player(events);
  const queues = { forward: new Map(), backward: new Map() };
  let snapshot = initialSnapshot;
  for (const [index, event] of events.entries()) {
    snapshot = evolve(snapshot, event);
    expect([player.eventAt(index + 1), player.seek(index + 1)]).toEqual([event, snapshot]);
    if (event.type !== "enqueue" && event.type !== "dequeue") continue;
    const queue = queues[event.side];
    queue.delete(event.type === "dequeue" ? event.id : event.replaces);
    if (event.type === "enqueue") queue.set(event.id, event.distance);
    const expectedIds = [...queue.keys()].sort((a, b) => queue.get(a) - queue.get(b));
    expect(player.listQueuedIds(event.side)).toEqual(expectedIds);
  }
}

describe.each(weightedModels)("%s", (name, createModel) => {
  test("every engine trace verifies, and replays to its result", () => {
    forEachWeightedGraph(name, 40, (graph, { random }) => {
      for (const [{ problem }, options] of listSearches(createModel, graph, random)) {
        const text = formatTrace(record(problem, options));
        const events = parseTrace(text);
        expect(formatTrace(events)).toBe(text);
        expectVerified(events, problem);
        expect(verify(events).mistake).toBeUndefined();
        const { result, ...bareEnd } = events.at(-1);
        expect(replayResult(new Player(events))).toEqual(result);
        const { distance, layers, layerDistances, stats } = result;
        const derived = JSON.parse(JSON.stringify({ distance, layers, layerDistances, stats }));
        expect(replayResult(new Player(events.with(-1, bareEnd)))).toMatchObject(derived);
        const layerEvents = record(problem, { ...options, level: "layers" });
        expect(verify(layerEvents, { problem }).mistake).toBeUndefined();
      }
    });
  });

  test("a trace that is cut or stopped resumes to the same bytes", async () => {
    const path = createTempPath();
    for (let seed = 8; seed <= 24; seed += 8) {
      const { random, pick } = createRandom(seed + name.length);
      const graph = createWeightedGraph(seed * name.length);
      for (const [{ problem }, options] of listSearches(createModel, graph, random)) {
        const text = formatTrace(record(problem, options));
        const headerLength = text.indexOf("\n") + 1;
        const limit = [{ maxStates: 3 }, { maxDistance: 1 }, { signal: AbortSignal.abort() }][
          pick(3)
        ];
        const stoppedEvents = [...record(problem, { ...options, ...limit })];
        expect(verify(stoppedEvents, { problem }).mistake).toBeUndefined();
        const cutText = text.slice(0, headerLength + pick(text.length - headerLength - 2));
        for (const prefix of [cutText, formatTrace(stoppedEvents)]) {
          writeFileSync(path, prefix);
          await resumeFile(path, problem, { trustRecorded: pick(2) === 0 });
          expect(readFileSync(path, "utf8")).toBe(text);
        }
      }
    }
  });
});

const [edgeModelName, createEdgeModel] = weightedModels[0];
const [costModelName, createCostModel] = weightedModels[1];

test("a player agrees with evolve and with a naive queue at every position", () => {
  forEachWeightedGraph(edgeModelName, 25, (graph, { random }) => {
    for (const [{ problem }, options] of listSearches(createEdgeModel, graph, random))
      expectNaiveReplay([...record(problem, options)]);
  });
});

/** Runs the reference search, and returns its events as a reader gets them. */
function runReference(graph, generator, variant) {
  const bounds =
    variant.strategy === "a-star" ? createAdmissibleBounds(graph, generator.random) : undefined;
  const createModel = variant.strategy === "bidirectional" ? createCostModel : createEdgeModel;
  // A problem with `cost` has only the cheapest of parallel edges.
  const edges = graph.edges.filter(
    (edge) => createModel === createEdgeModel || edge === graph.findEdge(edge.from, edge.to),
  );
  const lines = recordDijkstra({ ...graph, edges }, generator, { ...variant, bounds });
  return {
    problem: createModel(graph, { bounds }).problem,
    events: parseTrace(lines.map((line) => JSON.stringify(line)).join("\n")),
  };
}

test.each([
  { strategy: "one-way" },
  { strategy: "one-way", testsAtDequeue: true },
  { strategy: "one-way", prunes: true },
  { strategy: "bidirectional" },
  { strategy: "bidirectional", prunes: true },
  { strategy: "a-star", prunes: true },
  { strategy: "a-star", testsAtDequeue: true },
])("a textbook search verifies: %o", (variant) => {
  forEachWeightedGraph(costModelName, 400, (graph, generator) => {
    const { events, problem } = runReference(graph, generator, variant);
    expect(hasTrueAnswer(graph, events.at(-1))).toBe(true);
    expectVerified(events, problem);
  });
});

test.each([
  { strategy: "one-way", bug: "fifo", testsAtDequeue: true },
  { strategy: "one-way", bug: "first-meeting" },
  { strategy: "bidirectional", bug: "first-meeting" },
  { strategy: "a-star", bug: "fifo", testsAtDequeue: true },
  { strategy: "a-star", bug: "first-meeting" },
  { strategy: "a-star", bug: "no-reopening", testsAtDequeue: true },
])("a wrong answer of an incorrect search never verifies: %o", (variant) => {
  let wrongCount = 0;
  forEachWeightedGraph(costModelName, 1500, (graph, generator) => {
    const { events, problem } = runReference(graph, generator, variant);
    if (hasTrueAnswer(graph, events.at(-1))) return;
    wrongCount++;
    expect(verify(events, { problem }).status).toBe("wrong");
  });
  expect(wrongCount).toBeGreaterThan(0);
});

test("a search that misses an edge never verifies with a wrong answer", () => {
  let wrongCount = 0;
  forEachWeightedGraph(costModelName, 500, (graph, { pick, random }) => {
    const bounds = createAdmissibleBounds(graph, random);
    const missingEdge = graph.edges[pick(graph.edges.length)];
    const isKept = ({ from, to }) => from !== missingEdge.from || to !== missingEdge.to;
    const edges = graph.edges.filter(isKept);
    const outEdges = graph.outEdges.map((list) => list.filter(isKept));
    for (const [options, strategy] of [
      [{}, "one-way"],
      [{}, "bidirectional"],
      [{ bounds }, "auto"],
    ]) {
      const createProblem = (fields) =>
        createCostModel({ ...graph, ...fields, symmetry: "none" }, options).problem;
      const events = [...record(createProblem({ edges, outEdges }), { strategy })];
      if (hasTrueAnswer(graph, events.at(-1))) continue;
      wrongCount++;
      expect(verify(events, { problem: createProblem() }).status).toBe("wrong");
    }
  });
  expect(wrongCount).toBeGreaterThan(20);
});

test("a mutated trace never verifies with a wrong answer", () => {
  let rejectedCount = 0;
  forEachWeightedGraph(costModelName, 150, (graph, { pick, random }) => {
    for (const [{ problem }, options] of listStrategyModels(createCostModel, graph, random)) {
      const original = [...record(problem, options)];
      for (let attempt = 0; attempt < 8; attempt++) {
        const index = 1 + pick(original.length - 1);
        const event = original[index];
        const fields = Object.keys(event).filter((key) => typeof event[key] === "number");
        const field = fields[pick(fields.length)];
        const events = [
          original.toSpliced(index, 1),
          original.toSpliced(index, 0, event),
          original.toSpliced(index, Infinity, { type: "end", status: "unreachable" }),
          original.with(index, {
            ...event,
            [field]: event[field] > 0 && pick(2) ? 0 : event[field] + 1,
          }),
        ][pick(4)];
        if (verify(events, { problem }).status !== "verified") rejectedCount++;
        else expect(hasTrueAnswer(graph, events.at(-1))).toBe(true);
      }
    }
  });
  expect(rejectedCount).toBeGreaterThan(3000);
});

test("closest must have a legal path of its distance", () => {
  forEachWeightedGraph(edgeModelName, 100, (graph) => {
    const { problem } = createEdgeModel({ ...graph, goals: [-1] });
    const closestBy = (node) => -node;
    const events = [...record((options) => createSearch(problem, { ...options, closestBy }))];
    expectVerified(events, problem);
    const { closest } = events.at(-1).result;
    closest.distance++;
    expect(verify(events, { problem }).mistake.message).toMatch(/closest.path costs/);
  });
});

import { explore, type Problem, type SideName } from "@breadthwise/core-search";
import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type BenchmarkCase,
  type Implementation,
  createPerCallWorkload,
  createRandom,
} from "../case.ts";

type Square = [number, number];

/** A toroidal grid. Each state emits two events, which gives a million events at scale 1. */
function createTorus(scale: number): Problem<Square> {
  const size = Math.round(Math.sqrt(5e5 * scale));
  return {
    start: [0, 0],
    children: ([x, y]) => [
      [(x + 1) % size, y],
      [(x + size - 1) % size, y],
      [x, (y + 1) % size],
      [x, (y + size - 1) % size],
    ],
  };
}

function createTempPath(): string {
  const directory = mkdtempSync(join(tmpdir(), "breadthwise-bench-"));
  process.once("exit", () => rmSync(directory, { recursive: true }));
  return join(directory, "run.jsonl");
}

/** Imported on demand, so that a peer can run in a process that has not loaded the package. */
const importTracePackage = async () => ({
  ...(await import("@breadthwise/trace")),
  ...(await import("@breadthwise/trace/node")),
});

async function recordTorus(scale: number, maxStates?: number): Promise<string> {
  const path = createTempPath();
  await (
    await importTracePackage()
  ).recordToFile(path, createTorus(scale), { mode: "explore", maxStates });
  return path;
}

const recordWithLibrary: Implementation = async ({ scale }) => {
  const { recordToFile } = await importTracePackage();
  const path = createTempPath();
  return async () => ({
    answer: (await recordToFile(path, createTorus(scale), { mode: "explore" })).stats.marked,
  });
};

const stringifyAndWrite: Implementation = ({ scale }) => {
  const file = openSync(createTempPath(), "w");
  let text = "";
  const writeEvent = (event: object) => {
    text += `${JSON.stringify(event)}\n`;
    if (text.length < 2 ** 16) return;
    writeSync(file, text);
    text = "";
  };
  const observer = {
    enqueue: (side: SideName, id: number, parent: number | null, depth: number, state: Square) =>
      writeEvent({ type: "enqueue", side, id, parent, depth, state }),
    dequeue: (side: SideName, id: number) => writeEvent({ type: "dequeue", side, id }),
    layerComplete: (side: SideName, depth: number, size: number) =>
      writeEvent({ type: "layer-complete", side, depth, size }),
  };
  return () => {
    const { stats } = explore(createTorus(scale), { observer });
    writeSync(file, text);
    closeSync(file);
    return { answer: stats.marked };
  };
};

const splitAndParse: Implementation = async ({ scale }) => {
  const path = await recordTorus(scale);
  return async () => {
    let partialLine = "";
    let eventCount = 0;
    for await (const chunk of createReadStream(path, "utf8") as AsyncIterable<string>) {
      const lines = (partialLine + chunk).split("\n");
      partialLine = lines.pop()!;
      for (const line of lines) if (JSON.parse(line)) eventCount++;
    }
    return { answer: eventCount };
  };
};

const replayWithLibrary: Implementation = async ({ scale }) => {
  const { loadPlayer } = await importTracePackage();
  const path = await recordTorus(scale);
  return async () => {
    const player = await loadPlayer(path);
    return { answer: player.seek(player.length).events };
  };
};

/** A seek to a random event, with the state at the front of the queue. */
const seekWithLibrary: Implementation = async ({ scale, seed }) => {
  const player = await (await importTracePackage()).loadPlayer(await recordTorus(scale));
  const random = createRandom(seed);
  return createPerCallWorkload(() => {
    const { head, tail } = player.seek(random(player.length)).forward;
    if (head < tail) player.stateOf("forward", head);
  });
};

const verifyWithLibrary: Implementation = async ({ scale }) => {
  const { readTraceFile, Verifier } = await importTracePackage();
  const path = await recordTorus(scale);
  return async () => {
    const verifier = new Verifier({ problem: createTorus(scale) });
    for await (const events of readTraceFile(path))
      for (const event of events) verifier.append(event);
    const { status, events } = verifier.verdict;
    return { answer: status === "verified" && events };
  };
};

const resumeWithLibrary: Implementation = async ({ scale }) => {
  const { resumeFile } = await importTracePackage();
  const path = await recordTorus(scale, Math.round(2.5e5 * scale));
  return async () => ({ answer: (await resumeFile(path, createTorus(scale)))?.stats.marked });
};

const exploreUntraced: Implementation =
  ({ scale }) =>
  () => ({ answer: explore(createTorus(scale)).states });

export const cases: BenchmarkCase[] = [
  {
    name: "Record a trace",
    target: 1 / 1.5,
    implementations: { ours: recordWithLibrary, "search, stringify and write": stringifyAndWrite },
  },
  {
    name: "Replay a trace",
    target: 1 / 2.5,
    implementations: { ours: replayWithLibrary, "split and parse": splitAndParse },
  },
  {
    name: "Seek in a trace",
    maxOverheadUs: 10_000,
    implementations: {
      ours: seekWithLibrary,
      "an empty call": () => createPerCallWorkload(() => undefined),
    },
  },
  {
    name: "Verify a trace against its rules",
    implementations: { ours: verifyWithLibrary, "split and parse": splitAndParse },
  },
  {
    name: "Resume a trace from half way",
    implementations: { ours: resumeWithLibrary, "record it afresh": recordWithLibrary },
  },
  {
    name: "An untraced search, after a traced one",
    target: 0.95,
    implementations: {
      async ours(inputOptions) {
        await recordTorus(0.01);
        return await exploreUntraced(inputOptions);
      },
      "without the trace package"(inputOptions) {
        explore(createTorus(0.01));
        return exploreUntraced(inputOptions);
      },
    },
  },
];

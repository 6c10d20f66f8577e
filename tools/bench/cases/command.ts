import { root } from "../../_workspace.ts";
import { CLI_COMMAND, runProgram } from "../_programs.ts";
import {
  type BenchmarkCase,
  type Implementation,
  createRandom,
  type InputOptions,
} from "../case.ts";

/** Reports the median of seven runs, after one that fills the compile cache. */
function createStartupImplementation(command: readonly string[], answer?: string): Implementation {
  return () => () => {
    const runs = Array.from({ length: 8 }, () => runProgram(command)).slice(1);
    return {
      ...runs.toSorted((left, right) => left.ms! - right.ms!)[3],
      stdout: undefined,
      answer,
    };
  };
}

function createLockBatch({ seed, scale }: InputOptions): string {
  const random = createRandom(seed);
  const createLine = () => JSON.stringify({ target: String(random(1e5)).padStart(5, "0") });
  return Array.from({ length: 5000 * scale }, createLine).join("\n");
}

function createBatchImplementation(threads: number): Implementation {
  return (inputOptions) => {
    const input = createLockBatch(inputOptions);
    return () => {
      const { stdout, ...measurement } = runProgram(
        [...CLI_COMMAND, "solve", "lock", "--batch", `--threads=${threads}`],
        input,
      );
      return { ...measurement, answer: stdout.match(/"distance":\d+/g)!.join().length };
    };
  };
}

const explorePancakes: Implementation = () => () => {
  const { stdout, ...measurement } = runProgram([
    ...CLI_COMMAND,
    "explore",
    `${root}tools/examples/pancakes.ts`,
    "--json",
  ]);
  const { states, layers } = JSON.parse(stdout) as { states: number; layers: number[] };
  if (states !== 479_001_600 || layers[11] !== 169_332_213)
    throw new Error(
      `Expected 479001600 states and 169332213 at depth 11, received layers ${layers.join()}`,
    );
  return { ...measurement, answer: states };
};

export const cases: BenchmarkCase[] = [
  {
    name: "The command on a tiny puzzle",
    target: 1 / 4,
    implementations: {
      ours: createStartupImplementation(
        [...CLI_COMMAND, "solve", "sliding", "4 1 2 / 5 0 3"],
        "done",
      ),
      "node -e 0": createStartupImplementation([process.execPath, "-e", "0"]),
    },
  },
  {
    name: "A batch of 5,000 locks on two threads",
    implementations: {
      ours: createBatchImplementation(2),
      "one thread": createBatchImplementation(1),
    },
  },
  {
    name: "Explore 12 pancakes, by the command",
    isLong: true,
    implementations: { ours: explorePancakes },
  },
];

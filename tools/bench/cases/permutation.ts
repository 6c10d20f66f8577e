import { mkdirSync, writeFileSync } from "node:fs";
import { root } from "../../_workspace.ts";
import { CLI_COMMAND, runProgram } from "../_programs.ts";
import type { BenchmarkCase, InputOptions } from "../case.ts";

/** One thread, the same memory limit as ours, no cached tables and one antipode. */
const TWSEARCH_OPTIONS = ["-t", "1", "-M", "2048", "--nowrite", "-a", "1"];
const SCRAMBLE = "R U2 F' L D2 B R' U F2 D' L2 B' U";

type PathGetter = (inputOptions: InputOptions) => string;

function writePancakes(count: number): string {
  const indexes = Array.from({ length: count }, (_, index) => index);
  const moves = indexes.slice(1).map((last) => {
    const permutation = indexes.map((index) => 1 + (index <= last ? last - index : index));
    return `Move ${String.fromCharCode(64 + last)}\nSTACK\n${permutation.join(" ")}\nEnd\n`;
  });
  const path = `${root}dist/bench/pancakes${count}.tws`;
  mkdirSync(`${root}dist/bench`, { recursive: true });
  writeFileSync(path, `Name Pancakes\nSet STACK ${count} 1\nSolved\nEnd\n${moves.join("")}`);
  return path;
}

/** Both programs are timed as whole commands. With `scramble` they solve it; otherwise they explore. */
function createCase(
  fields: Omit<BenchmarkCase, "implementations">,
  getPath: PathGetter,
  scramble?: string,
): BenchmarkCase {
  const runOurs = (path: string) => {
    const [command, ...args] = scramble
      ? ["solve", "--scramble", scramble]
      : ["explore", "--threads=1"];
    const { stdout, ...measurement } = runProgram([
      ...CLI_COMMAND,
      command,
      "permutation",
      "--input",
      path,
      "--json",
      ...args,
    ]);
    const { distance, layers } = JSON.parse(stdout) as { distance?: number; layers?: number[] };
    return { ...measurement, answer: distance ?? layers };
  };
  const runTwsearch = (program: string, path: string) => {
    const args = scramble ? ["--scramblealg", scramble] : ["-g"];
    const { stdout, ...measurement } = runProgram([program, ...TWSEARCH_OPTIONS, ...args, path]);
    const answer = scramble
      ? Number(/^Found 1 solution max depth (\d+)/m.exec(stdout)?.[1])
      : Array.from(stdout.matchAll(/^Dist \d+ cnt ([1-9]\d*)/gm), ([, count]) => Number(count));
    return { ...measurement, answer };
  };
  return {
    ...fields,
    needsTwsearch: true,
    implementations: {
      ours: (inputOptions) => runOurs.bind(undefined, getPath(inputOptions)),
      twsearch: (inputOptions) =>
        runTwsearch.bind(undefined, inputOptions.twsearch!, getPath(inputOptions)),
    },
  };
}

const getDataPath =
  (name: string): PathGetter =>
  ({ data }) =>
    `${data}/tws/${name}.tws`;

export const cases: BenchmarkCase[] = [
  createCase({ name: "Explore 11 pancakes from a .tws file", target: 4 }, () => writePancakes(11)),
  ...Object.entries({ skewb: 2, tangram: 2, pyraminx: 1, "2x2x2": 1 }).map(([name, target]) =>
    createCase({ name: `Explore ${name}.tws`, target, needsData: true }, getDataPath(name)),
  ),
  createCase(
    { name: "Solve a 3×3×3 scramble of 13 moves optimally", target: 1, needsData: true },
    getDataPath("3x3x3"),
    SCRAMBLE,
  ),
];

// npm run bench -- [PATTERN] [--rounds N] [--scale N] [--seed N] [--data DIR] [--twsearch FILE] [--quick] [--mixed] [--chart FILE]
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { renderChart } from "./_chart.ts";
import type { RunRequest } from "./_run_implementation.ts";
import { type Row, createRow, TABLE_HEADER, formatTableRow } from "./_summary.ts";
import type { BenchmarkCase, RunResult } from "./case.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    scale: { type: "string", default: "1" },
    seed: { type: "string", default: String(Date.now() % 1_000_000) },
    data: { type: "string" },
    twsearch: { type: "string" },
    quick: { type: "boolean", default: false },
    mixed: { type: "boolean", default: false },
    chart: { type: "string" },
  },
});

function runImplementation(request: RunRequest): RunResult | undefined {
  const args = [
    "--expose-gc",
    "--max-old-space-size=16384",
    `${import.meta.dirname}/_run_implementation.ts`,
    JSON.stringify(request),
  ];
  const { status, stdout } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? (JSON.parse(stdout) as RunResult) : undefined;
}

/** Interleaves the implementations in each round, so that machine load affects them equally. */
function measureCase(group: string, benchmarkCase: BenchmarkCase): Row {
  const resultsByImplementation = new Map(
    Object.keys(benchmarkCase.implementations).map((implementation) => [
      implementation,
      [] as RunResult[],
    ]),
  );
  for (let round = 0; round < (benchmarkCase.isLong ? 1 : Number(values.rounds)); round++) {
    const inputOptions = {
      seed: Number(values.seed) + round,
      scale: Number(values.scale),
      data: values.data,
      twsearch: values.twsearch,
    };
    const answers = new Set<string>();
    for (const [implementation, results] of resultsByImplementation) {
      const runResult = runImplementation({
        ...inputOptions,
        group,
        name: benchmarkCase.name,
        implementation,
        isMixed: values.mixed,
      });
      if (!runResult && implementation === "ours")
        throw new Error(`${benchmarkCase.name}: Breadthwise failed`);
      if (!runResult) {
        // A Map holds at most 2^24 keys, so some peers fail at larger scales.
        console.error(`${benchmarkCase.name}: omitting ${implementation}, which failed`);
        resultsByImplementation.delete(implementation);
        continue;
      }
      if (runResult.answer !== undefined) answers.add(JSON.stringify(runResult.answer));
      results.push(runResult);
    }
    if (answers.size > 1)
      throw new Error(`${benchmarkCase.name}: the answers differ: ${[...answers].join(" and ")}`);
  }
  return createRow(benchmarkCase, resultsByImplementation);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${values.seed}\n\n${TABLE_HEADER}`,
);
const pattern = new RegExp(positionals[0] ?? "", "i");
const rows = [];
for (const file of readdirSync(`${import.meta.dirname}/cases`).filter(
  (name) => !name.startsWith("_"),
)) {
  const group = file.replace(/\.ts$/, "");
  const { cases } = (await import(`./cases/${file}`)) as { cases: BenchmarkCase[] };
  for (const benchmarkCase of cases.filter(({ name }) => pattern.test(`${group}: ${name}`))) {
    if (benchmarkCase.isLong && values.quick) continue;
    if (benchmarkCase.needsData && !values.data) {
      console.error(`${benchmarkCase.name}: skipped, requires --data`);
      continue;
    }
    if (benchmarkCase.needsTwsearch && !values.twsearch) {
      console.error(`${benchmarkCase.name}: skipped, requires --twsearch`);
      continue;
    }
    rows.push(measureCase(group, benchmarkCase));
    console.log(formatTableRow(rows.at(-1)!));
  }
}
if (values.chart) writeFileSync(values.chart, renderChart(rows));

// Times one implementation of one case, and prints its result as JSON.
import type { BenchmarkCase, InputOptions } from "./case.ts";

export interface RunRequest extends InputOptions {
  readonly group: string;
  readonly name: string;
  readonly implementation: string;
  readonly isMixed: boolean;
}

const request = JSON.parse(process.argv[2]) as RunRequest;
const { cases } = (await import(`./cases/${request.group}.ts`)) as { cases: BenchmarkCase[] };
if (request.isMixed) await import("./_polymorphic_warmup.ts");
const workload = await cases
  .find(({ name }) => name === request.name)!
  .implementations[request.implementation](request);
globalThis.gc!();
const startTime = performance.now();
const runResult = await workload();
const ms = performance.now() - startTime;
console.log(JSON.stringify({ ms, peakBytes: 1024 * process.resourceUsage().maxRSS, ...runResult }));

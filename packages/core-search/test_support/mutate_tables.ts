// node mutate_tables.ts COUNT: loads and reads mutated fixtures whose length and checksum are valid.
import { readFileSync } from "node:fs";
import { distances, InputError, loadDistances } from "../mod.ts";
import { computeChecksum } from "../tables/table_format.ts";
import { getTableOptions, tableProblems } from "./table_problems.ts";
import { createRandom } from "./weighted_graphs.ts";

const { pick } = createRandom(1);
const fixtures = Object.entries(tableProblems).map(([name, problem]) => ({
  problem,
  original: readFileSync(`${import.meta.dirname}/table_format_1/${name}.table`),
  states: Array.from(distances(problem, getTableOptions(name)), ({ state }) => state),
}));
const totals = { openedCount: 0, errorCount: 0, maxBufferBytes: 0 };
for (let round = 0; round < Number(process.argv[2]); round++) {
  const { problem, original, states } = fixtures[pick(fixtures.length)];
  const length = pick(8) === 0 ? 52 + 4 * pick(original.length / 4 - 13) : original.length;
  const bytes = new Uint8Array(original.subarray(0, length));
  const view = new DataView(bytes.buffer);
  for (let count = 1 + pick(4); count > 0; count--) {
    const offset = pick(3) === 0 ? 20 + 4 * pick(8) : 20 + pick(length - 24);
    if (pick(2) === 0) bytes[offset] = pick(256);
    else
      view.setUint32(
        offset,
        [0, 1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, pick(2 ** 30)][pick(6)],
        true,
      );
  }
  view.setUint32(12, length, true);
  view.setUint32(16, computeChecksum(view), true);
  try {
    const table = loadDistances(problem, bytes);
    totals.openedCount++;
    for (const name of ["distanceTo", "pathTo", "countPaths", "getHint"])
      table[name](states[pick(states.length)]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    totals.errorCount++;
  }
  totals.maxBufferBytes = Math.max(totals.maxBufferBytes, process.memoryUsage().arrayBuffers);
}
console.log(JSON.stringify(totals));

// The searches on disk. Each prints its peak disk use to stderr. All of 2×7 needs BENCH_2X7=1.
import { explore } from "@breadthwise/core-search";
import { exploreInThreads } from "@breadthwise/core-search/node";
import { exploreExternal, type ExternalOptions } from "@breadthwise/external-search";
import { problem, puzzle } from "@breadthwise/puzzles-sliding";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import type { BenchmarkCase, Implementation } from "../case.ts";

const MIB = 2 ** 20;

function createSource(shape: string) {
  const module = import.meta.resolve("@breadthwise/puzzles-sliding");
  return { module, name: "problem", args: [puzzle.check(puzzle.readText(shape))] };
}

/** With `--data`, the layers are also compared with the published ones. */
function createDiskImplementation(shape: string, options: ExternalOptions): Implementation {
  return ({ data }) =>
    async () => {
      await using directory = await mkdtempDisposable(`${tmpdir()}/breadthwise-bench-`);
      const baseBytes = process.memoryUsage.rss();
      let diskBytes = 0;
      const { layers, reason } = await exploreExternal(createSource(shape), {
        ...options,
        workDirectory: directory.path,
        onProgress: ({ peakDiskBytes }) => (diskBytes = peakDiskBytes),
      });
      assert.equal(reason, options.maxDepth && "maxDepth");
      if (data) {
        const published = JSON.parse(readFileSync(`${data}/layers.json`, "utf8")) as Record<
          string,
          number[]
        >;
        assert.deepEqual(
          layers,
          published[`sliding ${shape}`].slice(0, (options.maxDepth ?? Infinity) + 1),
        );
      }
      const addedMib = Math.round((1024 * process.resourceUsage().maxRSS - baseBytes) / MIB);
      console.error(
        `${shape}, threads ${options.threads}: ${addedMib} MiB above Node's own, ${Math.round(diskBytes / 1e6)} MB of disk`,
      );
      return { answer: layers };
    };
}

const exploreFifteenInMemory: Implementation = () => () => ({
  answer: explore(problem(createSource("4x4").args[0]), { maxDepth: 26, maxBytes: 2 ** 33 }).layers,
});

const wholeTwoBySeven: BenchmarkCase = {
  name: "All of 2×7 on disk, 4 GiB, two threads",
  isLong: true,
  implementations: {
    ours: createDiskImplementation("2x7", { threads: 2, maxBytes: 4096 * MIB, maxDiskBytes: 20e9 }),
  },
};

export const cases: BenchmarkCase[] = [
  ...[1, 2].flatMap((threads): BenchmarkCase[] => {
    const threadText = threads === 1 ? "one thread" : "two threads";
    return [
      {
        name: `15-puzzle to depth 26 on disk, 256 MiB, ${threadText}`,
        target: threads === 1 ? 2 : 3.5,
        isLong: true,
        implementations: {
          ours: createDiskImplementation("4x4", { threads, maxDepth: 26, maxBytes: 256 * MIB }),
          "in memory": exploreFifteenInMemory,
        },
      },
      {
        name: `3×4 on disk, 64 MiB, ${threadText}`,
        target: 0.5,
        isLong: true,
        implementations: {
          ours: createDiskImplementation("3x4", { threads, maxBytes: 64 * MIB }),
          "in memory": () => async () => ({
            answer: (await exploreInThreads(createSource("3x4"), { threads })).layers,
          }),
        },
      },
    ];
  }),
  ...(process.env.BENCH_2X7 ? [wholeTwoBySeven] : []),
];

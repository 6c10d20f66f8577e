import type { MemoryShortage, Stats, StopReason } from "@breadthwise/core-search";
import { formatCount, formatDistance, formatInteger } from "@breadthwise/core-search/internal";

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function formatStats({ marked, ms }: Stats): string {
  return `${formatCount(marked, "state")} marked in ${formatDuration(ms)}`;
}

export const STOP_MESSAGES: Readonly<Record<StopReason, string>> = {
  maxStates: "Stopped at the limit on states (--max-states)",
  maxDepth: "Stopped at the limit on depth (--max-depth)",
  maxDistance: "Stopped at the limit on distance (--max-distance)",
  maxBytes: "Stopped at the limit on memory (--max-memory)",
  maxDiskBytes: "Stopped at the limit on disk space (--max-disk)",
  diskFull: "Stopped at a full disk",
  timeout: "Stopped at the limit on time (--timeout)",
  aborted: "Interrupted",
};

/** Says what to do about a search that has run out of memory. */
export function formatMemoryAdvice({ limit, requiredBytes }: MemoryShortage): string {
  const requiredMiB = requiredBytes && Math.ceil(requiredBytes / 2 ** 20);
  if (limit === "heap") {
    return "Node's heap is full. Raise its limit with NODE_OPTIONS=--max-old-space-size=MIB, or pack the states.";
  }
  if (limit === "system") {
    const requirement = requiredMiB ? ` The search needs ${formatInteger(requiredMiB)} MiB.` : "";
    return `The system refused more memory.${requirement} Free some, or raise ulimit -v.`;
  }
  return requiredMiB
    ? `It finishes with --max-memory ${requiredMiB}.`
    : "Raise --max-memory, or make the search smaller with a lower bound, a key or packed states.";
}

const BAR_WIDTH = 40;
const MAX_BAR_COUNT = 120;
/** The number of bars at each end of a long histogram, and of ranges in one by cost. */
const SHORT_BAR_COUNT = 20;

type Bar = readonly [label: string, size: number];

function formatBars(bars: readonly Bar[], maxSize: number): string[] {
  const labelWidth = Math.max(...bars.map(([label]) => label.length));
  return bars.map(([label, size]) => {
    const bar = "█".repeat(Math.round((size / maxSize) * BAR_WIDTH)) || "▏";
    return `${label.padStart(labelWidth)}  ${formatInteger(size).padStart(formatInteger(maxSize).length)} ${bar}`;
  });
}

const getMaxSize = (sizes: readonly number[]) =>
  sizes.reduce((max, size) => Math.max(max, size), 1);

/** Sums the layers in `SHORT_BAR_COUNT` equal ranges of distance. A range without a layer has no bar. */
function groupLayers(sizes: readonly number[], distances: readonly number[]): Bar[] {
  const getRangeIndex = (index: number) =>
    Math.min(
      SHORT_BAR_COUNT - 1,
      Math.floor((distances[index] / distances.at(-1)!) * SHORT_BAR_COUNT),
    );
  const bars: Bar[] = [];
  for (let from = 0, to = 0; from < sizes.length; from = to) {
    let size = 0;
    while (to < sizes.length && getRangeIndex(to) === getRangeIndex(from)) size += sizes[to++];
    const ends = new Set([distances[from], distances[to - 1]].map(formatDistance));
    bars.push([[...ends].join(" to "), size]);
  }
  return bars;
}

/** Formats one bar for each distance, or for each range of them if the layers are many or mostly single states. */
function formatCostHistogram(sizes: readonly number[], distances: readonly number[]): string[] {
  const stateCount = sizes.reduce((sum, size) => sum + size, 0);
  const maxBarCount = stateCount < 2 * sizes.length ? SHORT_BAR_COUNT : MAX_BAR_COUNT;
  const bars =
    sizes.length > maxBarCount
      ? groupLayers(sizes, distances)
      : sizes.map((size, index): Bar => [formatDistance(distances[index]), size]);
  return formatBars(bars, getMaxSize(bars.map(([, size]) => size)));
}

/**
 * Formats one bar for each layer. Above `MAX_BAR_COUNT` layers, only the first and last appear.
 * With costs, `distances` has the distance of each layer.
 */
export function formatLayerHistogram(
  sizes: readonly number[],
  distances?: readonly number[],
): string[] {
  if (distances) return formatCostHistogram(sizes, distances);
  const createBars = (from: number, length: number) =>
    Array.from({ length }, (_, index): Bar => [String(from + index), sizes[from + index]]);
  const maxSize = getMaxSize(sizes);
  if (sizes.length <= MAX_BAR_COUNT) return formatBars(createBars(0, sizes.length), maxSize);
  const bars = [0, sizes.length - SHORT_BAR_COUNT].flatMap((from) =>
    createBars(from, SHORT_BAR_COUNT),
  );
  const omissionLine = `… ${formatInteger(sizes.length - bars.length)} more layers (--json has them all)`;
  return formatBars(bars, maxSize).toSpliced(SHORT_BAR_COUNT, 0, omissionLine);
}

import type { BenchmarkCase, RunResult } from "./case.ts";

/** One implementation's median time and memory over all rounds. */
export interface Measurement {
  readonly implementation: string;
  readonly ms: number;
  /** Half the range of the times, as a fraction of their median. */
  readonly relativeSpread: number;
  readonly peakBytes: number;
}

/** A case's measurements, with the ratio of the fastest peer's time to ours. */
export interface Row {
  readonly name: string;
  readonly ours: Measurement;
  readonly peers: readonly Measurement[];
  readonly ratio?: number;
  readonly target: string;
  readonly meetsTarget: boolean;
}

function getMedian(values: readonly number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function createRow(
  { name, target, maxOverheadUs }: BenchmarkCase,
  resultsByImplementation: ReadonlyMap<string, RunResult[]>,
): Row {
  const [ours, ...peers] = Array.from(
    resultsByImplementation,
    ([implementation, rounds]): Measurement => {
      const times = rounds.map(({ ms }) => ms!);
      const ms = getMedian(times);
      const peakBytes = getMedian(rounds.map((round) => round.peakBytes ?? NaN));
      return {
        implementation,
        ms,
        relativeSpread: (Math.max(...times) - Math.min(...times)) / 2 / ms,
        peakBytes,
      };
    },
  );
  const fastestPeerMs = Math.min(...peers.map(({ ms }) => ms));
  if (maxOverheadUs !== undefined) {
    return {
      name,
      ours,
      peers,
      target: `+${maxOverheadUs} µs`,
      meetsTarget: (ours.ms - fastestPeerMs) * 1000 <= maxOverheadUs,
    };
  }
  const ratio = peers.length > 0 ? fastestPeerMs / ours.ms : undefined;
  return {
    name,
    ours,
    peers,
    ratio,
    target: target ? `${Number(target.toFixed(2))}x` : "",
    meetsTarget: !(ratio! < target!),
  };
}

function formatDuration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function formatMeasurement({ ms, relativeSpread, peakBytes }: Measurement): string {
  const memory = peakBytes > 0 ? `, ${Math.round(peakBytes / 1e6)} MB` : "";
  return `${formatDuration(ms)}${relativeSpread > 0 ? ` ±${Math.round(100 * relativeSpread)}%` : ""}${memory}`;
}

export const TABLE_HEADER =
  "| Work | Breadthwise | Peers | Ratio | Target |\n| --- | --- | --- | --- | --- |";

/** Formats `row` as a Markdown table row. */
export function formatTableRow({ name, ours, peers, ratio, target, meetsTarget }: Row): string {
  const peersText = peers
    .map((peer) => `${peer.implementation}: ${formatMeasurement(peer)}`)
    .join("; ");
  const ratioText = ratio === undefined ? "" : `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
  return `| ${name} | ${formatMeasurement(ours)} | ${peersText} | ${ratioText} | ${target}${meetsTarget ? "" : " **missed**"} |`;
}

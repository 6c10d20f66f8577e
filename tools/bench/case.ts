/** The parameters of the generated input, which are the same for all implementations in a round. */
export interface InputOptions {
  readonly seed: number;
  /** The input size multiplier. Cases of fixed size ignore it. */
  readonly scale: number;
  /** The directory of external data sets, from `--data`. */
  readonly data?: string;
  /** The path of twsearch's binary, from `--twsearch`. */
  readonly twsearch?: string;
}

/** The result of a workload. `ms` and `peakBytes`, if set, override the runner's measurements. */
export interface RunResult {
  /**
   * Compared between implementations as JSON. Undefined for a baseline that does different work.
   */
  readonly answer: unknown;
  readonly ms?: number;
  readonly peakBytes?: number;
}

/** Prepares the input, untimed, and returns the workload to time. Each runs in a new process. */
export type Implementation = (inputOptions: InputOptions) => Workload | Promise<Workload>;
export type Workload = () => RunResult | Promise<RunResult>;

/** One row of the benchmark. */
export interface BenchmarkCase {
  readonly name: string;
  /** Breadthwise first, then its peers. */
  readonly implementations: Readonly<Record<string, Implementation>>;
  /** The minimum ratio of the fastest peer's time to ours; below 1 if ours may be slower. */
  readonly target?: number;
  /** Replaces `target`: the maximum microseconds per call above the fastest peer's time. */
  readonly maxOverheadUs?: number;
  /** Set for a case that takes minutes: it is run once. */
  readonly isLong?: boolean;
  /** Set for a case that reads `InputOptions.data`. */
  readonly needsData?: boolean;
  /** Set for a case that runs `InputOptions.twsearch`. */
  readonly needsTwsearch?: boolean;
}

/** Returns a seeded generator of non-negative integers below `bound` (mulberry32). */
export function createRandom(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

/**
 * Returns a workload that reports the mean time of `callCount` calls, after as many warm-up calls.
 */
export function createPerCallWorkload(call: () => unknown, callCount: number = 5000): Workload {
  return () => {
    for (let count = 0; count < callCount; count++) call();
    const startTime = performance.now();
    for (let count = 1; count < callCount; count++) call();
    return { answer: call(), ms: (performance.now() - startTime) / callCount };
  };
}

/** Returns the distance of a search result, or -1 if it has none. */
export function getDistance({ distance = -1 }: { status: string; distance?: number }): number {
  return distance;
}

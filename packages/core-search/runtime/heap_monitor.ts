interface V8Module {
  getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
  getHeapSpaceStatistics(): { space_name: string; space_used_size: number }[];
}

/** The reported heap limit includes the young generation, which long-lived states cannot use. */
const MAX_YOUNG_GENERATION_BYTES = 192 * 2 ** 20;
/** The share of the free heap that a search may fill. The rest is for the garbage collector. */
const MAX_HEAP_SHARE = 0.8;
/** Less growth than this is not attributed to the search. */
const MIN_GROWTH_BYTES = 8 * 2 ** 20;

/** Below this heap size `node:v8`, which takes milliseconds to load, is not needed. */
const MIN_MEASURED_BYTES = 40 * 2 ** 20;

/** After this many measurements `node:v8` is used at any heap size, since `memoryUsage` is the slower call. */
const MAX_PROCESS_MEASUREMENTS = 16;

interface Process {
  getBuiltinModule?(id: string): unknown;
  memoryUsage?(): { heapUsed: number };
}

const runtime = (globalThis as { process?: Process }).process;

function getV8(): V8Module | undefined {
  return runtime?.getBuiltinModule?.("node:v8") as V8Module | undefined;
}

/** Whether the runtime reports the size of its heap. */
export function canMeasureHeap(): boolean {
  return runtime?.getBuiltinModule !== undefined;
}

/** Measures the JavaScript heap during a search, where the runtime reports it. */
export class HeapMonitor {
  /** The growth of the old generation above its lowest measurement. */
  growthBytes = 0;
  isNearLimit = false;
  #baselineBytes = Infinity;

  #measurementCount = 0;

  measure(): void {
    if (this.#measurementCount++ < MAX_PROCESS_MEASUREMENTS) {
      const heapBytes = runtime?.memoryUsage?.().heapUsed ?? 0;
      this.#baselineBytes = Math.min(this.#baselineBytes, heapBytes);
      if (heapBytes < MIN_MEASURED_BYTES) return;
    }
    const v8 = getV8();
    if (!v8) return;
    const { used_heap_size: totalBytes, heap_size_limit: limitBytes } = v8.getHeapStatistics();
    const youngSpace = v8
      .getHeapSpaceStatistics()
      .find((space) => space.space_name === "new_space");
    const usedBytes = totalBytes - (youngSpace?.space_used_size ?? 0);
    const oldLimitBytes = limitBytes - Math.min(MAX_YOUNG_GENERATION_BYTES, 0.6 * limitBytes);
    this.#baselineBytes = Math.min(this.#baselineBytes, usedBytes);
    this.growthBytes = usedBytes - this.#baselineBytes;
    const allowedBytes = MAX_HEAP_SHARE * (oldLimitBytes - this.#baselineBytes);
    this.isNearLimit = this.growthBytes > Math.max(allowedBytes, MIN_GROWTH_BYTES);
  }
}

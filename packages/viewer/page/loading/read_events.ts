import { readTrace, type TraceEvent } from "@breadthwise/trace";

/** Reads the events of a plain or gzipped trace. `onProgress` receives the fraction read. */
export async function* readEvents(
  file: Blob,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<TraceEvent[], void> {
  const [firstByte, secondByte] = await file.slice(0, 2).bytes();
  const isGzip = firstByte === 0x1f && secondByte === 0x8b;
  // Small gzip chunks bound the memory that highly compressed data needs.
  const chunkSize = isGzip ? 2 ** 14 : 2 ** 20;
  let offset = 0;
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      if (offset >= file.size) return controller.close();
      onProgress?.(offset / file.size);
      controller.enqueue(await file.slice(offset, (offset += chunkSize)).bytes());
    },
  });
  const reader = (isGzip ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes).getReader();
  async function* readChunks() {
    for (;;) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        if (!isGzip) throw error;
        throw new Error("Cannot read the trace: its gzip data is damaged or cut off");
      });
      if (done) return;
      yield value;
    }
  }
  yield* readTrace(readChunks());
}

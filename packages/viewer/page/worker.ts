import { getErrorMessage } from "./text/error_message.ts";
import { recordSearch } from "./worker/record_search.ts";
import { verifyTrace } from "./worker/verify_trace.ts";
import type { WorkerJob } from "./worker/worker_client.ts";

addEventListener("message", async ({ data }: MessageEvent<WorkerJob>) => {
  const onProgress = (eventCount: number) => postMessage({ eventCount });
  try {
    postMessage({
      result: await (data instanceof Blob ? verifyTrace(data) : recordSearch(data, onProgress)),
    });
  } catch (error) {
    postMessage({ error: getErrorMessage(error) });
  }
});

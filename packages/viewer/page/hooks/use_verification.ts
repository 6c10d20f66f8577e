import { useEffect, useState } from "preact/hooks";
import type { LoadedTrace } from "../model/loaded_trace.ts";
import { getErrorMessage } from "../text/error_message.ts";
import {
  getReadErrorStatus,
  toVerificationStatus,
  type VerificationStatus,
} from "../text/verification_status.ts";
import type { WorkerClient } from "../worker/worker_client.ts";

/** Verifies each trace in a worker. */
export function useVerification(
  traces: readonly LoadedTrace[],
  workerClient: WorkerClient,
): readonly VerificationStatus[] {
  const [statuses, setStatuses] = useState(
    traces.map((trace) => getReadErrorStatus(trace) ?? { label: "Verifying…" }),
  );
  useEffect(() => {
    const controller = new AbortController();
    traces.forEach(async (trace, index) => {
      const status = await workerClient.verifyFile(trace.file, controller.signal).then(
        (result) =>
          (!result.mistake && getReadErrorStatus(trace)) || toVerificationStatus(trace, result),
        (error) =>
          getReadErrorStatus(trace) ?? {
            label: "Not verified",
            failure: { title: "This trace cannot be verified.", message: getErrorMessage(error) },
          },
      );
      if (!controller.signal.aborted) setStatuses((previous) => previous.with(index, status));
    });
    return () => controller.abort();
  }, [traces]);
  return statuses;
}

import { InputError } from "@breadthwise/core-search";
import { getThreadLimit, type JobSpecification } from "@breadthwise/core-search/partitioned";
import { accessFile } from "@breadthwise/external-search/internal";
import type { Redis } from "ioredis";
import { accessSync, constants, existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { getVersion, RunDirectory, type RunSettings } from "../jobs/run_directory.ts";
import { createWorkerName, type WorkerIdentity } from "../jobs/worker_name.ts";
import { tryCleanup } from "../redis/abortable.ts";
import { deleteQueue } from "../redis/queues.ts";
import type { RedisAddress } from "../redis/redis_address.ts";
import { compareFields, loadCompatibleJob, RELEASE_ADVICE } from "./check_compatibility.ts";
import type { WorkerOptions, WorkerResult } from "./options.ts";
import { RunServer } from "./run_server.ts";
import { readSearchLog, type SearchLog } from "./search_log.ts";

const DEFAULT_WAIT_MS = 60_000;
/** The interval at which the directory is read for the start and the end of a run. */
const POLL_INTERVAL_MS = 200;

/** Serves each run of the search in one directory. */
export class ClusterWorker {
  readonly #client: Redis;
  readonly #address: RedisAddress;
  readonly #options: WorkerOptions;
  readonly #workDirectory: string;
  readonly #identity: WorkerIdentity;
  #taskCount = 0;
  #isConnected = true;

  constructor(client: Redis, address: RedisAddress, options: WorkerOptions) {
    this.#client = client;
    this.#address = address;
    this.#options = options;
    this.#workDirectory = resolve(options.workDirectory);
    this.#identity = {
      name: createWorkerName(),
      threadCount: getThreadLimit(options.threads, "start a worker"),
    };
    const setConnected = (isConnected: boolean) => {
      if (isConnected !== this.#isConnected)
        options.onEvent?.({ type: isConnected ? "reconnected" : "disconnected" });
      this.#isConnected = isConnected;
    };
    client.on("reconnecting", () => setConnected(false)).on("ready", () => setConnected(true));
  }

  async serveSearch(): Promise<WorkerResult> {
    const { signal, onEvent, waitMs = DEFAULT_WAIT_MS } = this.#options;
    const createResult = (reason: WorkerResult["reason"]) => ({
      reason,
      taskCount: this.#taskCount,
    });
    let hasJoined = false;
    let job: JobSpecification | undefined;
    for (let pollCount = 0; !signal?.aborted; pollCount++) {
      const [run] = RunDirectory.list(this.#workDirectory);
      const settings = run?.readSettings();
      const log = readSearchLog(this.#workDirectory);
      if (log?.isFinished) return createResult("finished");
      if (settings)
        compareFields(
          this.#workDirectory,
          { ...settings },
          { version: getVersion() },
          RELEASE_ADVICE,
        );
      // Other rules are refused at once, and again for each run, since the directory may have been replaced.
      if (log && (settings || !job)) job = await this.#loadJob(log);
      if (log && settings) {
        await this.#serveRun(run, settings, job!);
        [hasJoined, pollCount] = [true, -1];
        continue;
      }
      if (pollCount * POLL_INTERVAL_MS >= waitMs) {
        if (hasJoined) return createResult("stopped");
        const cause = log
          ? "no coordinator with Redis has opened it"
          : "this host sees no search there";
        throw new InputError(
          `Cannot join the search in ${this.#workDirectory}: ${cause} after ${waitMs / 1000} s. Check that the coordinator is running, and that the directory is shared with its host`,
        );
      }
      if (pollCount === 1) onEvent?.({ type: "waiting" });
      await setTimeout(POLL_INTERVAL_MS);
    }
    return createResult("aborted");
  }

  async #loadJob(log: SearchLog): Promise<JobSpecification> {
    const { source } = this.#options;
    const { puzzle, input } = log;
    const problemSource = typeof source === "function" ? await source({ puzzle, input }) : source;
    return await loadCompatibleJob(this.#workDirectory, log, problemSource);
  }

  /** Returns when the run has ended, or the signal has aborted. */
  async #serveRun(
    run: RunDirectory,
    { leaseMs }: RunSettings,
    job: JobSpecification,
  ): Promise<void> {
    const { signal, onEvent } = this.#options;
    checkWritable(run.path);
    {
      await using _server = new RunServer({
        client: this.#client,
        identity: this.#identity,
        run,
        leaseMs,
        job,
        onCompleted: () => this.#taskCount++,
        onError: (error) => {
          // An outage is reported once, not for each attempt to reconnect.
          if (!this.#isConnected || "syscall" in error) return;
          onEvent?.({ type: "error", message: this.#address.describeError(error) });
        },
      });
      onEvent?.({ type: "joined", ...this.#identity });
      while (!signal?.aborted && isRunning(run)) await setTimeout(POLL_INTERVAL_MS);
    }
    // A killed coordinator leaves its keys, and the run that replaces it may not use Redis.
    const isReplaced = !signal?.aborted && readSearchLog(this.#workDirectory) && !isRunning(run);
    if (isReplaced) await tryCleanup(deleteQueue(this.#client, run.name));
  }
}

/** An I/O error may be temporary, so it does not end a run. */
function isRunning(run: RunDirectory): boolean {
  try {
    return run.readSettings() !== undefined;
  } catch {
    return true;
  }
}

function checkWritable(path: string): void {
  try {
    accessFile("write", path, () => accessSync(path, constants.W_OK));
  } catch (error) {
    // The run may have just ended.
    if (existsSync(path)) throw error;
  }
}

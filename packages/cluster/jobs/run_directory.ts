/*
 * A run is one execution of a coordinator. Its directory and its queue have the same name.
 *
 *     DIR/run-ID.cluster/run.json    the settings that its workers need
 *     DIR/run-ID.cluster/task-N/     the output directory of a pending task
 *
 * Only the coordinator creates these directories, and moves a result from one into DIR. So a worker
 * whose task or run has ended has no directory to write in, however late it is.
 */
import { InputError } from "@breadthwise/core-search";
import { accessFile, isRunDirectoryName } from "@breadthwise/external-search/internal";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { parseData } from "./job_schema.ts";

export interface RunSettings {
  /** The coordinator's release. */
  readonly version: string;
  readonly leaseMs: number;
}

export const MIN_LEASE_MS = 100;
export const MAX_LEASE_MS: number = 24 * 3600 * 1000;

const SETTINGS_NAME = "run.json";
/** A late worker may create a file in a directory that is being removed. */
const REMOVAL_OPTIONS = { recursive: true, force: true, maxRetries: 5 };

const settingsSchema = z.object({
  version: z.string(),
  leaseMs: z.int().min(MIN_LEASE_MS).max(MAX_LEASE_MS),
});

/** Returns the version of this package. */
export function getVersion(): string {
  const manifest = readFileSync(findPackageJSON(import.meta.url)!, "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Returns the result of `read`, or undefined if `path` does not exist. */
export function readIfPresent<Value>(path: string, read: () => Value): Value | undefined {
  return accessFile("read", path, () => {
    try {
      return read();
    } catch (error) {
      // NFS reports a path that another host has removed as stale.
      if (!["ENOENT", "ESTALE"].includes((error as NodeJS.ErrnoException).code!)) throw error;
      return undefined;
    }
  });
}

/** The subdirectory of one run. */
export class RunDirectory {
  readonly name: string;
  readonly path: string;
  readonly workDirectory: string;

  private constructor(workDirectory: string, name: string) {
    this.workDirectory = workDirectory;
    this.name = name;
    this.path = join(workDirectory, name);
  }

  static create(workDirectory: string, leaseMs: number): RunDirectory {
    const run = new RunDirectory(workDirectory, `run-${randomBytes(8).toString("hex")}.cluster`);
    const path = join(run.path, SETTINGS_NAME);
    const settings: RunSettings = { version: getVersion(), leaseMs };
    accessFile("write", path, () => {
      mkdirSync(run.path);
      writeFileSync(`${path}.partial`, `${JSON.stringify(settings)}\n`);
      renameSync(`${path}.partial`, path);
    });
    return run;
  }

  /** Lists the runs in `workDirectory`: the current one, or one whose coordinator was killed. */
  static list(workDirectory: string): RunDirectory[] {
    const names = readIfPresent(workDirectory, () => readdirSync(workDirectory)) ?? [];
    return names.filter(isRunDirectoryName).map((name) => new RunDirectory(workDirectory, name));
  }

  /** Returns undefined if the run has ended. */
  readSettings(): RunSettings | undefined {
    const path = join(this.path, SETTINGS_NAME);
    const text = readIfPresent(path, () => readFileSync(path, "utf8"));
    if (text === undefined) return undefined;
    try {
      return parseData(settingsSchema, JSON.parse(text), path);
    } catch (error) {
      throw error instanceof SyntaxError
        ? new InputError(`Cannot read ${path}: it is not JSON`)
        : error;
    }
  }

  createOutputDirectory(jobId: string): void {
    const path = join(this.path, jobId);
    accessFile("write", path, () => mkdirSync(path));
  }

  /** Moves the output of a completed task into the work directory. */
  acceptOutput(jobId: string, fileName: string): void {
    const path = join(this.path, jobId, fileName);
    accessFile("read", path, () => renameSync(path, join(this.workDirectory, fileName)));
  }

  removeOutputDirectory(jobId: string): void {
    const path = join(this.path, jobId);
    accessFile("write", path, () => rmSync(path, REMOVAL_OPTIONS));
  }

  remove(): void {
    accessFile("write", this.path, () => rmSync(this.path, REMOVAL_OPTIONS));
  }
}

// A worker's name in BullMQ is `HOST-PID-SERIAL/THREADS`, so the server's client list describes the cluster.
import { hostname } from "node:os";

export interface WorkerIdentity {
  readonly name: string;
  readonly threadCount: number;
}

/** Returns a name that differs between hosts, processes, and containers that have the same of both. */
export function createWorkerName(): string {
  const host = hostname().replaceAll(/[^\w.-]/g, "_");
  return `${host}-${process.pid}-${crypto.randomUUID().slice(0, 4)}`;
}

export function formatWorkerIdentity({ name, threadCount }: WorkerIdentity): string {
  return `${name}/${threadCount}`;
}

/** Parses the identity at the end of `text`. */
export function parseWorkerIdentity(text: string = ""): WorkerIdentity | undefined {
  const match = /(?:^|:)([\w.-]{1,300})\/([1-9]\d{0,3})$/.exec(text);
  return match ? { name: match[1], threadCount: Number(match[2]) } : undefined;
}

import { InputError } from "@breadthwise/core-search";
import { Redis, type RedisOptions } from "ioredis";
import { once } from "node:events";
import type { RedisAddress } from "./redis_address.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** A connection that gives no reply for this long is replaced. It exceeds every blocking command's timeout. */
const SOCKET_TIMEOUT_MS = 20_000;
const MAX_RECONNECT_DELAY_MS = 1000;

/**
 * Makes disposal close `client` and its duplicates permanently. BullMQ may reopen a blocking
 * connection that it was resetting when it was closed, and that would keep the process alive.
 */
function makeDisposable(client: Redis): Redis & Disposable {
  const connections = [client];
  const duplicate = client.duplicate.bind(client);
  return Object.assign(client, {
    duplicate(overrides?: RedisOptions) {
      connections.push(duplicate(overrides));
      return connections.at(-1)!;
    },
    [Symbol.dispose]() {
      for (const connection of connections) {
        connection.connect = () => Promise.reject(new Error("Connection is closed."));
        connection.disconnect();
      }
    },
  });
}

/** Connects, or throws an `InputError`. After that the client reconnects without limit, and queues its commands. */
export async function connectRedis(address: RedisAddress): Promise<Redis & Disposable> {
  const client = new Redis({
    ...address.getOptions(),
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SOCKET_TIMEOUT_MS,
    disconnectTimeout: 0,
    retryStrategy: (attemptCount) => Math.min(100 * attemptCount, MAX_RECONNECT_DELAY_MS),
  });
  // Without a listener, ioredis prints each error.
  client.on("error", () => {});
  const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
  try {
    await once(client, "ready", { signal });
  } catch (error) {
    client.disconnect();
    const cause = signal.aborted
      ? `no reply in ${CONNECT_TIMEOUT_MS / 1000} s. Check the port, and whether it needs rediss://`
      : address.describeError(error);
    throw new InputError(`Cannot connect to Redis at ${address.label}: ${cause}`);
  }
  return makeDisposable(client);
}

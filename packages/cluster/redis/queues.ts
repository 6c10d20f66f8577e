import { Queue, type QueueOptions } from "bullmq";
import type { Redis } from "ioredis";

/** Returns the options of every BullMQ object. A run's keys are `breadthwise:RUN:*`. */
export function getQueueOptions(
  client: Redis,
): Pick<QueueOptions, "connection" | "prefix" | "skipVersionCheck"> {
  // The version check would also warn, once for each connection, of the eviction policy.
  return { connection: client, prefix: "breadthwise", skipVersionCheck: true };
}

/** Opens the queue of a run without creating any key. */
export function openQueue(client: Redis, runName: string): Queue {
  const queue = new Queue(runName, { ...getQueueOptions(client), skipMetasUpdate: true });
  return queue.on("error", () => {});
}

/** Deletes every key of a run's queue. */
export async function deleteQueue(client: Redis, runName: string): Promise<void> {
  const queue = openQueue(client, runName);
  try {
    // `obliterate` first creates a key, which would remain if this process were killed.
    if (await client.exists(queue.keys.meta)) await queue.obliterate({ force: true });
  } finally {
    await queue.close();
  }
}

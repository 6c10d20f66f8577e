import type { DequeueEvent, EnqueueEvent, StartEvent } from "./events.ts";

const isId = (value: unknown): value is number =>
  typeof value === "number" && (value & 0x7fffffff) === value;

function parseWeightedEnqueue(
  side: EnqueueEvent["side"],
  id: number,
  { parent, distance, replaces = null, state, text }: Record<string, unknown>,
): EnqueueEvent | undefined {
  if (typeof distance !== "number" || !(distance >= 0 && distance < Infinity)) return undefined;
  if (state === undefined || (parent !== null && !isId(parent))) return undefined;
  if (replaces !== null && !isId(replaces)) return undefined;
  const event: EnqueueEvent = {
    type: "enqueue",
    side,
    id,
    parent,
    depth: distance,
    distance,
    state,
  };
  if (replaces !== null) event.replaces = replaces;
  if (typeof text === "string") event.text = text;
  return event;
}

/**
 * The fast path for enqueue and dequeue events, which are nearly all of a trace. Returns undefined
 * for any other `json`, which the schema must then validate. Where a page's content security policy
 * forbids `eval`, zod cannot compile the schema and is slow.
 */
export function parseStateEvent(
  json: unknown,
  format: StartEvent["format"],
): EnqueueEvent | DequeueEvent | undefined {
  if (typeof json !== "object" || json === null) return undefined;
  const fields = json as Record<string, unknown>;
  const { type, side, id } = fields;
  if ((side !== "forward" && side !== "backward") || !isId(id)) return undefined;
  if (type === "dequeue") return { type, side, id };
  if (format === 2) return type === "enqueue" ? parseWeightedEnqueue(side, id, fields) : undefined;
  const { parent, depth, state, text } = fields;
  if (type !== "enqueue" || !isId(depth) || state === undefined) return undefined;
  if (parent !== null && !isId(parent)) return undefined;
  // Another program may use the name `text` for a field of its own, which is ignored.
  return typeof text === "string"
    ? { type, side, id, parent, depth, state, text }
    : { type, side, id, parent, depth, state };
}

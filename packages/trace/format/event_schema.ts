import * as z from "zod";
import type { StartEvent, TraceEvent } from "./events.ts";

const count = z.int().nonnegative();
const id = count.max(2 ** 31 - 1);
const cost = z.number().nonnegative();
const side = z.enum(["forward", "backward"]);
const limit = z.number().optional().describe("The limit of a bounded pass.");
const headerFields = {
  mode: z.enum(["path", "explore", "combine"]).optional(),
  level: z.enum(["full", "layers"]).optional(),
  keyed: z.boolean().optional().describe("States that differ may count as the same."),
  puzzle: z.string().optional(),
  input: z.unknown().optional(),
  fingerprint: z.string().optional().describe("A hash of the problem, which resuming compares."),
};
const enqueueFields = { type: z.literal("enqueue"), side, id, parent: id.nullable() };
const stateFields = {
  state: z.unknown(),
  text: z.string().optional().describe("The state as its problem formats it."),
};
const dequeue = z
  .object({ type: z.literal("dequeue"), side, id })
  .describe("A state leaves the front of its side's queue, to be expanded.");

function createMeetSchema(distance: z.ZodNumber) {
  return z
    .object({ type: z.literal("meet"), forward: count, backward: count.nullable(), distance })
    .describe("One state is on both sides, or a one-way search has reached a goal.");
}

function createEndSchema(distance: z.ZodNumber) {
  return z
    .object({
      type: z.literal("end"),
      status: z.enum(["solved", "unreachable", "complete", "stopped"]),
      distance: distance.nullish(),
      result: z.record(z.string(), z.unknown()).optional(),
      omitted: z
        .array(z.string())
        .optional()
        .describe("The fields removed from result so that the line fits."),
    })
    .describe("The last line.");
}

function createFormat1Schema(): z.ZodType<TraceEvent> {
  const strategy = z.enum(["one-way", "bidirectional", "bounded"]);
  return z
    .discriminatedUnion("type", [
      z
        .object({
          type: z.literal("start"),
          format: z.literal(1),
          strategy,
          limit,
          ...headerFields,
        })
        .describe("The first line."),
      z
        .object({ type: z.literal("restart"), strategy: strategy.optional(), limit })
        .describe("Both sides are emptied for another pass."),
      z
        .object({ ...enqueueFields, depth: id, ...stateFields })
        .describe("A state is marked and joins the back of its side's queue."),
      dequeue,
      z
        .object({ type: z.literal("layer-complete"), side, depth: id, size: count })
        .describe("Every state of that depth has been enqueued."),
      createMeetSchema(count),
      createEndSchema(count),
    ])
    .meta({ title: "Format 1: every move costs 1" });
}

function createFormat2Schema(): z.ZodType<TraceEvent> {
  const strategy = z.enum(["one-way", "bidirectional", "a-star"]);
  const replaces = id.nullish().describe("The previous id of this state on this side.");
  return z
    .discriminatedUnion("type", [
      z
        .object({ type: z.literal("start"), format: z.literal(2), strategy, ...headerFields })
        .describe("The first line."),
      z
        .object({ type: z.literal("restart"), strategy: strategy.optional() })
        .describe("Both sides are emptied for another pass."),
      z
        .object({ ...enqueueFields, distance: cost, replaces, ...stateFields })
        .describe("A state is queued, for the first time or at a lower distance.")
        .transform(({ replaces, ...event }) => ({
          ...event,
          depth: event.distance,
          ...(typeof replaces === "number" && { replaces }),
        })),
      dequeue,
      z
        .object({ type: z.literal("layer-complete"), side, distance: cost, size: count })
        .describe("Every state at that distance has been expanded.")
        .transform((event) => ({ ...event, depth: event.distance })),
      createMeetSchema(cost),
      createEndSchema(cost),
    ])
    .meta({ title: "Format 2: moves have costs" });
}

const schemas = new Map<number, z.ZodType<TraceEvent>>();

/** Returns the schema of one line, shared by the parser and the generated JSON Schema. */
export function getEventSchema(format: StartEvent["format"]): z.ZodType<TraceEvent> {
  if (!schemas.has(format))
    schemas.set(format, format === 1 ? createFormat1Schema() : createFormat2Schema());
  return schemas.get(format)!;
}

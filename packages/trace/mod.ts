export { decodeValue } from "./decode_value.ts";
export { diff, type Difference, type Divergence } from "./diff.ts";
export { encodeValue } from "./encode_value.ts";
export { evolve } from "./evolve.ts";
export { formatEvent } from "./format_event.ts";
export { jsonSchema } from "./json_schema.ts";
export { parseTrace } from "./parse_trace.ts";
export { readTrace } from "./read_trace.ts";
export { record } from "./record.ts";
export { type ReplayedResult, replayResult } from "./replay_result.ts";
export { toPosthoc } from "./to_posthoc.ts";
export { Verifier } from "./verifier.ts";
export { verify } from "./verify.ts";
export type {
  DequeueEvent,
  EndEvent,
  EnqueueEvent,
  TraceHeader,
  LayerCompleteEvent,
  Level,
  MeetEvent,
  Mode,
  PassStrategy,
  RestartEvent,
  StartEvent,
  TraceEvent,
} from "./format/events.ts";
export { TraceError } from "./format/trace_error.ts";
export type { RecordOptions } from "./recording/record_options.ts";
export { type Outcome, Recorder } from "./recording/recorder.ts";
export type { SearchFactory } from "./recording/search_factory.ts";
export type { PassLayers } from "./replay/event_cursor.ts";
export { type PassOptions, Player } from "./replay/player.ts";
export { initialSnapshot, type SideSnapshot, type Snapshot } from "./replay/snapshot.ts";
export { Instance } from "./values/instance.ts";
export type {
  Violation,
  ViolationKind,
  VerificationResult,
} from "./verification/verification_result.ts";
export type { VerifiablePuzzle, VerifyOptions } from "./verification/verify_options.ts";

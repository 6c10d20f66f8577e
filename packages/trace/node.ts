export { loadPlayer } from "./node/load_player.ts";
export { readStart } from "./node/read_start.ts";
export { readTraceFile } from "./node/read_trace_file.ts";
export { readTraceStream } from "./node/read_trace_stream.ts";
export { type FileSearchFactory, type FileOptions, recordToFile } from "./node/record_to_file.ts";
export { resumeFile, type ResumeOptions } from "./node/resume_file.ts";

import { LineSplitter } from "../../format/line_splitter.ts";
import { TraceError } from "../../format/trace_error.ts";
import { EventParser } from "../../replay/event_parser.ts";
import { readBytes } from "./read_bytes.ts";

/**
 * Returns whether the file is untruncated and ends with a status other than "stopped". Parses two
 * lines.
 */
export async function isFinishedTrace(path: string): Promise<boolean> {
  const splitter = new LineSplitter();
  const parser = new EventParser();
  let firstLine: string | undefined;
  let lastLine = "";
  try {
    for await (const chunk of readBytes(path, { rejectTruncated: true })) {
      for (const lines of splitter.push(chunk)) {
        firstLine ??= lines[0];
        lastLine = lines.findLast((line) => line.trim() !== "") ?? lastLine;
      }
    }
    parser.parse(firstLine ?? "");
    const event = parser.parse(lastLine);
    return event?.type === "end" && event.status !== "stopped" && splitter.finish().trim() === "";
  } catch (error) {
    if (error instanceof TraceError) return false;
    throw error;
  }
}

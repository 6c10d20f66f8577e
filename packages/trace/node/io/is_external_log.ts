import { LineSplitter } from "../../format/line_splitter.ts";
import { readBytes } from "./read_bytes.ts";

/** Whether a trace with a valid start event is the commit log of a work directory. */
export async function isExternalLog(path: string): Promise<boolean> {
  const splitter = new LineSplitter(path);
  for await (const chunk of readBytes(path)) {
    for (const [line] of splitter.push(chunk))
      if (line !== undefined)
        return /"external":\{"format":\d/.test(line) && "external" in JSON.parse(line);
  }
  return false;
}

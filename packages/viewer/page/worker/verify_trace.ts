import { formatValue } from "@breadthwise/core-search";
import { loadPuzzle } from "@breadthwise/puzzle-registry";
import { type VerificationResult, Verifier } from "@breadthwise/trace";
import { readEvents } from "../loading/read_events.ts";

/** Verifies a trace, including its moves if it is of a built-in puzzle. */
export async function verifyTrace(file: Blob): Promise<VerificationResult> {
  let verifier: Verifier | undefined;
  for await (const events of readEvents(file)) {
    for (const event of events) {
      if (event.type === "start") {
        const puzzle = await loadPuzzle(event.puzzle);
        if (!puzzle && event.puzzle !== undefined)
          throw new Error(`Cannot verify: ${formatValue(event.puzzle)} is not a built-in puzzle`);
        verifier = new Verifier({ puzzle, input: puzzle?.check(event.input) });
      }
      if (verifier!.append(event)) return verifier!.verdict;
    }
  }
  return verifier!.verdict;
}

import type { EndEvent, StartEvent } from "../format/events.ts";
import type { VerificationResult } from "./verification_result.ts";

interface CoverageInput {
  readonly start: StartEvent | undefined;
  readonly end: EndEvent | undefined;
  readonly hasRules: boolean;
}

type Summary = Pick<VerificationResult, "status" | "reason" | "checked" | "unchecked">;

const STATUS_CLAIMS = {
  solved: "the answer is the shortest",
  unreachable: "there is no path",
  complete: "every reachable state was found",
};
const REQUIRES_RULES = "requires the problem's rules";
const NO_STATES = "a trace at level layers has no states";

/** Tracks which properties of a trace with no violation were checked, and which were not. */
export class Coverage {
  /** True if a pass is bounded or A*, so that `lowerBound` is trusted. */
  isBounded = false;
  /** True if the event order does not prove the answer, and there are no rules to check it with. */
  isUnproved = false;
  /** True if a pass started at an object that the rules did not return, so they could not be used. */
  hasUnknownRoot = false;
  /** True if the result has `moves`, and the problem has no `label` to compare them with. */
  hasUnknownLabels = false;
  /** Why the answer of a finished trace could not be checked, although there are rules. */
  uncheckedAnswerReason: string | undefined;
  /** The reason that a puzzle gave for returning "unreachable" without a search. */
  trustedReason: string | undefined;

  summarize({ start, end, hasRules }: CoverageInput): Summary {
    if (!start) {
      const reason = "there are no events";
      return { status: "unproved", reason, checked: [], unchecked: [`anything: ${reason}`] };
    }
    let reason = this.uncheckedAnswerReason;
    if (!end) reason = "the trace is cut off";
    else if (end.status === "stopped") reason = "the search stopped without an answer";
    if (start.level === "layers") {
      return {
        status: "unproved",
        reason: reason ?? NO_STATES,
        checked: ["the layers are in order"],
        unchecked: [`the queue, the moves and the answer: ${NO_STATES}`],
      };
    }
    const { checked, unchecked } = this.#summarizeMoves(start, hasRules);
    if (reason !== undefined) unchecked.push(`the answer: ${reason}`);
    else if (!hasRules) {
      const prefix = this.isUnproved ? "the order of this search does not prove it, so it " : "";
      const claim = STATUS_CLAIMS[end!.status as keyof typeof STATUS_CLAIMS];
      unchecked.push(`that ${claim}: ${prefix}${REQUIRES_RULES}`);
      reason = `checking the moves and the answer ${REQUIRES_RULES}`;
    } else if (start.mode === "combine") {
      checked.push("the answer, which was computed again from the input");
      unchecked.push("where each pass starts and stops: the puzzle chooses that");
    } else if (this.trustedReason !== undefined)
      unchecked.push(
        `that there is no path: the puzzle's reason is trusted (${this.trustedReason})`,
      );
    else checked.push(STATUS_CLAIMS[end!.status as keyof typeof STATUS_CLAIMS]);
    const isProved = reason === undefined && start.mode !== "combine";
    if (start.format === 2 && isProved)
      checked.push("no child that could change the answer was skipped");
    if (this.hasUnknownLabels)
      unchecked.push("the names of the result's moves: the problem has no label");
    return reason === undefined
      ? { status: "verified", checked, unchecked }
      : { status: "unproved", reason, checked, unchecked };
  }

  #summarizeMoves(
    { format }: StartEvent,
    hasRules: boolean,
  ): { checked: string[]; unchecked: string[] } {
    const weightedChecks = this.isBounded
      ? ["only queued states are dequeued", "a state is enqueued again only at a lower distance"]
      : [
          "states are dequeued in order of distance",
          "a state is enqueued again only at a lower distance",
          "layer sizes are right",
        ];
    const checked =
      format === 2
        ? weightedChecks
        : [
            "the queue is first in, first out",
            "no state is enqueued twice on a side",
            "depths and layer sizes are right",
          ];
    const unchecked: string[] = [];
    if (!hasRules || this.hasUnknownRoot) {
      const cause = hasRules
        ? "a pass begins at an object that is not a start or a goal"
        : REQUIRES_RULES;
      unchecked.push(`that every move is legal and no child was skipped: ${cause}`);
      return { checked, unchecked };
    }
    checked.push("every move is legal");
    if (format === 2) checked.push("every cost is right");
    else if (!this.isBounded) checked.push("no child was skipped");
    else checked.push("a child was skipped only where depth plus bound exceeds the limit");
    if (this.isBounded) unchecked.push("that the lower bound is admissible: the bound is trusted");
    return { checked, unchecked };
  }
}

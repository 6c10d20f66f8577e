import { InputError } from "@breadthwise/core-search";
import type {
  EndEvent,
  LayerCompleteEvent,
  RestartEvent,
  StartEvent,
  TraceEvent,
} from "./format/events.ts";
import { checkMeeting } from "./verification/answer_checks.ts";
import { Coverage } from "./verification/coverage.ts";
import { checkEnd } from "./verification/end_checker.ts";
import { isShorter } from "./verification/is_shorter.ts";
import { PassChecker } from "./verification/pass_checker.ts";
import { Rules } from "./verification/rules.ts";
import { VerificationError } from "./verification/verification_error.ts";
import type { VerificationResult, Violation } from "./verification/verification_result.ts";
import type { VerifiablePuzzle, VerifyOptions } from "./verification/verify_options.ts";
import { WeightedPassChecker } from "./verification/weighted_pass_checker.ts";

/**
 * The incremental form of {@linkcode verify}.
 *
 * @example
 * ```ts
 * import { Verifier } from "@breadthwise/trace";
 * import assert from "node:assert/strict";
 *
 * const verifier = new Verifier();
 * verifier.append({ type: "start", format: 1, strategy: "one-way" });
 * assert.equal(verifier.append({ type: "dequeue", side: "forward", id: 0 })?.line, 2);
 * assert.equal(verifier.verdict.isCorrect, false);
 * ```
 */
export class Verifier<State = unknown> {
  readonly #rules: Rules | undefined;
  readonly #puzzle: VerifiablePuzzle | undefined;
  readonly #input: unknown;
  readonly #stats = { marked: 0, expanded: 0 };
  readonly #coverage = new Coverage();
  #line = 0;
  #start: StartEvent | undefined;
  #end: EndEvent | undefined;
  #pass!: PassChecker | WeightedPassChecker;
  #meeting: { distance: number; line: number } | undefined;
  #violation: Violation | undefined;

  /**
   * @param options The `problem`, or the `puzzle` and `input`, that was searched.
   * @throws {InputError} If both `problem` and `puzzle` are given.
   */
  constructor({ problem, puzzle, input }: VerifyOptions<State> = {}) {
    if (problem && puzzle) throw new InputError("Cannot verify: give either problem or puzzle");
    problem ??= puzzle?.problem(input);
    this.#rules = problem && new Rules(problem);
    this.#puzzle = puzzle;
    this.#input = input;
  }

  /**
   * Checks an event. Events after the first violation are ignored.
   *
   * @param event The next event of the trace.
   * @returns The first violation so far, if there is one.
   * @throws Any error that the problem's callbacks throw.
   */
  append(event: TraceEvent): Violation | undefined {
    if (this.#violation) return this.#violation;
    this.#line++;
    try {
      this.#checkEvent(event);
    } catch (error) {
      if (!(error instanceof VerificationError)) throw error;
      this.#violation = {
        line: error.line ?? this.#line,
        kind: error.kind,
        message: error.message,
      };
    }
    return this.#violation;
  }

  /** The result for the events so far. */
  get verdict(): VerificationResult {
    const violation = this.#violation;
    const events = this.#line;
    const isFinished = this.#end !== undefined && this.#end.status !== "stopped";
    if (violation)
      return {
        status: "wrong",
        isCorrect: false,
        mistake: violation,
        events,
        isFinished,
        checked: [],
        unchecked: [],
      };
    const coverageInput = {
      start: this.#start,
      end: this.#end,
      hasRules: this.#rules !== undefined,
    };
    return { isCorrect: true, events, isFinished, ...this.#coverage.summarize(coverageInput) };
  }

  #checkEvent(event: TraceEvent): void {
    if (this.#end) throw new VerificationError("order", "No event may follow the end event.");
    if ((event.type === "start") !== (this.#line === 1))
      throw new VerificationError("order", "The first event, and no other, must be start.");
    const isLayersLevel = this.#start?.level === "layers";
    if (isLayersLevel && (event.type === "enqueue" || event.type === "dequeue"))
      throw new VerificationError("order", `A trace at level layers has no ${event.type} events.`);
    switch (event.type) {
      case "enqueue":
        if (event.replaces === undefined || this.#start!.format === 1) this.#stats.marked++;
        return this.#pass.enqueue(event, this.#line);
      case "dequeue":
        this.#stats.expanded++;
        return this.#pass.dequeue(event, this.#line);
      case "layer-complete":
        return isLayersLevel
          ? this.#checkLayerOrder(event)
          : this.#pass.completeLayer(event, this.#line);
      case "meet": {
        const distance = isLayersLevel
          ? event.distance
          : checkMeeting(this.#pass, event, this.#start!.format === 2);
        this.#meeting = { distance, line: this.#line };
        return;
      }
      case "end":
        this.#end = event;
        return this.#checkEnd(event);
      default:
        return this.#beginPass(event);
    }
  }

  /** A pass may be abandoned at any point, so the last pass alone must prove the answer. */
  #beginPass(event: StartEvent | RestartEvent): void {
    if (event.type === "start") this.#checkMode((this.#start = event));
    else if (this.#start!.mode === "combine") this.#pass.closeExpansion(this.#line);
    const { limit } = event;
    let { strategy = this.#pass.options.strategy } = event;
    const rules = this.#rules;
    const { format, mode, keyed } = this.#start!;
    if (strategy === (format === 1 ? "a-star" : "bounded"))
      throw new VerificationError("answer", `Format ${format} has no strategy "${strategy}".`);
    if (format === 1 && rules?.isWeighted)
      throw new VerificationError(
        "answer",
        "The problem has costs, so its trace must have format 2, not 1.",
      );
    if (strategy === "bounded" || strategy === "a-star") {
      if (strategy === "bounded" && limit === undefined)
        throw new VerificationError("answer", "A bounded pass requires a limit.");
      if (rules && !rules.hasLowerBound)
        throw new VerificationError(
          "answer",
          `The pass is ${strategy}, but the problem has no lowerBound.`,
        );
      this.#coverage.isBounded = true;
    }
    if (strategy === "bidirectional" && rules && !(rules.hasParents && rules.hasGoalList)) {
      // A puzzle that needs no search reports an empty bidirectional pass.
      if (rules.unsolvable !== undefined) strategy = "one-way";
      else
        throw new VerificationError(
          "answer",
          "The pass is bidirectional, but the problem lacks goal or goals, or lacks parents or reversible.",
        );
    }
    const options = {
      strategy,
      limit,
      rules,
      isKeyed: keyed === true,
      hasCustomRoots: mode === "combine",
    };
    this.#pass = new (format === 1 ? PassChecker : WeightedPassChecker)(options, this.#coverage);
    this.#meeting = undefined;
  }

  #checkLayerOrder({ side, depth, distance = depth, size }: LayerCompleteEvent): void {
    this.#pass[side].layerSizes.push(size);
    if (this.#pass instanceof WeightedPassChecker) {
      const { layerDistances } = this.#pass[side];
      const previousDistance = layerDistances.at(-1);
      layerDistances.push(distance);
      if (previousDistance === undefined ? distance === 0 : isShorter(previousDistance, distance))
        return;
      const expected = previousDistance === undefined ? "0" : `above ${previousDistance}`;
      throw new VerificationError(
        "layer",
        `The ${side} layer at distance ${distance} is reported complete, but the next distance must be ${expected}.`,
      );
    }
    const expectedDepth = this.#pass[side].completedLayerCount++;
    if (depth === expectedDepth) return;
    throw new VerificationError(
      "layer",
      `Layer ${depth} of the ${side} side is reported complete, but layer ${expectedDepth} is next.`,
    );
  }

  /** A puzzle determines whether its searches are combined. Any puzzle can be explored. */
  #checkMode({ mode = "path" }: StartEvent): void {
    const puzzle = this.#puzzle;
    const expectedMode = puzzle?.combinesSearches ? "combine" : "path";
    if (!puzzle || mode === "explore" || mode === expectedMode) return;
    throw new VerificationError(
      "answer",
      `The mode is "${mode}", but a search of ${puzzle.name} has mode "${expectedMode}".`,
    );
  }

  #checkEnd(end: EndEvent): void {
    const context = {
      start: this.#start!,
      pass: this.#pass,
      line: this.#line,
      meeting: this.#meeting,
      stats: this.#stats,
      rules: this.#rules,
      puzzle: this.#puzzle,
      input: this.#input,
      coverage: this.#coverage,
    };
    checkEnd(context, end);
  }
}

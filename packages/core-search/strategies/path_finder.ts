import type { ClosestTracker } from "../expansion/closest_tracker.ts";
import { Pruner } from "../expansion/pruner.ts";
import { createSearchSpace, type SearchSpace } from "../expansion/search_space.ts";
import { Side } from "../expansion/side.ts";
import { isWeighted } from "../model/costs.ts";
import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";
import type { Pass } from "../model/observer.ts";
import type { Problem } from "../model/problem.ts";
import type { Stopped, Unreachable } from "../model/results.ts";
import {
  getGoals,
  getStarts,
  hasGoalTest,
  hasParents,
  validateProblem,
} from "../model/validate_problem.ts";
import type { SearchOptions, Strategy } from "../runtime/options.ts";
import type { Preparation } from "../runtime/preparation.ts";
import type { Steps } from "../runtime/search.ts";
import { SearchContext, type Work } from "../runtime/search_context.ts";
import { NONE } from "../storage/marked_map.ts";
import { EMPTY_RANGE } from "../storage/queue.ts";
import { type BoundedSearch, runBreadthFirstIdaStar } from "./breadth_first_ida_star.ts";
import { BreadthFirstPass } from "./breadth_first_pass.ts";
import type { PassInput, Route } from "./pass.ts";
import { WeightedPass } from "./weighted_pass.ts";

/** The states that are searched forward to confirm that a backward side was rightly exhausted. */
const CONFIRMATION_STATE_COUNT = 4096;

type SelectedStrategy = "one-way" | "bidirectional" | "bounded";

/** Throws an `InputError` if the problem has no goal, or does not allow `requestedStrategy`. */
export function selectStrategy<State>(
  problem: Problem<State>,
  requestedStrategy: Strategy,
  hasGoals: boolean,
): SelectedStrategy {
  if (!hasGoals && !hasGoalTest(problem)) {
    throw new InputError("Cannot search: the problem needs a goal, goals or isGoal");
  }
  const allowsBidirectional = hasGoals && hasParents(problem);
  if (requestedStrategy === "bidirectional" && !allowsBidirectional) {
    const missingField = hasGoals
      ? "parents or reversible: true"
      : "goal or goals in place of isGoal";
    throw new InputError(`Cannot search bidirectionally: the problem needs ${missingField}`);
  }
  if (requestedStrategy !== "auto") return requestedStrategy;
  if ((problem.packed ?? problem).lowerBound) return "bounded";
  return allowsBidirectional ? "bidirectional" : "one-way";
}

/** Selects the strategy for a problem, and runs its passes. */
export class PathFinder<State> implements BoundedSearch<Route<State>>, PassInput<State> {
  minDistance = 0;
  /** The latest pass. */
  pass: BreadthFirstPass<State> | WeightedPass<State> | undefined;
  readonly problem: Problem<State>;
  readonly context: SearchContext;
  readonly hooks: SearchOptions<State>;
  readonly starts: readonly State[];
  readonly goals: readonly State[] | undefined;
  readonly findsAllPaths: boolean;
  readonly closest: ClosestTracker<State> | undefined;
  readonly #strategy: SelectedStrategy;

  constructor(
    problem: Problem<State>,
    options: SearchOptions<State>,
    findsAllPaths: boolean,
    closest?: ClosestTracker<State>,
  ) {
    this.context = SearchContext.from(options);
    validateProblem(problem);
    if (isWeighted(problem)) this.context.assertNoMaxDepth();
    this.problem = problem;
    this.hooks = options;
    this.starts = getStarts(problem);
    this.goals = getGoals(problem);
    this.findsAllPaths = findsAllPaths;
    this.closest = closest;
    if (closest && options.strategy === "bidirectional")
      throw new InputError("Cannot search bidirectionally: closestBy needs a one-way search");
    this.#strategy = selectStrategy(
      problem,
      closest ? "one-way" : (options.strategy ?? "auto"),
      this.goals !== undefined,
    );
    this.context.usesHeap = !problem.packed;
  }

  /** Returns the result of a search that ended without a path. */
  getFailure(): Unreachable | Stopped {
    const { stopCause, stats } = this.context;
    if (!stopCause) return { status: "unreachable", stats };
    const atLeast = Math.max(this.minDistance, this.pass?.minDistance ?? 0);
    return { status: "stopped", ...stopCause, atLeast, stats };
  }

  /** Returns the starts that are goals, in a problem without costs. A search ends at the first of them. */
  getGoalStarts(): State[] {
    const { goals } = this;
    const { store, expander } = this.#createStartSpace();
    const findIds = (states: readonly State[]) => {
      expander.load(states, NONE);
      return states.map((_, index) => store.markedMap.find(expander.batch, index));
    };
    const goalIds = goals && new Set(findIds(goals));
    const startIds = findIds(this.starts);
    return this.starts.filter(
      (_, index) => goalIds?.has(startIds[index]) ?? expander.isGoal(startIds[index]),
    );
  }

  /** Returns a shortest path, or undefined if there is none or a limit came first. */
  *findPath(): Steps<Route<State> | undefined> {
    if (this.#strategy === "bounded" && !(yield* this.#prepareLowerBound())) return undefined;
    const route = yield* this.context.runWithBudget(this.#runPasses());
    if (this.pass?.isBackwardExhausted && !this.problem.packed) yield* this.#confirmUnreachable();
    return route;
  }

  runBoundedPass(limit: number, pruner: Pruner): Work<Route<State> | undefined> {
    return this.#runBreadthFirstPass({ strategy: "bounded", limit }, pruner);
  }

  *#runPasses(): Work<Route<State> | undefined> {
    const strategy = this.#strategy;
    if (isWeighted(this.problem)) {
      const pass = (this.pass = new WeightedPass(
        this,
        strategy === "bounded" ? "a-star" : strategy,
      ));
      yield* pass.run();
      return pass.route;
    }
    return yield* strategy === "bounded"
      ? runBreadthFirstIdaStar(this, this.#getStartBound())
      : this.#runBreadthFirstPass({ strategy });
  }

  *#runBreadthFirstPass(description: Pass, pruner?: Pruner): Work<Route<State> | undefined> {
    const pass = (this.pass = new BreadthFirstPass(this, description));
    yield* pass.run(pruner);
    return pass.route;
  }

  /** Returns false if a limit has stopped the search. */
  *#prepareLowerBound(): Steps<boolean> {
    const problem = this.problem as Preparation;
    if (!problem.prepareLowerBound) return true;
    const context = this.context.fork();
    yield* problem.prepareLowerBound(context);
    if (!context.reason) return true;
    // A trace must name the strategy, so that it is resumed with the same one.
    this.hooks.observer?.start?.(
      isWeighted(this.problem)
        ? { strategy: "a-star", weighted: true }
        : { strategy: "bounded", limit: 0 },
    );
    return this.context.stop(context.reason, context.memory);
  }

  /**
   * A goal that wrongly has no moves back, as when `children` returns nothing for a won game, ends the
   * backward side before any audit sees a move into it. A short one-way search looks for that move.
   */
  *#confirmUnreachable(): Steps<void> {
    const context = this.context.fork({ maxStates: CONFIRMATION_STATE_COUNT });
    const route = yield* new PathFinder(
      this.problem,
      { context, strategy: "one-way" },
      false,
    ).findPath();
    if (!route) return;
    const goal = formatValue(route.space.expander.getState(route.forwardId));
    throw new InputError(
      `Cannot search: children leads from a start to ${goal}, but no moves lead back. Check that parents or reversible mirrors children, also at a goal`,
    );
  }

  /** Creates a space of the starts alone, which are not counted in the statistics. */
  #createStartSpace(): SearchSpace<State> {
    const space = createSearchSpace(this.problem, this.context);
    new Side("forward", space, this.context.fork(), {}, false).enqueueRoots(
      this.starts,
      EMPTY_RANGE,
    );
    return space;
  }

  /** Returns the minimum lower bound of the starts. */
  #getStartBound(): number {
    const { store, expander } = this.#createStartSpace();
    const pruner = new Pruner();
    for (let id = 0; id < store.queue.count; id++)
      if (pruner.acceptsBound(expander.getLowerBound(id))) return 0;
    return pruner.minExcess;
  }
}

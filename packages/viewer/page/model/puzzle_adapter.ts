import { breadthFirst, type Problem } from "@breadthwise/core-search";
import type { Unit } from "@breadthwise/core-search/internal";
import type { Painter, Paragraph, Picture, Puzzle } from "@breadthwise/puzzle-kit";
import { formatState } from "./format_state.ts";

function createTextPicture(state: unknown): Picture {
  return { kind: "text", text: formatState(state) };
}

/** A trace is untrusted, so a puzzle may throw on its states or its input. */
function tryOrUndefined<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Renders a trace's states with its puzzle, or as text if it has no built-in puzzle. */
export class PuzzleAdapter {
  readonly puzzle: Puzzle | undefined;
  readonly input: unknown;
  readonly #painter: Painter<unknown> | undefined;
  #problem: Problem<unknown> | undefined;

  constructor(puzzle: Puzzle | undefined, input: unknown) {
    this.input = tryOrUndefined(() => puzzle?.check(input));
    this.puzzle = this.input === undefined ? undefined : puzzle;
    this.#painter = tryOrUndefined(() => this.puzzle?.painter(this.input));
  }

  get unit(): Unit {
    return this.puzzle?.unit ?? ["move", "moves"];
  }

  paint(state: unknown, previous?: unknown): Picture {
    return tryOrUndefined(() => this.#painter?.(state, previous)) ?? createTextPicture(state);
  }

  /** Returns the picture of the first start state. */
  paintStart(): Picture | undefined {
    const firstVisit = this.#queryProblem((problem) => breadthFirst(problem).find(() => true));
    return firstVisit ? this.paint(firstVisit.state) : undefined;
  }

  /** Returns the puzzle's label for the move between `from` and `to`. */
  getMoveLabel(from: unknown, to: unknown): string | undefined {
    return this.#queryProblem((problem) => problem.label?.(from, to)) || undefined;
  }

  /** Returns the puzzle's explanation of a solved `result`. */
  explain(result: unknown): Paragraph[] | undefined {
    return tryOrUndefined(() => this.puzzle?.explain?.(result as never, this.input));
  }

  /** An unsupported strategy throws when the search is created, so no search step runs. */
  supportsBidirectional(): boolean {
    const options = { strategy: "bidirectional" } as const;
    return tryOrUndefined(() => this.puzzle?.search(this.input, options)) !== undefined;
  }

  /** Returns a short name for `state`. */
  getStateName(state: unknown): string {
    return tryOrUndefined(() => getPictureName(this.paint(state))) ?? formatState(state);
  }

  #queryProblem<Value>(query: (problem: Problem<unknown>) => Value): Value | undefined {
    const { puzzle } = this;
    return puzzle && tryOrUndefined(() => query((this.#problem ??= puzzle.problem(this.input))));
  }
}

function getPictureName(picture: Picture): string | undefined {
  switch (picture.kind) {
    case "tiles":
      return picture.rows.map((row) => row.join(" ")).join(" / ");
    case "wheels":
      return picture.wheels.map(({ symbol }) => symbol).join("");
    case "word":
      return picture.letters.join("");
    case "board":
      return picture.board.labels && `square ${picture.board.labels[picture.cell]}`;
    case "stones":
      return `stone ${picture.stones[picture.at]}, jump ${picture.jump}`;
    case "routes":
      return picture.stop === undefined ? `bus ${picture.routes[0].name}` : `stop ${picture.stop}`;
    case "text":
      return picture.text;
    case "table":
      return picture.rows.map((row) => row.join(" ").trim()).join(" / ");
    case "cars":
      return undefined;
  }
}

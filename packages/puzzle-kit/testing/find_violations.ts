import { checkProblem, formatValue, unpack } from "@breadthwise/core-search";
import type { Puzzle } from "../solving/puzzle.ts";

const toJson = (value: unknown) => JSON.stringify(value);

export function* findViolations<Input, State>(
  puzzle: Puzzle<Input, State>,
  rawInput: Input,
): Generator<string> {
  const input = puzzle.check(rawInput);
  const copy = puzzle.check(JSON.parse(toJson(input)));
  if (toJson(copy) !== toJson(input)) yield "check(input) is not stable across a JSON round trip";

  const problem = puzzle.problem(input);
  for (const { message } of checkProblem(problem, { maxStates: 300 }).findings) yield message;

  const answer = puzzle.search(input).finish();
  const repeatedAnswer = puzzle.search(copy).finish();
  if (toJson({ ...answer, stats: 0 }) !== toJson({ ...repeatedAnswer, stats: 0 }))
    yield "search results differ after a JSON round trip of the input";
  if (answer.status !== "solved") return;

  const path = answer.path ?? [];
  const paint = puzzle.painter(input);
  const { children } = unpack(problem);
  for (const [step, state] of path.entries()) {
    const picture = paint(state, path[step - 1]);
    if (toJson(structuredClone(picture)) !== toJson(picture))
      yield `the picture of ${formatValue(state)} is not plain data`;
    if (step === 0 || puzzle.explain) continue;
    if (![...children(path[step - 1])].map(toJson).includes(toJson(state)))
      yield `move ${step} is not legal`;
  }
  if (puzzle.explain?.(answer, input).length === 0) yield "explain returned no paragraphs";
}

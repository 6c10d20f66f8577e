import type { Exploration, MemoryShortage } from "@breadthwise/core-search";
import { formatCount, formatDistance } from "@breadthwise/core-search/internal";
import type { Answer, Figure, Paragraph, Puzzle } from "@breadthwise/puzzle-kit";
import { hasCosts } from "./has_costs.ts";
import { formatParagraphs } from "./layout.ts";
import { printLine } from "./print.ts";
import {
  formatStats,
  formatDuration,
  formatLayerHistogram,
  formatMemoryAdvice,
  STOP_MESSAGES,
} from "./format.ts";

/** A solution may have millions of lines, which are not joined into one string. */
const PARAGRAPHS_PER_WRITE = 4096;

/** Creates one figure for each state of `path`, captioned with the move that led to it. */
export function createPathFigures(
  puzzle: Puzzle,
  input: unknown,
  { path = [], moves }: { path?: unknown[]; moves?: string[] },
): Figure[] {
  const paint = puzzle.painter(input);
  return path.map((state, step) => {
    const move = moves?.[step - 1];
    const caption = step === 0 ? "start" : move ? `${step}: ${move}` : String(step);
    return { caption, picture: paint(state, path[step - 1]) };
  });
}

export function appendMemoryAdvice(summary: string, memory: MemoryShortage | undefined): string {
  return memory ? `${summary}\n${formatMemoryAdvice(memory)}` : summary;
}

/** Formats the status and statistics of `answer` as one line. */
export function formatSummary(answer: Answer, puzzle: Puzzle, input: unknown): string {
  const statsText = formatStats(answer.stats);
  if (answer.status === "unreachable")
    return answer.reason ? `No solution: ${answer.reason}.` : `No solution (${statsText}).`;
  const isWeighted = hasCosts(puzzle, input);
  if (answer.status === "solved") {
    if (!isWeighted)
      return `Solved in ${formatCount(answer.distance, puzzle.unit)} (${statsText}).`;
    const movesText = answer.path ? ` in ${formatCount(answer.path.length - 1, "move")}` : "";
    return `Solved at a cost of ${formatDistance(answer.distance)}${movesText} (${statsText}).`;
  }
  const boundText = isWeighted
    ? `costs at least ${formatDistance(answer.atLeast)}`
    : `takes at least ${formatCount(answer.atLeast, puzzle.unit)}`;
  const summary = `${STOP_MESSAGES[answer.reason]}: a solution ${boundText} (${statsText}).`;
  return appendMemoryAdvice(summary, answer.memory);
}

/** Prints the solution and then the summary, which comes last so that it does not scroll away. */
export async function printAnswer(puzzle: Puzzle, input: unknown, answer: Answer): Promise<void> {
  if (answer.status === "solved") {
    const paragraphs: Paragraph[] = puzzle.explain?.(answer, input) ?? [
      createPathFigures(puzzle, input, answer),
    ];
    for (let from = 0; from < paragraphs.length; from += PARAGRAPHS_PER_WRITE) {
      await printLine(formatParagraphs(paragraphs.slice(from, from + PARAGRAPHS_PER_WRITE)));
    }
    await printLine("");
  }
  await printLine(formatSummary(answer, puzzle, input));
}

/** Formats the layer histogram, the farthest states and a summary. */
export function formatExploration(
  puzzle: Puzzle,
  input: unknown,
  result: Exploration<unknown>,
): string {
  const { layers, layerDistances, farthest, reason, states, stats } = result;
  const paint = puzzle.painter(input);
  const caption = layerDistances
    ? `cost ${formatDistance(layerDistances.at(-1) ?? 0)}`
    : `depth ${layers.length - 1}`;
  const total = `${formatCount(states, "state")} in ${formatCount(layers.length, "layer")} (${formatDuration(stats.ms)}).`;
  const figures = farthest.map((state) => ({ caption, picture: paint(state) }));
  const summary = reason
    ? appendMemoryAdvice(`${STOP_MESSAGES[reason]} after ${total}`, result.memory)
    : total;
  return layers.length === 0
    ? summary
    : formatParagraphs([...formatLayerHistogram(layers, layerDistances), figures, summary]);
}

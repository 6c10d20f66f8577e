import type { Puzzle } from "@breadthwise/puzzle-kit";
import { checkInput, readText, schema, type TemplateInput } from "./input.ts";
import { problem } from "./problem.ts";
import { search } from "./solve.ts";

/** The puzzle, for the command line and the viewer. */
export const puzzle: Puzzle<TemplateInput, number> = {
  name: "template-name",
  title: "Template title",
  summary: "Reach a number from 1 by adding one or doubling.",
  unit: ["move", "moves"],
  schema,
  usage: "TARGET",
  examples: [["100"]],
  sample: { target: 100 },
  readArguments: (args) => readText(args.join(" ")),
  readText,
  check: checkInput,
  problem,
  search,
  painter: () => (state) => ({ kind: "text", text: String(state) }),
};

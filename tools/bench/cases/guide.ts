import { explore, type Problem } from "@breadthwise/core-search";
import { pancakes as createPlainPancakes } from "../../examples/pancakes_plain.ts";
import { pancakes as createWordPancakes } from "../../examples/pancakes_words.ts";
import type { BenchmarkCase, Implementation } from "../case.ts";

/** Nine pancakes, and one more at ten times the scale. */
const createStack = (scale: number) =>
  Array.from({ length: 9 + Math.round(Math.log10(scale)) }, (_, index) => index + 1);

/** The baseline: the plain version's rules, in a BFS loop with short string keys. */
const exploreWithSet: Implementation =
  ({ scale }) =>
  () => {
    const start = createStack(scale);
    const { children } = createPlainPancakes(start);
    const visited = new Set([String.fromCharCode(...start)]);
    const layers = [];
    for (let layer = [start]; layer.length > 0;) {
      layers.push(layer.length);
      const next = [];
      for (const stack of layer) {
        for (const child of children(stack)) {
          if (visited.size < visited.add(String.fromCharCode(...child)).size) next.push(child);
        }
      }
      layer = next;
    }
    return { answer: layers };
  };

type ProblemFactory = (start: number[]) => Problem<unknown>;

/** `load` is untimed; building the problem, with any tables, is timed. */
function createCase(
  name: string,
  load: () => ProblemFactory | Promise<ProblemFactory>,
): BenchmarkCase {
  const ours: Implementation = async ({ scale }) => {
    const pancakes = await load();
    return () => ({ answer: explore(pancakes(createStack(scale))).layers });
  };
  return {
    name: `Guide, explore 9 pancakes, ${name}`,
    target: 2,
    implementations: { ours, "Set loop": exploreWithSet },
  };
}

export const cases: BenchmarkCase[] = [
  createCase("plain", () => createPlainPancakes),
  createCase("in words", () => createWordPancakes),
  createCase("by its moves", async () => {
    const { pancakes } = await import("../../examples/pancakes.ts");
    return (start) => pancakes(start.length);
  }),
  {
    name: "Guide, explore the 2×2×2 cube",
    implementations: {
      ours: () => async () => ({
        answer: explore((await import("../../examples/cube.ts")).default).layers,
      }),
    },
  },
];

import type { Puzzle } from "@breadthwise/puzzle-kit";
import { createPacking } from "./_packing.ts";
import { checkInputShape, type LockInput, readArguments, readText, schema } from "./input.ts";
import { problem, findTurnedWheel } from "./problem.ts";
import { search } from "./solve.ts";

/** The lock, for the command line and the viewer. */
export const puzzle: Puzzle<LockInput, string> = {
  name: "lock",
  title: "Combination lock",
  summary: "Turn one wheel one step at a time to the target, avoiding the dead ends.",
  unit: ["turn", "turns"],
  schema,
  usage: "TARGET [DEADEND...]",
  examples: [
    ["0202", "--deadends", "0201,0101,0102,1212,2002"],
    ["CAB", "--symbols", "ABCDE"],
  ],
  sample: { target: "0202", deadends: ["0201", "0101", "0102", "1212", "2002"] },
  readArguments,
  readText,
  check(input) {
    const checked = checkInputShape(input);
    createPacking(checked);
    return checked;
  },
  problem,
  search,
  painter(input) {
    const symbolList = Array.from(checkInputShape(input).symbols);
    return (code, previous) => ({
      kind: "wheels",
      wheels: Array.from(code, (symbol) => {
        const symbolIndex = symbolList.indexOf(symbol);
        return {
          up: symbolList[(symbolIndex + 1) % symbolList.length],
          symbol,
          down: symbolList.at(symbolIndex - 1)!,
        };
      }),
      changed: previous === undefined ? undefined : findTurnedWheel(previous, code),
    });
  },
};

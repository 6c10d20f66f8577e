import { expect, test } from "vitest";
import { createEmptyProject, root, runShell } from "../test_support/shell.ts";

test("a fresh clone solves with one command, and a generated puzzle passes every check", () => {
  const clone = `${createEmptyProject()}/breadthwise`;
  runShell(`git clone ${root} ${clone}`);
  expect(
    runShell('node tools/breadthwise.ts solve sliding "8 6 7 / 2 5 4 / 3 0 1"', clone),
  ).toContain("Solved in 31 moves");

  runShell("npm run new-puzzle peg-solitaire", clone);
  runShell(
    "npx nx run-many -t test lint typecheck -p @breadthwise/puzzles-peg-solitaire && npx oxfmt --check",
    clone,
  );
  expect(runShell("node tools/breadthwise.ts solve peg-solitaire 100", clone)).toContain(
    "Solved in 8 moves",
  );
  runShell("node tools/breadthwise.ts view --out page.html", clone);
  expect(runShell("grep -c 'Peg solitaire' page.html", clone)).not.toBe("0\n");
});

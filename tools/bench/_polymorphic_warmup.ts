// Searches every puzzle and state type, so that the engine's call sites are polymorphic, as in a
// real program.
import { explore } from "@breadthwise/core-search";
import { puzzles } from "@breadthwise/puzzle-registry";

for (const load of puzzles.values()) {
  const { puzzle } = await load();
  for (let round = 0; round < 200; round++) {
    puzzle.search(puzzle.sample).finish();
    explore(puzzle.problem(puzzle.sample), { maxStates: 1000 });
  }
}
const stateFactories = [
  Number,
  String,
  (n: number) => [n, 0.5],
  (n: number) => ({ n }),
  (n: number) => new Set([n]),
];
for (const createState of stateFactories) {
  let count = 0;
  explore<unknown>(
    { start: createState(0), children: () => [createState(++count), createState(0)] },
    { maxStates: 20_000 },
  );
}

import type { NaturalProblem } from "./natural_problem.ts";

type State = { elevator: number; floors: Set<string>[] };

const ELEMENTS = ["Co", "Cm", "Pm", "Pu", "Ru", "Sr", "Tm"];

/** A chip is safe with its own generator, or with none. */
function isSafe(items: Set<string>): boolean {
  const list = [...items];
  return (
    !list.some((item) => item[2] === "G") || list.every((item) => items.has(`${item.slice(0, 2)}G`))
  );
}

/** Generators and chips to carry to the top floor, one or two at a time. Each floor is a Set. */
export function createElevator(): NaturalProblem<State> {
  const items = ELEMENTS.flatMap((element) => [`${element}G`, `${element}M`]);
  return {
    problem: {
      start: {
        elevator: 0,
        floors: [new Set(items.slice(0, 6)), new Set(items.slice(6)), new Set(), new Set()],
      },
      isGoal: ({ floors }) => floors[3].size === items.length,
      *children({ elevator, floors }) {
        const list = [...floors[elevator]];
        for (const load of list.flatMap((first, index) =>
          list.slice(index).map((second) => new Set([first, second])),
        )) {
          const remaining = floors[elevator].difference(load);
          if (!isSafe(remaining)) continue;
          for (const target of [elevator + 1, elevator - 1]) {
            const arrived = floors[target]?.union(load);
            if (arrived && isSafe(arrived))
              yield {
                elevator: target,
                floors: floors.with(elevator, remaining).with(target, arrived),
              };
          }
        }
      },
    },
    getLoopKey: ({ elevator, floors }) =>
      `${elevator}|${floors.map((floor) => [...floor].sort().join()).join("|")}`,
  };
}

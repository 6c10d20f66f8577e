import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

/** The English board as an array of strings, one for each row. */
export function createPegSolitaire(): NaturalProblem<string[]> {
  const setCell = (rows: string[], x: number, y: number, cell: string) => {
    rows[y] = rows[y].slice(0, x) + cell + rows[y].slice(x + 1);
  };
  return {
    problem: {
      start: ["  ooo  ", "  ooo  ", "ooooooo", "ooo.ooo", "ooooooo", "  ooo  ", "  ooo  "],
      isGoal: (rows) =>
        rows[3] === "...o..." && rows.every((row, y) => y === 3 || !row.includes("o")),
      children(rows) {
        const boards = [];
        for (let y = 0; y < 7; y++) {
          for (let x = 0; x < 7; x++) {
            if (rows[y][x] !== ".") continue;
            for (const [dx, dy] of DIRECTIONS) {
              if (rows[y + dy]?.[x + dx] !== "o" || rows[y + 2 * dy]?.[x + 2 * dx] !== "o")
                continue;
              const next = [...rows];
              setCell(next, x, y, "o");
              setCell(next, x + dx, y + dy, ".");
              setCell(next, x + 2 * dx, y + 2 * dy, ".");
              boards.push(next);
            }
          }
        }
        return boards;
      },
    },
    getLoopKey: (rows) => rows.join(""),
  };
}

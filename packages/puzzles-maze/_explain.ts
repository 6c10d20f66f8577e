import type { Figure, Paragraph } from "@breadthwise/puzzle-kit";
import type { Square } from "./_grid.ts";
import { type Maze, type MazeInput, getMaze } from "./input.ts";

const MAX_DRAWN_SIDE = 120;
const MAX_RUNS = 60;

function drawMaze(
  { rowCount, columnCount, walls, costs, start, goals }: Maze,
  path: readonly Square[],
): Figure {
  const cells = Array.from({ length: rowCount }, (_, row) =>
    Array.from(walls.subarray(row * columnCount, (row + 1) * columnCount), (wall, column) =>
      wall ? "#" : String(costs?.[row * columnCount + column] ?? " "),
    ),
  );
  for (const [row, column] of path) cells[row][column] = "*";
  for (const [row, column] of goals) cells[row][column] = "G";
  cells[start[0]][start[1]] = "S";
  const text = cells.map((row) => row.join("")).join("\n");
  return { caption: "the way, marked *", picture: { kind: "text", text } };
}

/** Formats `moves` with run-length encoding, such as "down 2, right 3". */
function formatMoveRuns(moves: readonly string[]): string {
  const runs = [];
  let step = 0;
  while (step < moves.length && runs.length < MAX_RUNS) {
    const first = step;
    while (moves[step] === moves[first]) step++;
    runs.push(`${moves[first]} ${step - first}`);
  }
  if (step < moves.length)
    runs.push(`and ${moves.length - step} more moves (--json lists them all)`);
  return runs.join(", ") || "no moves";
}

/** Describes the path, after a drawing of it if no side exceeds `MAX_DRAWN_SIDE`. */
export function explainSolution(
  { path = [], moves = [] }: { path?: Square[]; moves?: string[] },
  input: MazeInput,
): Paragraph[] {
  const maze = getMaze(input);
  const description = `From [${maze.start.join()}] to [${path.at(-1)?.join()}]: ${formatMoveRuns(moves)}.`;
  return Math.max(maze.rowCount, maze.columnCount) > MAX_DRAWN_SIDE
    ? [description]
    : [[drawMaze(maze, path)], description];
}

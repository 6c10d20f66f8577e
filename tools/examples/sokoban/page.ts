import { loadDistances } from "@breadthwise/core-search";
import createMoveProblem from "./moves.ts";
import { parseLevel } from "./xsb.ts";

const DIRECTIONS: Record<string, string> = { l: "left", u: "up", r: "right", d: "down" };

const [text, bytes] = await Promise.all([
  fetch(new URL("./level.xsb", import.meta.url)).then((response) => response.text()),
  fetch(new URL("./level.table", import.meta.url)).then((response) => response.bytes()),
]);
const { width, cells, start } = parseLevel(text);
const problem = createMoveProblem(text);
const table = loadDistances(problem, bytes);
const positions = [start];
const board = document.querySelector<HTMLElement>("#board")!;
board.style.gridTemplateColumns = `repeat(${width}, auto)`;

function describePosition(showsHint: boolean): string {
  const hint = table.getHint(positions.at(-1)!);
  const score = `Moves: ${positions.length - 1}. Par: ${table.distanceTo(start)}.`;
  if (hint.status === "unreachable") return "This position is lost. Undo a move.";
  if (hint.status === "solved" && hint.distance === 0) return `Solved. ${score}`;
  if (hint.status === "unknown" || !showsHint) return score;
  return `Go ${DIRECTIONS[hint.move!.toLowerCase()]}. Moves left: ${hint.distance}.`;
}

function render(showsHint: boolean): void {
  const position = positions.at(-1)!;
  const tiles = cells.map((symbol, cell) =>
    Object.assign(document.createElement("span"), {
      className: symbol === "#" ? "wall" : symbol === "." ? "target" : "",
      textContent: cell === position.player ? "☺" : position.boxes.includes(cell) ? "▣" : "",
    }),
  );
  board.replaceChildren(...tiles);
  board.ariaLabel = problem.formatState!(position);
  document.querySelector("#status")!.textContent = describePosition(showsHint);
}

function runCommand(command: string): void {
  // The game moves by the same rules that the table was built from.
  const edge = [...problem.edges(positions.at(-1)!)].find(
    ({ label }) => label!.toLowerCase() === command,
  );
  if (edge) positions.push(edge.to);
  if (command === "undo" && positions.length > 1) positions.pop();
  render(command === "hint");
}

for (const button of document.querySelectorAll("button"))
  button.addEventListener("click", () => runCommand(button.value));
addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  runCommand(event.key["Arrow".length].toLowerCase());
});
render(false);

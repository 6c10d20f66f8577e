import type { Board, Picture } from "@breadthwise/puzzle-kit";

type PictureOfKind<Kind> = Extract<Picture, { kind: Kind }>;

/** A board with more rows or columns than this is cropped around the piece. */
const MAX_WINDOW_SIZE = 24;

function formatGrid(rows: readonly (readonly string[])[]): string[] {
  const width = rows.reduce(
    (maxWidth, row) =>
      row.reduce((rowMaxWidth, cell) => Math.max(rowMaxWidth, cell.length), maxWidth),
    0,
  );
  return rows.map((row) => row.map((cell) => cell.padStart(width)).join(" "));
}

function highlightSymbol(symbols: readonly string[], changed: number | undefined): string {
  return symbols.map((symbol, index) => (index === changed ? `[${symbol}]` : symbol)).join("");
}

/** Returns up to `MAX_WINDOW_SIZE` consecutive indexes below `length`, centred on `centre`. */
function getWindowIndexes(centre: number, length: number): number[] {
  const firstIndex = Math.max(0, Math.min(centre - MAX_WINDOW_SIZE / 2, length - MAX_WINDOW_SIZE));
  return Array.from(
    { length: Math.min(length, MAX_WINDOW_SIZE) },
    (_, index) => firstIndex + index,
  );
}

function formatCell({ walls, goals, labels, costs }: Board, cell: number): string {
  if (walls?.[cell]) return "#";
  if (labels) return String(labels[cell]);
  return goals.includes(cell) ? "G" : String(costs?.[cell] ?? "·");
}

function drawBoard({ board, cell, piece }: PictureOfKind<"board">): string[] {
  const { rows, columns } = board;
  return formatGrid(
    getWindowIndexes(Math.floor(cell / columns), rows).map((row) =>
      getWindowIndexes(cell % columns, columns)
        .map((column) => row * columns + column)
        .map((visibleCell) => (visibleCell === cell ? piece : formatCell(board, visibleCell))),
    ),
  );
}

function drawCars({ size, cars, walls, moved }: PictureOfKind<"cars">): string[] {
  const rows = Array.from({ length: size }, () => Array.from({ length: size }, () => "·"));
  for (const [row, column] of walls) rows[row][column] = "#";
  for (const { name, row, column, length, isAcross } of cars) {
    const letter = moved === undefined || name === moved ? name : name.toLowerCase();
    for (let offset = 0; offset < length; offset++)
      rows[isAcross ? row : row + offset][isAcross ? column + offset : column] = letter;
  }
  return formatGrid(rows);
}

function drawStones({ stones, at, jump }: PictureOfKind<"stones">): string[] {
  const labels = getWindowIndexes(at, stones.length).map((index) =>
    index === at ? `[${stones[index]}]` : stones[index],
  );
  return [`${labels.join(" ")}${jump > 0 ? `, after a jump of ${jump}` : ""}`];
}

/** Renders `picture` as lines of text. */
export function drawPicture(picture: Picture): string[] {
  switch (picture.kind) {
    case "tiles":
      return formatGrid(
        picture.rows.map((row) => row.map((tile) => (tile === 0 ? "·" : String(tile)))),
      );
    case "wheels":
      return [
        highlightSymbol(
          picture.wheels.map(({ symbol }) => symbol),
          picture.changed,
        ),
      ];
    case "word":
      return [highlightSymbol(picture.letters, picture.changed)];
    case "board":
      return drawBoard(picture);
    case "stones":
      return drawStones(picture);
    case "routes":
      return [picture.stop === undefined ? `on ${picture.routes[0].name}` : `at ${picture.stop}`];
    case "cars":
      return drawCars(picture);
    case "table":
      return formatGrid(picture.rows);
    case "text":
      return picture.text.split("\n");
  }
}

import type { JSX } from "preact";

/** In em. A cell with a short label is square. */
const CELL_HEIGHT = 2;
const CHARACTER_WIDTH = 0.7;
const CELL_PADDING = 0.6;

/** Renders a grid of labels, with each column as wide as its longest label. */
export function Table({ rows }: { rows: readonly (readonly string[])[] }): JSX.Element {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce(
      (width, row) => Math.max(width, CELL_PADDING + CHARACTER_WIDTH * row[column].length),
      CELL_HEIGHT,
    ),
  );
  const style = {
    "--width": widths.reduce((sum, width) => sum + width, 0),
    "--height": rows.length * CELL_HEIGHT,
    gridTemplateColumns: widths.map((width) => `${width}fr`).join(" "),
  };
  return (
    <div class="table" style={style}>
      {rows.flat().map((label, index) => (
        <span key={index}>{label}</span>
      ))}
    </div>
  );
}

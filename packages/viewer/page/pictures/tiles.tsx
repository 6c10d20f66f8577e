import type { JSX } from "preact";
import type { PictureProps } from "./picture_props.ts";

const CELL_SIZE = 100;

/** A sliding board. Elements are keyed by tile, so that CSS transitions animate a move. */
export function Tiles({ picture: { rows, moved } }: PictureProps<"tiles">): JSX.Element {
  const [width, height] = [rows[0].length * CELL_SIZE + 16, rows.length * CELL_SIZE + 16];
  const tiles = rows
    .flatMap((cells, row) => cells.map((tile, column) => ({ tile, row, column })))
    .filter(({ tile }) => tile !== 0)
    .sort((a, b) => a.tile - b.tile);
  return (
    <svg class="tiles" viewBox={`-8 -8 ${width} ${height}`}>
      <rect class="tray" x={-8} y={-8} width={width} height={height} rx={18} />
      {tiles.map(({ tile, row, column }) => (
        <g
          key={tile}
          class={tile === moved ? "piece changed" : "piece"}
          style={{ translate: `${column * CELL_SIZE}px ${row * CELL_SIZE}px` }}
        >
          <rect x={4} y={4} width={92} height={92} rx={12} />
          <text x={50} y={52}>
            {tile}
          </text>
        </g>
      ))}
    </svg>
  );
}

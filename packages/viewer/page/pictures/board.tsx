import { upperBound } from "@breadthwise/core-search/internal";
import type { Board } from "@breadthwise/puzzle-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isQueued, type MarkedCells } from "../model/marked_cells.ts";
import { LadderLink, type Point, SnakeLink } from "./board_links.tsx";
import { BoardRaster, MAX_NUMBERED_SIZE } from "./board_raster.ts";
import type { PictureProps } from "./picture_props.ts";
import { usePalette } from "./use_palette.ts";

const CELL_SIZE = 100;
const MAX_MARKER_COUNT = 400;

/** The search data drawn over a board. */
export interface BoardOverlay {
  readonly markedCells?: readonly MarkedCells[];
  /** The cells of the path through the piece's cell. */
  readonly pathCells?: readonly number[];
  readonly onSelect?: (cell: number) => void;
}

function getCellCenter({ columns }: Board, cell: number): Point {
  return [((cell % columns) + 0.5) * CELL_SIZE, (Math.floor(cell / columns) + 0.5) * CELL_SIZE];
}

/** Each marked cell's distance: in a circle from the start, in a diamond from the goal. */
function Distances({ board, sideCells }: { board: Board; sideCells: MarkedCells }) {
  const { side, cells, count, layerStarts, costs } = sideCells;
  const badgeTransform = board.look === "maze" ? "" : "translate(25 25) scale(.55)";
  const allIds = Array.from({ length: count }, (_, id) => id);
  const ids = costs ? [...new Map(allIds.map((id) => [cells.get(id), id])).values()] : allIds;
  return ids.map((id) => (
    <g
      key={id}
      class={`distance ${side} ${isQueued(sideCells, id) ? "queued" : ""}`}
      transform={`translate(${getCellCenter(board, cells.get(id)).join(" ")}) ${badgeTransform}`}
    >
      {side === "forward" ? <circle r={38} /> : <path d="M0-47 47 0 0 47-47 0z" />}
      <text>
        {costs ? Number(costs.getDistance(id).toFixed(1)) : upperBound(layerStarts, id) - 1}
      </text>
    </g>
  ));
}

function StaticLayer({ board, markerScale }: { board: Board; markerScale: number }) {
  const { costs, labels = costs, links = [], starts, goals, rows, columns } = board;
  const getTransform = (cell: number) =>
    `translate(${getCellCenter(board, cell).join(" ")}) scale(${markerScale})`;
  return (
    <>
      {labels &&
        Math.max(rows, columns) <= MAX_NUMBERED_SIZE &&
        Array.from(labels, (label, cell) => (
          <text key={cell} class="label" transform={getTransform(cell)} x={-44} y={-32}>
            {label > 0 && label}
          </text>
        ))}
      {links.slice(0, MAX_MARKER_COUNT).map(({ from, to, helps }, index) => {
        const Link = helps ? LadderLink : SnakeLink;
        return <Link key={index} from={getCellCenter(board, from)} to={getCellCenter(board, to)} />;
      })}
      {[starts, goals].map((cells, isGoal) =>
        cells
          .slice(0, MAX_MARKER_COUNT)
          .map((cell, index) => (
            <rect
              key={index}
              class={isGoal ? "end backward" : "end forward"}
              transform={getTransform(cell)}
              x={-46}
              y={-46}
              width={92}
              height={92}
              rx={10}
            />
          )),
      )}
    </>
  );
}

/** A board: a canvas with the cells, under an SVG with the links, the path and the piece. */
export function BoardView({
  picture: { board, cell, piece },
  markedCells = [],
  pathCells = [],
  onSelect,
}: PictureProps<"board"> & BoardOverlay): JSX.Element {
  const { rows, columns } = board;
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const raster = useMemo(() => new BoardRaster(board, palette), [board, palette]);
  useLayoutEffect(() =>
    canvas.current!.getContext("2d")!.putImageData(raster.paint(markedCells), 0, 0),
  );

  const maxDimension = Math.max(rows, columns);
  const markerScale = Math.max(1, maxDimension / 32);
  const staticLayer = useMemo(
    () => <StaticLayer board={board} markerScale={markerScale} />,
    [board, markerScale],
  );
  const stride = Math.ceil(pathCells.length / 20_000);
  const points = pathCells
    .filter((_, index) => index % stride === 0 || index === pathCells.length - 1)
    .map((pathCell) => getCellCenter(board, pathCell).join());
  const [x, y] = getCellCenter(board, cell);
  const isGlyph = Array.from(piece).length === 1 && piece !== "●";

  function handleClick({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * rows);
    onSelect?.(row * columns + Math.floor(((clientX - left) / width) * columns));
  }

  return (
    <div class={`board ${board.look}`} style={{ "--aspect": columns / rows }} onClick={handleClick}>
      <canvas
        ref={canvas}
        class={raster.isDense ? undefined : "crisp"}
        width={raster.width}
        height={raster.height}
      />
      <svg viewBox={`0 0 ${columns * CELL_SIZE} ${rows * CELL_SIZE}`}>
        {staticLayer}
        <polyline
          class="trail"
          points={points.join(" ")}
          stroke-width={Math.max(4 + Math.min(maxDimension, 16) / 2, maxDimension / 1.6)}
        />
        {maxDimension <= MAX_NUMBERED_SIZE &&
          markedCells.map((sideCells) => (
            <Distances key={sideCells.side} board={board} sideCells={sideCells} />
          ))}
        <g class="token" style={{ transform: `translate(${x}px, ${y}px) scale(${markerScale})` }}>
          <circle r={isGlyph || board.look === "maze" ? 34 : 22} />
          {isGlyph && <text>{piece}</text>}
        </g>
      </svg>
    </div>
  );
}

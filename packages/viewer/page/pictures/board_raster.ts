import type { Board } from "@breadthwise/puzzle-kit";
import { isQueued, type MarkedCells } from "../model/marked_cells.ts";
import { blendPixel, type Palette } from "./palette.ts";

const MAX_RASTER_SIZE = 1024;
const MAX_CRISP_SIZE = 160;
const SHADE_COUNT = 32;
/** The largest board dimension at which a number and a marker fit in each cell. */
export const MAX_NUMBERED_SIZE = 26;

/** Rasterizes a board at one pixel per cell or, above `MAX_RASTER_SIZE`, per block of cells. */
export class BoardRaster {
  readonly width: number;
  readonly height: number;
  /** Whether cells are about a pixel wide, so that opaque walls would obscure the marked cells. */
  readonly isDense: boolean;
  readonly #board: Board;
  readonly #palette: Palette;
  readonly #scale: number;
  readonly #backgroundPixels: Int32Array;
  readonly #image: ImageData;

  constructor(board: Board, palette: Palette) {
    const { rows, columns, look, walls } = board;
    this.#board = board;
    this.#palette = palette;
    const scale = (this.#scale = Math.ceil(Math.max(rows, columns) / MAX_RASTER_SIZE));
    this.width = Math.ceil(columns / scale);
    this.height = Math.ceil(rows / scale);
    this.#image = new ImageData(this.width, this.height);
    this.#backgroundPixels = new Int32Array(this.width * this.height);
    const isCheckered = look !== "maze" && scale === 1;
    const [floor, shade] = [blendPixel(palette.floor), blendPixel(palette.shade)];
    this.isDense = Math.max(rows, columns) > MAX_CRISP_SIZE;
    const wall = blendPixel(palette.floor, palette.wall, this.isDense ? 0.3 : 1);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        // The sample offset within a block varies, to avoid aliasing with a periodic wall pattern.
        const isWall = walls?.[(y * scale + (x % scale)) * columns + x * scale + (y % scale)];
        this.#backgroundPixels[y * this.width + x] = isWall
          ? wall
          : isCheckered && (x + y) % 2
            ? shade
            : floor;
      }
    }
  }

  /**
   * Draws the marked cells. Opacity rises with depth and is highest for queued cells; the backward
   * side is striped.
   */
  paint(markedCells: readonly MarkedCells[]): ImageData {
    const { rows, columns } = this.#board;
    const { width } = this;
    const scale = this.#scale;
    const pixels = new Int32Array(this.#image.data.buffer);
    pixels.set(this.#backgroundPixels);
    const maxDimension = Math.max(rows, columns);
    const isNumbered = maxDimension <= MAX_NUMBERED_SIZE;
    const stripeWidth = Math.ceil(maxDimension / scale / 120);
    for (const sideCells of markedCells) {
      const { side, cells, count, layerStarts } = sideCells;
      const getShade = (opacity: number) =>
        blendPixel(this.#palette.floor, this.#palette[side], opacity * (isNumbered ? 0.42 : 1));
      const shades = Int32Array.from({ length: SHADE_COUNT }, (_, index) =>
        getShade((this.isDense ? 0.45 : 0.25) + index / 80),
      );
      const [queued, pale] = [getShade(1), getShade(0.14)];
      const isStriped = side === "backward" && !isNumbered;
      for (let depth = 0; depth < layerStarts.length; depth++) {
        const shade = shades[Math.floor((depth * SHADE_COUNT) / layerStarts.length)];
        const end = layerStarts[depth + 1] ?? count;
        for (let id = layerStarts[depth]; id < end; id++) {
          const cell = cells.get(id);
          const row = (cell / columns) | 0;
          const x = ((cell - row * columns) / scale) | 0;
          const y = (row / scale) | 0;
          const isPale = isStriped && (((x + y) / stripeWidth) | 0) % 4 === 0;
          pixels[y * width + x] = isQueued(sideCells, id) ? queued : isPale ? pale : shade;
        }
      }
    }
    return this.#image;
  }
}

/** The fixed part of a board. Cells are numbered row by row from the top left. */
export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** `"checkered"` for chess-like boards, `"numbered"` where cells have `labels`. */
  readonly look: "checkered" | "numbered" | "maze";
  /** Non-zero where a cell cannot be entered. */
  readonly walls?: ArrayLike<number>;
  readonly labels?: ArrayLike<number>;
  /** The cost of entering each cell, where cells differ. */
  readonly costs?: ArrayLike<number>;
  /** Jumps between cells; `helps` is true for a ladder and false for a snake. */
  readonly links?: readonly { from: number; to: number; helps: boolean }[];
  readonly starts: readonly number[];
  readonly goals: readonly number[];
}

/** A vehicle, by its top left cell. */
export interface Car {
  readonly name: string;
  readonly row: number;
  readonly column: number;
  readonly length: number;
  readonly isAcross: boolean;
}

/** A line and its stops, in order. */
export interface Route {
  readonly name: string;
  readonly stops: readonly string[];
}

/**
 * A state as plain data, which the command line renders as text and the viewer as graphics.
 * `changed` and `moved` identify the difference from the previous state, if there is one.
 */
export type Picture =
  /** Tiles by row; 0 is the blank. */
  | { kind: "tiles"; rows: readonly (readonly number[])[]; moved?: number }
  /** Each wheel's symbol, with its neighbours one step up and down. */
  | {
      kind: "wheels";
      wheels: readonly { up: string; symbol: string; down: string }[];
      changed?: number;
    }
  | { kind: "word"; letters: readonly string[]; changed?: number }
  /** A piece on a cell. */
  | { kind: "board"; board: Board; cell: number; piece: string }
  /** A frog on `stones[at]`, after a jump of length `jump`. */
  | { kind: "stones"; stones: ArrayLike<number>; at: number; jump: number }
  /** A traveller at `stop` with the routes that serve it, or on the bus `routes[0]` if there is no `stop`. */
  | { kind: "routes"; routes: readonly Route[]; stop?: string }
  /** `cars[0]` must leave by the right edge. Walls are `[row, column]`. */
  | {
      kind: "cars";
      size: number;
      cars: readonly Car[];
      walls: readonly (readonly [number, number])[];
      moved?: string;
    }
  /** A grid of short labels, such as a map of distances. */
  | { kind: "table"; rows: readonly (readonly string[])[] }
  | { kind: "text"; text: string };

/** A picture with a caption. */
export interface Figure {
  caption: string;
  picture: Picture;
}

/** A block of human-readable output: a line of text, or a row of figures. */
export type Paragraph = string | Figure[];

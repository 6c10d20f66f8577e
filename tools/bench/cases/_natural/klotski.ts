import { DIRECTIONS, type NaturalProblem } from "./natural_problem.ts";

const [WIDTH, HEIGHT] = [5, 6];

class Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  moveBy(dx: number, dy: number): Block {
    return new Block(this.x + dx, this.y + dy, this.width, this.height);
  }

  isInside(): boolean {
    return (
      this.x >= 0 && this.y >= 0 && this.x + this.width <= WIDTH && this.y + this.height <= HEIGHT
    );
  }

  overlaps({ x, y, width, height }: Block): boolean {
    return (
      this.x < x + width &&
      x < this.x + this.width &&
      this.y < y + height &&
      y < this.y + this.height
    );
  }
}

class Board {
  readonly blocks: Block[];

  constructor(blocks: Block[]) {
    this.blocks = blocks;
  }

  getMoves(): Board[] {
    const boards = [];
    for (const [index, block] of this.blocks.entries()) {
      for (const [dx, dy] of DIRECTIONS) {
        const moved = block.moveBy(dx, dy);
        if (
          !moved.isInside() ||
          this.blocks.some((other) => other !== block && other.overlaps(moved))
        )
          continue;
        boards.push(new Board(this.blocks.with(index, moved)));
      }
    }
    return boards;
  }

  /** Blocks of one size are interchangeable. */
  getKey(): string {
    const cells = new Array<string>(WIDTH * HEIGHT).fill(".");
    for (const { x, y, width, height } of this.blocks)
      cells[y * WIDTH + x] = "ABCD"[2 * width + height - 3];
    return cells.join("");
  }
}

/** Class instances with a string `key`. */
export function createKlotski(): NaturalProblem<Board> {
  // Each block is x, y, width and height.
  const blocks = "1022 0012 3012 4012 0212 1221 3212 1311 2311 4211 0421 3421 0511 4511"
    .split(" ")
    .map((digits) => new Block(+digits[0], +digits[1], +digits[2], +digits[3]));
  return {
    problem: {
      start: new Board(blocks),
      isGoal: ({ blocks: [{ x, y }] }) => x === 2 && y === 4,
      children: (board) => board.getMoves(),
      key: (board) => board.getKey(),
    },
  };
}

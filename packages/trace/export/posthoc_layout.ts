import type { SideName } from "@breadthwise/core-search";
import type { Player } from "../replay/player.ts";
import { stringifyValue } from "../values/value_json.ts";

const SIDES = ["forward", "backward"] as const;
/** The x distance between adjacent layers. Adjacent states of a layer are 1 apart in y. */
const LAYER_GAP = 4;

/** The node coordinates of one pass: a column per number of moves, with the backward side mirrored. */
export class PassLayout {
  readonly right: number;
  readonly #player: Player;
  readonly #pass: number;
  readonly #left: number;
  readonly #columns = { forward: [] as number[], backward: [] as number[] };
  readonly #rows = { forward: [] as number[], backward: [] as number[] };

  constructor(player: Player, pass: number, left: number) {
    const isLastPass = pass + 1 === player.passes;
    const lastSnapshot = player.snapshotAt(
      isLastPass ? player.length : player.passPosition(pass + 1) - 1,
    );
    let columnCount = 0;
    for (const side of SIDES) {
      const layerSizes = new Map<number, number>();
      for (let id = 0; id < lastSnapshot[side].tail; id++) {
        const depth = this.#countMoves(player, side, id, pass);
        this.#columns[side].push(depth);
        const row = layerSizes.get(depth) ?? 0;
        this.#rows[side].push(row);
        layerSizes.set(depth, row + 1);
      }
      columnCount += layerSizes.size;
    }
    this.#player = player;
    this.#pass = pass;
    this.#left = left;
    this.right = left + columnCount;
  }

  /** The columns of the lower ids must be known. */
  #countMoves(player: Player, side: SideName, id: number, pass: number): number {
    if (player.start!.format === 1) return player.depthOf(side, id, { pass });
    const parent = player.parentOf(side, id, { pass });
    return parent === null ? 0 : this.#columns[side][parent] + 1;
  }

  formatNodeEvent(type: string, side: SideName, id: number): string {
    const player = this.#player;
    const pass = this.#pass;
    const formatNodeId = (id: number) => `${pass}${side[0]}${id}`;
    const parent = player.parentOf(side, id, { pass });
    const depth = this.#columns[side][id];
    return JSON.stringify({
      type,
      id: formatNodeId(id),
      pId: parent === null ? undefined : formatNodeId(parent),
      g: player.depthOf(side, id, { pass }),
      x: LAYER_GAP * (side === "forward" ? this.#left + depth : this.right - 1 - depth),
      y: this.#rows[side][id],
      side,
      state: stringifyValue(player.stateOf(side, id, { pass })),
    });
  }
}

import type { SideName } from "@breadthwise/core-search";
import { formatDistance } from "@breadthwise/core-search/internal";
import { Player, type Snapshot } from "@breadthwise/trace";

/** One side of a snapshot, with its states. */
export class SideView {
  readonly name: SideName;
  readonly head: number;
  readonly marked: number;
  readonly isWeighted: boolean;
  /** The number of ids whose states the trace stores: 0 at level `layers`. */
  readonly storedCount: number;
  /** The size and first id of each layer. The last layer may be incomplete. With costs, a layer
   * is not a range of ids, so all ids form one. */
  readonly layerSizes: number[] = [];
  readonly layerStarts: number[] = [];
  readonly #player: Player;
  readonly #passOptions: { pass: number };
  readonly #position: number;
  #queuedIds: readonly number[] | undefined;

  constructor(player: Player, snapshot: Snapshot, name: SideName) {
    const { head, tail, replaced = 0 } = snapshot[name];
    this.isWeighted = player.start?.format === 2;
    const layers = this.isWeighted ? [] : snapshot[name].layers;
    this.name = name;
    this.head = head;
    this.marked = tail - replaced;
    this.#position = snapshot.events;
    this.storedCount = snapshot.start?.level === "layers" ? 0 : tail;
    this.#player = player;
    this.#passOptions = { pass: snapshot.pass };
    // An invalid trace may report a layer size above the number of marked states.
    for (let start = 0; start < tail; start += this.layerSizes.at(-1)!) {
      this.layerStarts.push(start);
      this.layerSizes.push(Math.min(layers[this.layerSizes.length] ?? Infinity, tail - start));
    }
  }

  /** With costs, the queued ids by distance. Otherwise the queue is the ids from `head` on. */
  get queuedIds(): readonly number[] | undefined {
    if (!this.isWeighted) return undefined;
    return (this.#queuedIds ??= this.#player.listQueuedIds(this.name, this.#position));
  }

  /** Formats the depth of a state or, with costs, its distance. */
  formatDepth(id: number): string {
    return `${this.isWeighted ? "distance" : "depth"} ${formatDistance(this.getDepth(id))}`;
  }

  getState(id: number): unknown {
    return this.#player.stateOf(this.name, id, this.#passOptions);
  }

  getParentId(id: number): number | null {
    return this.#player.parentOf(this.name, id, this.#passOptions);
  }

  getDepth(id: number): number {
    return this.#player.depthOf(this.name, id, this.#passOptions);
  }

  /** Returns the ids on the path from a root to `id`. */
  getPathIds(id: number): number[] {
    return this.#player.idsTo(this.name, id, this.#passOptions);
  }
}

import { Player, type Snapshot, type TraceEvent } from "@breadthwise/trace";
import { SideView } from "./side_view.ts";
import type { StateRef } from "./state_ref.ts";

/** Returns the state of the last dequeue of the pass, at or before `position`. */
function findLastDequeue(player: Player, position: number): StateRef | undefined {
  if (player.start?.level === "layers") return undefined;
  for (; position > 0; position--) {
    const event = player.eventAt(position);
    if (event.type === "dequeue") return { side: event.side, id: event.id };
    if (event.type === "restart") break;
  }
  return undefined;
}

/** The player's snapshot after `position` events, with accessors for the panels. */
export class SnapshotView {
  readonly position: number;
  readonly snapshot: Snapshot;
  readonly event: TraceEvent | undefined;
  readonly forward: SideView;
  readonly backward: SideView;
  /** The sides that the pass uses. */
  readonly sides: readonly SideView[];
  /** The meeting state, on each side that has marked it. Empty before the `meet` event. */
  readonly meeting: readonly StateRef[] = [];
  /** The state being expanded or, between layers, the last expanded state. */
  readonly current: StateRef | undefined;

  constructor(player: Player, position: number) {
    const snapshot = player.snapshotAt(position);
    const { meeting, expanding, strategy = player.start?.strategy } = snapshot;
    this.position = position;
    this.snapshot = snapshot;
    this.event = position > 0 ? player.eventAt(position) : undefined;
    this.forward = new SideView(player, snapshot, "forward");
    this.backward = new SideView(player, snapshot, "backward");
    const isBidirectional = strategy === "bidirectional" || this.backward.marked > 0;
    this.sides = isBidirectional ? [this.forward, this.backward] : [this.forward];
    if (meeting && this.forward.storedCount > 0) {
      this.meeting = this.sides.flatMap(({ name }) => {
        const id = meeting[name];
        return id === null ? [] : [{ side: name, id }];
      });
    }
    const lastSide = this[(this.event && "side" in this.event && this.event.side) || "forward"];
    const hasExpanded =
      !lastSide.isWeighted && lastSide.head > 0 && lastSide.head <= lastSide.storedCount;
    this.current =
      expanding ??
      (hasExpanded
        ? { side: lastSide.name, id: lastSide.head - 1 }
        : lastSide.isWeighted
          ? findLastDequeue(player, position)
          : undefined);
  }

  /** The range of ids that `current` has enqueued so far: the highest ids of its side. */
  get childRange(): { firstId: number; count: number } {
    if (!this.current) return { firstId: Infinity, count: 0 };
    const side = this[this.current.side];
    let firstId = side.storedCount;
    while (firstId > 0 && side.getParentId(firstId - 1) === this.current.id) firstId--;
    return { firstId, count: side.storedCount - firstId };
  }
}

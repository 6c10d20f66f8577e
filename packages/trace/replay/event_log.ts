import type { SideName } from "@breadthwise/core-search";
import { Int32List } from "@breadthwise/core-search/internal";
import type {
  EndEvent,
  MeetEvent,
  RestartEvent,
  StartEvent,
  TraceEvent,
} from "../format/events.ts";
import { TraceError } from "../format/trace_error.ts";
import { applyEnd, applyMeet, applyRun, getNextSnapshot } from "./fold.ts";
import { SideLog } from "./side_log.ts";
import { cloneSnapshot, initialSnapshot, type Snapshot } from "./snapshot.ts";

interface PassEntry {
  readonly event: StartEvent | RestartEvent;
  /** The snapshot immediately after `event`. */
  readonly snapshot: Snapshot;
  /** The index of the pass's state 0 in each side's columns. */
  readonly forward: number;
  readonly backward: number;
}

/**
 * The events of a trace, indexed so that folding any prefix takes a few binary searches. It does
 * not verify the search: it rejects only misplaced events and invalid state ids.
 */
export class EventLog {
  length = 0;
  start: StartEvent | undefined;
  end: EndEvent | undefined;
  forward: SideLog = new SideLog("forward");
  backward: SideLog = new SideLog("backward");
  readonly passes: PassEntry[] = [];
  readonly passStartPositions: Int32List = new Int32List();
  readonly #meetings: MeetEvent[] = [];
  readonly #meetPositions = new Int32List();
  #isLayersLevel = false;
  #forwardCount = 0;
  #backwardCount = 0;

  append(event: TraceEvent): void {
    const position = this.length + 1;
    if (this.end) this.#throwTraceError("there is data after the end event");
    if ((event.type === "start") !== (position === 1))
      this.#throwTraceError("the first event, and no other, must be start");
    switch (event.type) {
      case "enqueue": {
        const { side, id, parent } = event;
        if (this.#isLayersLevel)
          this.#throwTraceError("a trace at level layers has an enqueue event");
        if (id !== this.#getStateCount(side))
          this.#throwTraceError(
            `the next ${side} state has id ${this.#getStateCount(side)}, not ${id}`,
          );
        if (parent !== null) this.#checkId(side, parent);
        if (event.replaces !== undefined) this.#checkId(side, event.replaces);
        this.getSide(side).enqueue(position, event);
        if (side === "forward") this.#forwardCount++;
        else this.#backwardCount++;
        break;
      }
      case "dequeue":
        this.#checkId(event.side, event.id);
        this.getSide(event.side).dequeue(position, event);
        break;
      case "layer-complete":
        this.getSide(event.side).completeLayer(position, event);
        break;
      case "meet":
        if (!this.#isLayersLevel) {
          this.#checkId("forward", event.forward);
          if (event.backward !== null) this.#checkId("backward", event.backward);
        }
        this.#meetings.push(event);
        this.#meetPositions.push(position);
        break;
      case "end":
        this.end = event;
        break;
      default:
        this.#beginPass(position, event);
    }
    this.length = position;
  }

  getSide(side: SideName): SideLog {
    return side === "forward" ? this.forward : this.backward;
  }

  /** Returns the event at `position`, from 1 to `length`. */
  getEvent(position: number): TraceEvent {
    const pass = this.passStartPositions.upperBound(position) - 1;
    const passStart = this.passStartPositions.get(pass);
    if (position === passStart) return this.passes[pass].event;
    return (
      this.forward.getEvent(passStart, position) ??
      this.backward.getEvent(passStart, position) ??
      this.#meetings[this.#meetPositions.findSorted(position)] ??
      this.end
    );
  }

  /** Returns the fold of the first `position` events: its pass's first snapshot, plus the runs since. */
  getSnapshot(position: number): Snapshot {
    if (position === 0) return initialSnapshot;
    const pass = this.passes[this.passStartPositions.upperBound(position) - 1];
    const passStart = pass.snapshot.events;
    const snapshot = cloneSnapshot(pass.snapshot);
    const runs = this.forward.getRuns(passStart, position);
    runs.push(...this.backward.getRuns(passStart, position));
    runs.sort((a, b) => a.lastPosition - b.lastPosition);
    for (const run of runs) applyRun(snapshot, run);
    const meetCount = this.#meetPositions.upperBound(position);
    if (meetCount > this.#meetPositions.upperBound(passStart))
      applyMeet(snapshot, this.#meetings[meetCount - 1]);
    if (this.end && position === this.length) applyEnd(snapshot, this.end);
    snapshot.events = position;
    return snapshot;
  }

  #beginPass(position: number, event: StartEvent | RestartEvent): void {
    if (event.type === "start") {
      this.start = event;
      this.#isLayersLevel = event.level === "layers";
      this.forward = new SideLog("forward", event.format === 2);
      this.backward = new SideLog("backward", event.format === 2);
    }
    this.passes.push({
      event,
      snapshot: getNextSnapshot(this.getSnapshot(position - 1), event),
      forward: this.forward.beginPass(),
      backward: this.backward.beginPass(),
    });
    this.passStartPositions.push(position);
    this.#forwardCount = this.#backwardCount = 0;
  }

  #getStateCount(side: SideName): number {
    return side === "forward" ? this.#forwardCount : this.#backwardCount;
  }

  #checkId(side: SideName, id: number): void {
    if (id >= this.#getStateCount(side))
      this.#throwTraceError(`${side} state ${id} has not been enqueued`);
  }

  #throwTraceError(cause: string): never {
    throw new TraceError(this.length + 1, cause);
  }
}

import type { MemoryShortage, StopReason } from "./results.ts";

/** Thrown where a limit ends work that has no `status` to report it in, such as a list of paths. */
export class SearchStoppedError extends RangeError {
  override name = "SearchStoppedError";
  readonly reason: StopReason;
  readonly memory: MemoryShortage | undefined;

  /**
   * @param action What could not be done, as in "list the shortest paths".
   * @param stop The limit that was reached.
   */
  constructor(action: string, { reason, memory }: { reason: StopReason; memory?: MemoryShortage }) {
    const remedy = memory?.limit === "heap" ? "raise the heap limit" : "raise maxBytes";
    super(
      `Cannot ${action}: the search was stopped (${reason})${memory && memory.limit !== "system" ? `; ${remedy}` : ""}`,
    );
    this.reason = reason;
    this.memory = memory;
  }
}

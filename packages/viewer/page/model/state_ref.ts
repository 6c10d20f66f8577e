import type { SideName } from "@breadthwise/core-search";

/** Identifies a marked state in the current pass. */
export interface StateRef {
  readonly side: SideName;
  readonly id: number;
}

export function isSameState(a: StateRef | undefined, b: StateRef): boolean {
  return a?.side === b.side && a.id === b.id;
}

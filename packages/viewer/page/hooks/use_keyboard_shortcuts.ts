import { useLayoutEffect } from "preact/hooks";

/** A keyboard command. One with an `icon`, an SVG path in a 24 × 24 box, also has a button. */
export interface Action {
  readonly name: string;
  /** Values of `KeyboardEvent.key`, with letters in lower case. Tooltips show the first. */
  readonly keys: readonly string[];
  readonly icon?: string;
  readonly execute: (() => void) | undefined;
}

/** Returns whether the focused control or an open popover handles the key itself. */
function isHandledByTarget({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return key === " " || key.length > 1;
  if (key === "Escape") return document.querySelector(":popover-open") !== null;
  return key === " " && target instanceof HTMLButtonElement;
}

/** Runs each action when one of its keys is pressed. */
export function useKeyboardShortcuts(actions: readonly Action[]): void {
  useLayoutEffect(() => {
    function handleKeyDown(event: KeyboardEvent) {
      const isAltGraph = event.getModifierState("AltGraph");
      if (event.metaKey || (!isAltGraph && (event.ctrlKey || event.altKey))) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = actions.find(({ keys }) => keys.includes(key));
      if (!action?.execute || isHandledByTarget(event)) return;
      event.preventDefault();
      action.execute();
    }
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  });
}

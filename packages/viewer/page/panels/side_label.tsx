import type { SideName } from "@breadthwise/core-search";
import type { ComponentChildren, JSX } from "preact";

/** Text in a side's color, after its marker: a circle for forward, a diamond for backward. */
export function SideLabel(props: { side: SideName; children: ComponentChildren }): JSX.Element {
  return <span class={`side-name ${props.side}`}>{props.children}</span>;
}

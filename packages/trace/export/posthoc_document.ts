import type { SideName } from "@breadthwise/core-search";
import type { Player } from "../replay/player.ts";
import { PassLayout } from "./posthoc_layout.ts";

/** Posthoc evaluates the expressions in `views`, so they are constant: no trace data may go here. */
const DOCUMENT_HEADER = {
  version: "1.4.0",
  views: {
    main: [
      {
        $: "path",
        $if: "${{ !!parent }}",
        points: [
          { x: "${{ parent.x }}", y: "${{ parent.y }}" },
          { x: "${{ $.x }}", y: "${{ $.y }}" },
        ],
        lineWidth: 0.1,
        fill: "${{ color[$.type] }}",
      },
      { $: "circle", x: "${{ $.x }}", y: "${{ $.y }}", radius: 0.4, fill: "${{ color[$.type] }}" },
    ],
  },
  pivot: { x: "${{ $.x }}", y: "${{ $.y }}", scale: 1 },
};

function* formatEvents(player: Player): Generator<string> {
  let pass = 0;
  let layout = new PassLayout(player, pass, 0);
  let expanding: { side: SideName; id: number } | undefined;
  for (let position = 2; position <= player.length; position++) {
    const event = player.eventAt(position);
    if (expanding && event.type !== "enqueue") {
      yield layout.formatNodeEvent("closing", expanding.side, expanding.id);
      expanding = undefined;
    }
    if (event.type === "restart") layout = new PassLayout(player, ++pass, layout.right + 1);
    else if (event.type === "enqueue") {
      const rootType = event.side === "forward" ? "source" : "destination";
      yield layout.formatNodeEvent(
        event.parent === null ? rootType : "generating",
        event.side,
        event.id,
      );
    } else if (event.type === "dequeue") {
      expanding = event;
      yield layout.formatNodeEvent("expanding", event.side, event.id);
    } else if (event.type === "meet") {
      if (event.backward !== null) yield layout.formatNodeEvent("end", "backward", event.backward);
      yield layout.formatNodeEvent("end", "forward", event.forward);
    }
  }
}

/** Yields the lines of the Posthoc document: the header, then one event a line. */
export function* formatPosthocLines(player: Player): Generator<string, void> {
  let line = `${JSON.stringify(DOCUMENT_HEADER).slice(0, -1)},"events":[`;
  let separator = "";
  for (const event of formatEvents(player)) {
    yield line + separator;
    [line, separator] = [event, ","];
  }
  yield `${line}]}`;
}

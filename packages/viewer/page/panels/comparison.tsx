import { formatInteger } from "@breadthwise/core-search/internal";
import type { JSX } from "preact";
import type { TraceView } from "../model/trace_view.ts";
import { describeEvent } from "../text/describe_event.ts";
import { TracePanels } from "./trace_panels.tsx";

function Counts({ view }: { view: TraceView }) {
  const { trace, snapshotView } = view;
  const total = trace.finalSnapshot;
  const labels = { marked: "Marked", expanded: "Expanded", events: "Events" } as const;
  return (
    <div class="panel">
      <div class="heading">
        <h2>{trace.strategyName}</h2>
        <small>{trace.name}</small>
      </div>
      <dl class="counts">
        {(["marked", "expanded", "events"] as const).map((field) => (
          <div key={field}>
            <dt>{labels[field]}</dt>
            <dd>
              {formatInteger(snapshotView.snapshot[field])}{" "}
              <small>of {formatInteger(total[field])}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="aside">{describeEvent(view)}</p>
    </div>
  );
}

/** Two traces side by side, each with its current counts. */
export function Comparison({ views }: { views: readonly TraceView[] }): JSX.Element {
  return (
    <div class="pair">
      {views.map((view, index) => (
        <section key={index} aria-label={`Search ${index + 1}: ${view.trace.strategyName}`}>
          <Counts view={view} />
          <TracePanels view={view} />
        </section>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import type { TraceView } from "../model/trace_view.ts";
import { getScene } from "../text/scene.ts";
import { Answer } from "./answer.tsx";
import { LayerChart } from "./layer_chart.tsx";
import { Queues } from "./queues.tsx";
import { StatePanel } from "./state_panel.tsx";
import { Tree } from "./tree.tsx";

/** All panels for one snapshot of one trace. The tree and the chart assume breadth-first layers. */
export function TracePanels({ view }: { view: TraceView }): JSX.Element {
  const { trace, snapshotView } = view;
  const scene = getScene(view);
  const paragraphs = snapshotView.snapshot.end ? trace.explanation : undefined;
  return (
    <div class="run">
      <StatePanel view={view} scene={scene} />
      {paragraphs && <Answer paragraphs={paragraphs} />}
      {!trace.isWeighted && <Tree view={view} focus={scene?.path.getRef(scene.index)} />}
      {!trace.isWeighted && <LayerChart view={view} />}
      <Queues view={view} />
    </div>
  );
}

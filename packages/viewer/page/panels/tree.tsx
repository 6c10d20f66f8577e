import { formatCount } from "@breadthwise/core-search/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useSize } from "../hooks/use_size.ts";
import type { StateRef } from "../model/state_ref.ts";
import type { TraceView } from "../model/trace_view.ts";
import { usePalette } from "../pictures/use_palette.ts";
import { TreeLayout } from "./tree_layout.ts";
import { TreeRenderer } from "./tree_renderer.ts";

/** The search tree of each side, by layer. A click selects a state. */
export function Tree({ view, focus }: { view: TraceView; focus?: StateRef }): JSX.Element {
  const { trace, snapshotView, onSelect } = view;
  const [canvas, size] = useSize<HTMLCanvasElement>();
  const palette = usePalette();
  const passEnd = trace.traceIndex.getPassEnd(snapshotView.position);
  const layout = useMemo(
    () => new TreeLayout(trace.getSnapshotView(passEnd), size, trace.hasStates),
    [trace, passEnd, size],
  );

  useLayoutEffect(() => {
    const target = canvas.current!;
    target.width = size.width * devicePixelRatio;
    target.height = size.height * devicePixelRatio;
    const context = target.getContext("2d")!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "12px system-ui, sans-serif";
    context.textAlign = "center";
  }, [size]);

  useLayoutEffect(() => {
    if (size.width === 0) return;
    const context = canvas.current!.getContext("2d")!;
    context.clearRect(0, 0, size.width, size.height);
    new TreeRenderer(context, layout, palette).render(snapshotView, focus, size.height);
  });

  const summary = snapshotView.sides.map(
    ({ name, marked, layerSizes }) =>
      `${name}, ${formatCount(marked, "state")} in ${formatCount(layerSizes.length, "layer")}`,
  );
  return (
    <div class="panel tree">
      <div class="heading">
        <h2>Search tree, by depth</h2>
        {trace.hasStates && <small>Solid states are queued. Click one for its path.</small>}
      </div>
      <div class="tree-plot">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`Search tree: ${summary.join("; ")}`}
          onClick={({ offsetX, offsetY }) =>
            onSelect(layout.findState(snapshotView, [offsetX, offsetY]))
          }
        />
      </div>
    </div>
  );
}

import { InputError } from "../model/input_error.ts";
import { followPath } from "../paths/follow_path.ts";
import { NONE } from "../storage/marked_map.ts";
import type { TableContent } from "./table_content.ts";
import { TableQueries } from "./table_queries.ts";
import type { DistanceTable, TableEntry } from "./table_types.ts";
import { writeTable } from "./write_table.ts";

/** Creates the public table of a search that has ended. */
export function createDistanceTable<State>(content: TableContent<State>): DistanceTable<State> {
  const { kind, space, summary, deadEndCount } = content;
  const { problem, store, expander } = space;
  const find = (state: State): TableEntry | undefined => {
    expander.load([state], NONE);
    const id = store.markedMap.find(expander.batch, 0);
    const distance = id === NONE ? undefined : content.getDistance(id);
    return distance === undefined ? undefined : { id, distance };
  };
  const queries = new TableQueries(problem, {
    kind,
    isComplete: summary.status === "complete",
    find,
  });
  return {
    ...summary,
    deadEndCount,
    distanceTo: (state) => queries.getDistance(state),
    getHint: (state) => queries.getHint(state),
    countPaths: (state) => queries.countPaths(state),
    pathTo(state) {
      const entry = find(state);
      if (!entry || entry.distance === Infinity) return undefined;
      const ids = [];
      for (let { id } = entry; id !== NONE; id = content.getParent(id)) ids.push(id);
      return kind === "starts"
        ? followPath(space, ids.reverse(), expander.getState(ids[0]))
        : followPath(space, ids, state);
    },
    getLayerKeys(depth) {
      if (store.objects) throw new InputError("Cannot list keys: the problem is not packed");
      return content.getLayerKeys(depth);
    },
    listStates: (distance) => content.listStates(distance),
    toBytes: () => writeTable(content),
    [Symbol.iterator]: () => content.listVisits(),
  };
}

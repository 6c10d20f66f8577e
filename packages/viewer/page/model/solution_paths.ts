import { Player } from "@breadthwise/trace";
import { SnapshotView } from "./snapshot_view.ts";
import { createMarkedPath, createPathFromStates, type StatePath } from "./state_path.ts";

const isNonEmptyArray = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0;

/** Returns the paths in the `end` event's result, or else the path through the meeting state. */
export function getSolutionPaths(player: Player): StatePath[] {
  if (player.end?.status !== "solved") return [];
  const finalSnapshot = new SnapshotView(player, player.length);
  const [meetingState, oppositeState] = finalSnapshot.meeting;
  const markedPath = meetingState && createMarkedPath(finalSnapshot, meetingState, oppositeState);
  const { path, paths } = player.end.result ?? {};
  // A puzzle's result path may omit search states, such as those on a bus.
  if (isNonEmptyArray(path) && (!markedPath || markedPath.length === path.length))
    return [createPathFromStates(path, markedPath)];
  if (isNonEmptyArray(paths))
    return paths.filter(isNonEmptyArray).map((states) => createPathFromStates(states));
  return markedPath ? [markedPath] : [];
}

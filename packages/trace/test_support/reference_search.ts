/**
 * A textbook BFS that emits its own events and uses no engine code. `style` selects a valid variant
 * or injects a `fault`. `faultLine` is the first line at which the fault is detectable.
 */
export function runReferenceSearch(graph, style = {}) {
  const {
    isBidirectional,
    alternateBy = "layer",
    goalTestAt = "enqueue",
    fault,
    random = () => 0,
  } = style;
  const events = [];
  let faultLine;
  const emitEvent = (event) => events.push(event);
  const recordFault = () => (faultLine ??= events.length + 1);
  const createSide = (name, moves) => ({ name, moves, states: [], queue: [], marked: new Map() });
  const forward = createSide("forward", graph.children);
  const backward = createSide("backward", graph.parents);
  let meeting;

  function checkMeeting(side, entry) {
    const oppositeEntry = (side === forward ? backward : forward).marked.get(entry.state);
    if (isBidirectional ? !oppositeEntry : !graph.goals.includes(entry.state)) return;
    const [forwardEntry, backwardEntry] =
      side === forward ? [entry, oppositeEntry] : [oppositeEntry, entry];
    const distance = forwardEntry.depth + (backwardEntry?.depth ?? 0);
    meeting = {
      type: "meet",
      forward: forwardEntry.id,
      backward: backwardEntry?.id ?? null,
      distance,
    };
  }

  function enqueue(side, state, parent) {
    if (meeting || side.marked.has(state)) return;
    if (side.states.some((entry) => entry.state === state)) recordFault();
    const entry = { id: side.states.length, depth: parent ? parent.depth + 1 : 0, state };
    side.states.push(entry);
    side.queue.push(entry);
    if (fault !== "mark-on-dequeue") side.marked.set(state, entry);
    emitEvent({ type: "enqueue", side: side.name, parent: parent?.id ?? null, ...entry });
    if (goalTestAt === "enqueue") checkMeeting(side, entry);
  }

  let hasSkipped = false;
  function expand(side) {
    if (hasSkipped || (fault === "stack" && side.queue.length > 1)) recordFault();
    const entry = fault === "stack" ? side.queue.pop() : side.queue.shift();
    side.marked.set(entry.state, entry);
    emitEvent({ type: "dequeue", side: side.name, id: entry.id });
    if (goalTestAt === "dequeue") checkMeeting(side, entry);
    const moves = [...new Set(side.moves[entry.state])]
      .map((state) => [random(100), state])
      .sort(([a], [b]) => a - b)
      .map(([, state]) => state);
    if (fault === "skip-child" && moves.length > 0 && !side.marked.has(moves.pop()))
      hasSkipped = true;
    const illegalChild = side.moves.findIndex(
      (_, node) => !side.marked.has(node) && !moves.includes(node),
    );
    if (fault === "illegal-move" && illegalChild >= 0) {
      recordFault();
      moves.unshift(illegalChild);
    }
    for (const state of moves) enqueue(side, state, entry);
  }

  emitEvent({ type: "start", format: 1, strategy: isBidirectional ? "bidirectional" : "one-way" });
  for (const start of graph.starts) enqueue(forward, start);
  if (isBidirectional) for (const goal of graph.goals) enqueue(backward, goal);
  const sides = isBidirectional ? [forward, backward] : [forward];
  for (let turn = 0; !meeting && sides.every(({ queue }) => queue.length > 0); turn++) {
    const side = sides[alternateBy === "state" ? turn % sides.length : random(sides.length)];
    const count = alternateBy === "state" ? 1 : side.queue.length;
    for (let expandedCount = 0; expandedCount < count && !meeting; expandedCount++) expand(side);
  }
  if (meeting) emitEvent(meeting);
  else if (hasSkipped) recordFault();
  emitEvent({
    type: "end",
    status: meeting ? "solved" : "unreachable",
    distance: meeting?.distance,
  });
  return { events, faultLine, distance: meeting?.distance ?? Infinity };
}

/**
 * Textbook Dijkstra and A* over a graph of `createWeightedGraph`, with a linear scan for a queue.
 * `variant` selects correct variations; `bug` is "fifo", "first-meeting" or "no-reopening".
 */
export function recordDijkstra(graph, { pick }, variant) {
  const { strategy, bounds, testsAtDequeue, prunes, bug } = variant;
  const events = [{ type: "start", format: 2, strategy }];
  const sides = ["forward", "backward"].map((name) => ({ name, entries: [], latest: new Map() }));
  const [forward, backward] = sides;
  const isBidirectional = strategy === "bidirectional";
  let best = { distance: Infinity };
  const getPriority = ({ node, distance }) => distance + Math.max(0, bounds?.[node] ?? 0);
  const listQueued = (side) => [...side.latest.values()].filter(({ isClosed }) => !isClosed);
  const getMinimum = (side) => Math.min(...listQueued(side).map(getPriority));
  const getOppositeMinimum = (side) =>
    isBidirectional ? getMinimum(side === forward ? backward : forward) : 0;

  function updateBest(node) {
    const [from, to] = sides.map(({ latest }) => latest.get(node));
    if (!from || !(isBidirectional ? to : graph.goals.includes(node))) return;
    const distance = from.distance + (to?.distance ?? 0);
    if (distance < best.distance) best = { forward: from.id, backward: to?.id ?? null, distance };
  }
  function relax(side, node, parent, distance) {
    const previous = side.latest.get(node);
    if (
      previous &&
      (distance >= previous.distance || (bug === "no-reopening" && previous.isClosed))
    )
      return;
    if (prunes && parent !== null && getPriority({ node, distance }) >= best.distance) return;
    const entry = { id: side.entries.length, node, distance };
    side.entries.push(entry);
    side.latest.set(node, entry);
    const fields = { side: side.name, id: entry.id, parent, distance, replaces: previous?.id };
    events.push({ type: "enqueue", ...fields, state: node });
    if (!testsAtDequeue) updateBest(node);
  }

  for (const node of graph.starts) relax(forward, node, null, 0);
  if (isBidirectional) for (const node of graph.goals) relax(backward, node, null, 0);
  while (getMinimum(forward) + getOppositeMinimum(forward) < best.distance) {
    if (bug === "first-meeting" && best.distance < Infinity) break;
    const side = sides[isBidirectional ? pick(2) : 0];
    const queued = listQueued(side).sort((a, b) => a.id - b.id);
    const ties = queued.filter((entry) => getPriority(entry) === getMinimum(side));
    const entry = bug === "fifo" ? queued[0] : ties[pick(ties.length)];
    entry.isClosed = true;
    events.push({ type: "dequeue", side: side.name, id: entry.id });
    if (testsAtDequeue) updateBest(entry.node);
    if (testsAtDequeue && best.distance < Infinity) break;
    for (const { from, to, cost } of graph.edges) {
      const [node, neighbor] = side === forward ? [from, to] : [to, from];
      if (node === entry.node) relax(side, neighbor, entry.id, entry.distance + cost);
    }
  }
  if (best.distance === Infinity) return [...events, { type: "end", status: "unreachable" }];
  const end = { type: "end", status: "solved", distance: best.distance };
  return [...events, { type: "meet", ...best }, end];
}

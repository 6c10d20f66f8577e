import { Float64List } from "../model/float64_list.ts";
import { Int32List } from "../model/int32_list.ts";
import { allocateWords, viewAsFloats } from "../model/memory.ts";
import type { SearchContext, Work } from "../runtime/search_context.ts";

/** A graph in compressed sparse row form: the edges of `node` are those from `offsets[node]` up to `offsets[node + 1]`. */
export interface Digraph {
  readonly offsets: Int32Array;
  readonly targets: Int32Array;
  /** Undefined if every edge costs 1. */
  readonly costs: Float64Array | undefined;
}

/** Collects edges a source node at a time, in any order of nodes. */
export class EdgeList {
  readonly #sources = new Int32List();
  /** For each source, the index of its first edge. */
  readonly #starts = new Int32List();
  readonly #targets = new Int32List();
  readonly #costs: Float64List | undefined;

  constructor(hasCosts: boolean) {
    this.#costs = hasCosts ? new Float64List() : undefined;
  }

  /** Includes the graph that `reverse` allocates. */
  get byteLength(): number {
    return 12 * this.#sources.length + (this.#costs ? 24 : 8) * this.#targets.length;
  }

  /** Begins the edges of `node`. */
  addSource(node: number): void {
    this.#sources.push(node);
    this.#starts.push(this.#targets.length);
  }

  addEdge(target: number, cost: number): void {
    this.#targets.push(target);
    this.#costs?.push(cost);
  }

  /** Builds the graph with every edge reversed, by counting sort. O(nodes + edges). */
  *reverse(nodeCount: number, context: SearchContext): Work<Digraph> {
    const edgeCount = this.#targets.length;
    const offsets = allocateWords(nodeCount + 1);
    const graph = {
      offsets,
      targets: allocateWords(edgeCount),
      costs: this.#costs && viewAsFloats(allocateWords(2 * edgeCount)),
    };
    const targets = this.#targets.toView();
    yield* context.runInSlices(edgeCount, (from, to) => {
      for (let edge = from; edge < to; edge++) offsets[targets[edge]]++;
    });
    for (let node = 0; node < nodeCount; node++) offsets[node + 1] += offsets[node];
    yield* context.runInSlices(this.#sources.length, (from, to) =>
      this.#insertReversed(graph, from, to),
    );
    return graph;
  }

  /** Inserts the edges of a range of sources. Each offset moves down from its node's end to its start. */
  #insertReversed({ offsets, targets, costs }: Digraph, from: number, to: number): void {
    const starts = this.#starts;
    for (let index = from; index < to; index++) {
      const end = index + 1 < starts.length ? starts.get(index + 1) : targets.length;
      for (let edge = starts.get(index); edge < end; edge++) {
        const position = --offsets[this.#targets.get(edge)];
        targets[position] = this.#sources.get(index);
        if (costs) costs[position] = this.#costs!.get(edge);
      }
    }
  }
}

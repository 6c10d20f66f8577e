// A one-way graph. On a worker's thread, the environment can make `children` block or throw.
import { existsSync, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const { GATE_PATH, FAULT, FAULT_CALL_COUNT = "500", MULTIPLIER = "7" } = process.env;
const NODE_COUNT = 6007;
let callCount = 0;

export function listChildren(node: number): number[] {
  return [node * Number(MULTIPLIER) + 1, node * node + 3, node * 31 + 11, node * 101 + 5].map(
    (child) => child % NODE_COUNT,
  );
}

/** The oracle: the nodes at each depth, by a textbook search. */
export function listLayers(): number[][] {
  const marked = new Set([0]);
  const layers = [];
  for (let layer = [0]; layer.length > 0;) {
    layers.push(layer);
    layer = layer.flatMap(listChildren).filter((node) => !marked.has(node) && marked.add(node));
  }
  return layers;
}

function injectFault(): void {
  if (FAULT === "throw") throw new RangeError("the rules have a defect");
  if (FAULT === "exit") process.exit(1);
  if (!GATE_PATH) return;
  writeFileSync(`${GATE_PATH}.blocked`, "");
  while (!existsSync(`${GATE_PATH}.released`))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
}

function expandNode(node: number): number[] {
  if (!isMainThread && ++callCount === Number(FAULT_CALL_COUNT)) injectFault();
  return listChildren(node);
}

// Dense keys have 47 partitions here, so a step has many tasks. Plain states have one.
const packed = {
  size: NODE_COUNT,
  encode: (node: number) => node,
  decode: (key: number) => key,
  children(key: number, out: Int32Array, at: number): number {
    for (const child of expandNode(key)) out[at++] = child;
    return at;
  },
};

export default {
  start: 0,
  goal: listLayers().at(-1)![0],
  ...(process.env.PLAIN_STATES ? { children: expandNode } : { packed }),
};

import type { Level } from "./_stabilizer_chain.ts";

/** The limit on a stage's cosets × points, so that its tables stay in the cache. */
const MAX_STAGE_ENTRIES = 2 ** 15;

/**
 * Consecutive levels of a stabilizer chain as one, so that a sift applies one inverse for them all.
 * A coset's index has the levels' digits, the first level most significant.
 */
export interface Stage {
  readonly cosetCount: number;
  /** The range of its levels. */
  readonly firstLevel: number;
  readonly endLevel: number;
  /** By coset × pointCount + point, the image under the coset's representative, and under its inverse. */
  readonly elements: Uint16Array;
  readonly inverses: Uint16Array;
  /** By node + image of a base point: the next node or, at the last level, the coset. The root is 0. */
  readonly trie: Int32Array;
}

function createStage(
  levels: readonly Level[],
  firstLevel: number,
  endLevel: number,
  pointCount: number,
): Stage {
  const stageLevels = levels.slice(firstLevel, endLevel);
  let elements = Uint16Array.from({ length: pointCount }, (_, point) => point);
  const trie = new Int32Array(stageLevels.length * Math.max(MAX_STAGE_ENTRIES, pointCount));
  let firstNode = 0;
  for (const [index, { basePoint, transversal }] of stageLevels.entries()) {
    const isLast = index === stageLevels.length - 1;
    const products = new Uint16Array(elements.length * transversal.size);
    const firstChildNode = firstNode + elements.length;
    for (let parent = 0, child = 0; parent < elements.length; parent += pointCount) {
      for (const { element } of transversal.values()) {
        for (let point = 0; point < pointCount; point++)
          products[child + point] = elements[parent + element[point]];
        trie[firstNode + parent + products[child + basePoint]] = isLast
          ? child / pointCount
          : firstChildNode + child;
        child += pointCount;
      }
    }
    [elements, firstNode] = [products, firstChildNode];
  }
  const inverses = new Uint16Array(elements.length);
  for (let start = 0; start < elements.length; start += pointCount)
    for (let point = 0; point < pointCount; point++)
      inverses[start + elements[start + point]] = point;
  const cosetCount = elements.length / pointCount;
  return { cosetCount, firstLevel, endLevel, elements, inverses, trie: trie.slice(0, firstNode) };
}

/** Merges `levels` into as few stages as the size limit allows. */
export function createStages(levels: readonly Level[], pointCount: number): Stage[] {
  const stages = [];
  for (let firstLevel = 0, endLevel = 0; firstLevel < levels.length; firstLevel = endLevel) {
    let entryCount = pointCount * levels[endLevel++].transversal.size;
    while (
      endLevel < levels.length &&
      (entryCount *= levels[endLevel].transversal.size) <= MAX_STAGE_ENTRIES
    )
      endLevel++;
    stages.push(createStage(levels, firstLevel, endLevel, pointCount));
  }
  return stages;
}

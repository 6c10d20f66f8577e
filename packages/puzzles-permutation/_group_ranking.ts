import { createStages, type Stage } from "./_chain_stage.ts";
import type { Symbols } from "./_orbit.ts";
import type { OrbitGroup } from "./_orbit_group.ts";
import type { BlockTable, Ranking } from "./_ranking.ts";
import type { Permutation, StabilizerChain } from "./_stabilizer_chain.ts";

/** A block's multiplication table has the square of its size in entries. */
const MAX_BLOCK_SIZE = 2048;
/** A block below this size is mostly overhead, and may grow to `MAX_OVERSIZED_BLOCK_SIZE`. */
const MIN_BLOCK_SIZE = 256;
const MAX_OVERSIZED_BLOCK_SIZE = 6000;

/**
 * Ranks the elements of a group exactly, whatever parities and orientation sums it preserves. An
 * element is a product of one coset representative from each level of a stabilizer chain, and their
 * indexes are the digits of its rank, level 0 first. The images of the base points determine them.
 */
export class GroupRanking implements Ranking {
  readonly size: number;
  readonly #group: OrbitGroup;
  readonly #basePoints: Int32Array;
  readonly #radixes: Int32Array;
  readonly #stages: readonly Stage[];
  /** By slot: its position, first point, and start in the two tables by symbol. */
  readonly #slotFields: Int32Array;
  /** The level whose base point is the symbol's piece, or the level count if there is none. */
  readonly #symbolLevels: Int32Array;
  readonly #symbolOrientations: Int32Array;
  /** Scratch: the images of the base points. */
  readonly #images: Int32Array;
  readonly #parentImages: Int32Array;

  constructor(group: OrbitGroup, { levels, order }: StabilizerChain) {
    const { slots, pointCount } = group;
    this.size = order;
    this.#group = group;
    this.#basePoints = Int32Array.from(levels, ({ basePoint }) => basePoint);
    this.#radixes = Int32Array.from(levels, ({ transversal }) => transversal.size);
    this.#stages = createStages(levels, pointCount);
    // A faithful orbit has a symbol for each point, in the same order.
    this.#slotFields = Int32Array.from(
      slots.flatMap((slot) => [slot.position, slot.firstPoint, slots[slot.firstSlot].firstPoint]),
    );
    this.#symbolLevels = new Int32Array(pointCount);
    this.#symbolOrientations = new Int32Array(pointCount);
    for (const { orbit, firstPoint, homePoint } of slots) {
      const level = this.#basePoints.indexOf(homePoint);
      for (let orientation = 0; orientation < orbit.stride; orientation++) {
        this.#symbolLevels[firstPoint + orientation] = level < 0 ? levels.length : level;
        this.#symbolOrientations[firstPoint + orientation] = orientation;
      }
    }
    this.#images = new Int32Array(levels.length + 1);
    this.#parentImages = new Int32Array(levels.length);
  }

  rank(symbols: Symbols): number {
    const fields = this.#slotFields;
    const images = this.#images;
    const levels = this.#symbolLevels;
    const orientations = this.#symbolOrientations;
    for (let index = 0; index < fields.length; index += 3) {
      const symbol = fields[index + 2] + symbols[fields[index]];
      images[levels[symbol]] = fields[index + 1] + orientations[symbol];
    }
    return this.#siftImages();
  }

  unrank(rank: number, symbols: Symbols): void {
    const { slots, pointCount } = this.#group;
    const images = Int32Array.from(slots, ({ homePoint }) => homePoint);
    this.#applyElement(rank, images);
    const pointSlots = new Int32Array(pointCount);
    slots.forEach(({ firstPoint, orbit }, index) =>
      pointSlots.fill(index, firstPoint, firstPoint + orbit.stride),
    );
    images.forEach((image, homeIndex) => {
      const { orbit, position, firstPoint, firstSlot } = slots[pointSlots[image]];
      symbols[position] += (homeIndex - firstSlot) * orbit.stride + image - firstPoint;
    });
  }

  addChildren(rank: number, scale: number, children: Float64Array): void {
    const { generators } = this.#group;
    this.#loadParent(rank);
    for (let move = 0; move < generators.length; move++)
      children[move] += scale * this.#rankProduct(generators[move]);
  }

  /**
   * Creates the table whose blocks are the cosets of a small subgroup H at the end of the chain.
   * If t × move = a × t′ for representatives t and t′, then (h × t) × move = (h × a) × t′ for
   * every h in H, so the rows are those of the multiplication table of H.
   */
  createBlockTable(): BlockTable {
    /** The order of H, then the weight of each of its digits. */
    const weights = [1];
    for (const radix of this.#radixes.toReversed()) {
      const maxSize = weights[0] < MIN_BLOCK_SIZE ? MAX_OVERSIZED_BLOCK_SIZE : MAX_BLOCK_SIZE;
      if (weights[0] * radix > Math.min(maxSize, Math.sqrt(this.size))) break;
      weights.unshift(weights[0] * radix);
    }
    const [size] = weights;
    const rows = new Uint16Array(size * size);
    const isFilled = new Uint8Array(size);
    const getRowStart = (element: number): number => {
      const start = element * size;
      if (isFilled[element]) return start;
      const level = weights.findIndex((weight) => weight <= Math.max(element, 1));
      const remainder = element % weights[level];
      if (remainder === 0) {
        this.#fillRow(element, rows.subarray(start, start + size));
      } else {
        const [first, second] = [getRowStart(remainder), getRowStart(element - remainder)];
        for (let offset = 0; offset < size; offset++)
          rows[start + offset] = rows[second + rows[first + offset]];
      }
      isFilled[element] = 1;
      return start;
    };
    return { size, rows, getRowStart: (_, firstOffset) => getRowStart(firstOffset) };
  }

  /** Sets `row[rank]` to the rank of that element times the element with rank `factorRank`. */
  #fillRow(factorRank: number, row: Uint16Array): void {
    const images = Int32Array.from({ length: this.#group.pointCount }, (_, point) => point);
    this.#applyElement(factorRank, images);
    const factor = Uint16Array.from(images);
    for (let rank = 0; rank < row.length; rank++) {
      this.#loadParent(rank);
      row[rank] = this.#rankProduct(factor);
    }
  }

  #loadParent(rank: number): void {
    const images = this.#parentImages;
    for (let level = 0; level < images.length; level++) images[level] = this.#basePoints[level];
    this.#applyElement(rank, images);
  }

  /** Replaces each of `points` by its image under the element with `rank`. */
  #applyElement(rank: number, points: Int32Array): void {
    const { pointCount } = this.#group;
    for (let stage = this.#stages.length - 1; rank > 0; stage--) {
      const { cosetCount, elements } = this.#stages[stage];
      const quotient = Math.floor(rank / cosetCount);
      const start = ((rank - quotient * cosetCount) * pointCount) | 0;
      rank = quotient;
      for (let index = 0; index < points.length; index++)
        points[index] = elements[start + points[index]];
    }
  }

  /** Returns the rank of the loaded parent times `factor`. */
  #rankProduct(factor: Permutation): number {
    const parentImages = this.#parentImages;
    const images = this.#images;
    for (let level = 0; level < parentImages.length; level++)
      images[level] = factor[parentImages[level]];
    return this.#siftImages();
  }

  /** Returns the rank of the element with `#images`, which it overwrites. */
  #siftImages(): number {
    const images = this.#images;
    const stages = this.#stages;
    const levelCount = this.#radixes.length;
    const { pointCount } = this.#group;
    let rank = 0;
    for (let stage = 0; stage < stages.length; stage++) {
      const { cosetCount, firstLevel, endLevel, inverses, trie } = stages[stage];
      let coset = 0;
      for (let level = firstLevel; level < endLevel; level++) coset = trie[coset + images[level]];
      rank = rank * cosetCount + coset;
      const start = coset * pointCount;
      for (let level = endLevel; level < levelCount; level++)
        images[level] = inverses[start + images[level]];
    }
    return rank;
  }
}

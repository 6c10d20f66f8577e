// The Schreier–Sims algorithm, in Knuth's incremental form.

/** The image of each point. */
export type Permutation = Uint16Array;

/** The subgroup that fixes the base points of all earlier levels. */
export interface Level {
  readonly basePoint: number;
  readonly generators: Permutation[];
  /** By each image of `basePoint`, an element that gives it. The identity is first. */
  readonly transversal: Map<number, { element: Permutation; inverse: Permutation }>;
}

/** The limit on point images computed, which bounds both time and memory. */
const MAX_WORK = 2 ** 27;

/** A base and strong generating set of a permutation group. */
export class StabilizerChain {
  readonly levels: Level[] = [];
  /** The order of the group. */
  order = 1;
  readonly #baseCandidates: readonly number[];
  readonly #maxOrder: number;
  #work = 0;

  private constructor(baseCandidates: readonly number[], maxOrder: number) {
    this.#baseCandidates = baseCandidates;
    this.#maxOrder = maxOrder;
  }

  /**
   * Returns undefined as soon as the order exceeds `maxOrder` or the work exceeds its limit. Only
   * the identity may fix all of `baseCandidates`.
   */
  static create(
    generators: readonly Permutation[],
    baseCandidates: readonly number[],
    maxOrder: number,
  ): StabilizerChain | undefined {
    const chain = new StabilizerChain(baseCandidates, maxOrder);
    return generators.every((generator) => chain.#addGenerator(0, generator)) ? chain : undefined;
  }

  /** Whether `permutation` is in the subgroup at `depth`. */
  contains(permutation: Permutation, depth: number = 0): boolean {
    let residue = permutation;
    for (const { basePoint, transversal } of this.levels.slice(depth)) {
      if (residue[basePoint] === basePoint) continue;
      const coset = transversal.get(residue[basePoint]);
      if (!coset) return false;
      residue = this.#multiply(residue, coset.inverse);
    }
    return this.#baseCandidates.every((point) => residue[point] === point);
  }

  #multiply(first: Permutation, second: Permutation): Permutation {
    const product = new Uint16Array(first.length);
    for (let point = 0; point < first.length; point++) product[point] = second[first[point]];
    // An allocation costs as much as about 64 images.
    this.#work += first.length + 64;
    return product;
  }

  /** Returns false at a limit. */
  #addGenerator(depth: number, generator: Permutation): boolean {
    if (this.contains(generator, depth)) return true;
    if (depth === this.levels.length) {
      const basePoint = this.#baseCandidates.find((point) => generator[point] !== point)!;
      const identity = generator.map((_, point) => point);
      const transversal = new Map([[basePoint, { element: identity, inverse: identity }]]);
      this.levels.push({ basePoint, generators: [], transversal });
    }
    const { basePoint, generators, transversal } = this.levels[depth];
    generators.push(generator);
    const products = Array.from(transversal.values(), ({ element }) => [element, generator]);
    for (const [first, second] of products) {
      const element = this.#multiply(first, second);
      const coset = transversal.get(element[basePoint]);
      if (coset) {
        if (!this.#addGenerator(depth + 1, this.#multiply(element, coset.inverse))) return false;
      } else {
        const inverse = new Uint16Array(element.length);
        element.forEach((image, point) => (inverse[image] = point));
        transversal.set(element[basePoint], { element, inverse });
        this.order = this.levels.reduce((order, level) => order * level.transversal.size, 1);
        for (const next of generators) products.push([element, next]);
      }
      if (this.order > this.#maxOrder || this.#work > MAX_WORK) return false;
    }
    return true;
  }
}

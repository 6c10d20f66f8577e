import type { Orbit, Symbols } from "./_orbit.ts";
import { type Permutation, StabilizerChain } from "./_stabilizer_chain.ts";
import type { Transformation } from "./_transformation.ts";

/** A position, whose orientations are the points from `firstPoint` on. */
export interface Slot {
  readonly orbit: Orbit;
  readonly position: number;
  readonly firstPoint: number;
  /** The index of the orbit's first slot. In a faithful orbit, kind k starts k slots after it. */
  readonly firstSlot: number;
  /** The point of the reference state's orientation at this position. */
  readonly homePoint: number;
}

/** The moves' action on some orbits, as a permutation group on (position, orientation) points. */
export class OrbitGroup {
  readonly slots: Slot[] = [];
  readonly generators: readonly Permutation[];
  readonly pointCount: number = 0;

  constructor(orbits: readonly Orbit[], moves: readonly Transformation[], reference: Symbols) {
    const firstPoints: number[] = [];
    for (const orbit of orbits) {
      const firstSlot = this.slots.length;
      for (const position of orbit.positions) {
        const firstPoint = (firstPoints[position] = this.pointCount);
        const homePoint = firstPoint + (reference[position] % orbit.stride);
        this.slots.push({ orbit, position, firstPoint, firstSlot, homePoint });
        this.pointCount += orbit.stride;
      }
    }
    this.generators = moves.map(({ sources, twists }) =>
      this.#createPermutation(({ position }) => [firstPoints[sources[position]], twists[position]]),
    );
  }

  /** Returns undefined if the order exceeds `maxOrder`, or the chain is too costly to build. */
  createChain(maxOrder: number): StabilizerChain | undefined {
    const homePoints = this.slots.map(({ homePoint }) => homePoint);
    return StabilizerChain.create(this.generators, homePoints, maxOrder);
  }

  /** Returns the permutation that takes the reference state to `symbols`. The orbits must be faithful. */
  toPermutation(symbols: Symbols): Permutation {
    return this.#createPermutation(({ orbit, position, firstSlot }) => {
      const { firstPoint, homePoint } =
        this.slots[firstSlot + orbit.getKindIndex(symbols[position])];
      return [firstPoint, symbols[position] + orbit.stride - (homePoint - firstPoint)];
    });
  }

  #createPermutation(getSource: (slot: Slot) => [firstPoint: number, twist: number]): Permutation {
    const permutation = new Uint16Array(this.pointCount);
    for (const slot of this.slots) {
      const [sourcePoint, twist] = getSource(slot);
      const { stride } = slot.orbit;
      for (let orientation = 0; orientation < stride; orientation++)
        permutation[sourcePoint + orientation] = slot.firstPoint + ((orientation + twist) % stride);
    }
    return permutation;
  }
}

// Random definitions, and a naive search over plain arrays that shares no code with the package.
import * as fc from "fast-check";
import type { KPuzzleDefinition, PermutationState } from "../input.ts";

type MoveData = KPuzzleDefinition["moves"][string];

/** A definition in which `moduli[set][piece]` is the modulus of each piece's orientation. */
export interface RandomPuzzle {
  readonly orbits: KPuzzleDefinition["orbits"];
  readonly solved: PermutationState;
  readonly moduli: Record<string, number[]>;
  readonly moves: Record<string, MoveData>;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const generateVector = (length: number, bound: number) =>
  fc.array(fc.nat(bound - 1), { minLength: length, maxLength: length });

/** Generates a permutation of a random subset of the positions, with twists there. */
export function generateSetMove(
  size: number,
  orientationCount: number,
): fc.Arbitrary<MoveData[string]> {
  return fc
    .tuple(fc.shuffledSubarray(range(size)), generateVector(size, orientationCount), fc.nat(2))
    .map(([cycle, twists, step]) => ({
      permutation: range(size).map((position) =>
        cycle.includes(position)
          ? cycle[(cycle.indexOf(position) + step + 1) % cycle.length]
          : position,
      ),
      orientationDelta: twists.map((twist, position) => (cycle.includes(position) ? twist : 0)),
    }));
}

function generateSet(maxSize: number, moveCount: number) {
  return fc
    .tuple(fc.integer({ min: 1, max: maxSize }), fc.constantFrom(1, 1, 2, 3, 4))
    .chain(([size, count]) => {
      const divisors = range(count + 1).filter((divisor) => count % divisor === 0);
      return fc.record({
        count: fc.constant(count),
        pieces: fc.oneof(
          fc.shuffledSubarray(range(size), { minLength: size }),
          generateVector(size, size),
        ),
        orientation: generateVector(size, count),
        moduli: fc.oneof(
          { arbitrary: fc.constant(range(size).map(() => count)), weight: 3 },
          fc.array(fc.constantFrom(...divisors), { minLength: size, maxLength: size }),
        ),
        moves: fc.array(generateSetMove(size, count), {
          minLength: moveCount,
          maxLength: moveCount,
        }),
      });
    });
}

export function generatePuzzle(maxSize: number, maxSetCount: number): fc.Arbitrary<RandomPuzzle> {
  return fc
    .integer({ min: 1, max: 3 })
    .chain((moveCount) =>
      fc.array(generateSet(maxSize, moveCount), { minLength: 1, maxLength: maxSetCount }),
    )
    .map((sets) => {
      const mapSets = <Value>(getValue: (set: (typeof sets)[0]) => Value) =>
        Object.fromEntries(sets.map((set, index) => [`S${index}`, getValue(set)]));
      return {
        orbits: sets.map(({ pieces, count }, index) => ({
          orbitName: `S${index}`,
          numPieces: pieces.length,
          numOrientations: count,
        })),
        solved: mapSets(({ pieces, orientation, moduli }) => ({
          pieces,
          orientation: orientation.map((value, index) => value % moduli[pieces[index]]),
        })),
        moduli: mapSets(({ moduli }) => moduli),
        moves: Object.fromEntries(
          sets[0].moves.map((_, index) => ["ABC"[index], mapSets(({ moves }) => moves[index])]),
        ),
      };
    });
}

export function toKPuzzle({ orbits, solved, moduli, moves }: RandomPuzzle): KPuzzleDefinition {
  const entries = Object.entries(solved).map(([name, set]) => [
    name,
    { ...set, orientationMod: set.pieces.map((piece) => moduli[name][piece]) },
  ]);
  return { name: "random", orbits, defaultPattern: Object.fromEntries(entries), moves };
}

export function applyMove(
  state: PermutationState,
  move: MoveData,
  { moduli }: RandomPuzzle,
): PermutationState {
  const child: PermutationState = {};
  for (const [name, { pieces, orientation }] of Object.entries(state)) {
    const { permutation, orientationDelta } = move[name];
    child[name] = {
      pieces: permutation.map((source) => pieces[source]),
      orientation: permutation.map(
        (source, index) =>
          (orientation[source] + orientationDelta[index]) % moduli[name][pieces[source]],
      ),
    };
  }
  return child;
}

/** Lists the children by applying each move until the state repeats. */
export function listNaiveChildren(
  state: PermutationState,
  puzzle: RandomPuzzle,
  { moves = Object.keys(puzzle.moves), quarterTurns = false },
): PermutationState[] {
  return moves.flatMap((name) => {
    const cycle = [];
    const text = JSON.stringify(state);
    for (let child = state; ; cycle.push(child)) {
      child = applyMove(child, puzzle.moves[name], puzzle);
      if (JSON.stringify(child) === text) break;
    }
    return quarterTurns && cycle.length > 2 ? [cycle[0], cycle.at(-1)!] : cycle;
  });
}

/** Searches whole layers until more than `maxStates` are found. `distances` is by each state's JSON. */
export function searchNaively(
  start: PermutationState,
  puzzle: RandomPuzzle,
  options: { moves?: string[]; quarterTurns?: boolean },
  maxStates: number,
): { layers: number[]; distances: Map<string, number>; isComplete: boolean } {
  const distances = new Map([[JSON.stringify(start), 0]]);
  const layers = [];
  for (let frontier = [start]; frontier.length > 0;) {
    layers.push(frontier.length);
    if (distances.size > maxStates) return { layers, distances, isComplete: false };
    frontier = frontier.flatMap((state) =>
      listNaiveChildren(state, puzzle, options).filter((child) => {
        const text = JSON.stringify(child);
        return !distances.has(text) && distances.set(text, layers.length);
      }),
    );
  }
  return { layers, distances, isComplete: true };
}

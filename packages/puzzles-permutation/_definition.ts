import { formatValue } from "@breadthwise/core-search";
import { badField, checkInteger, checkList } from "@breadthwise/puzzle-kit";
import { createIdentity, type Pattern, type Transformation } from "./_transformation.ts";

const MAX_SET_SIZE = 1024;
const MAX_ORIENTATION_COUNT = 127;
/** The limit on size × orientation count, summed over the sets. */
const MAX_POINT_COUNT = 2 ** 14;

/** Pieces that move among the same positions. */
export interface PieceSet {
  readonly name: string;
  /** The set's first position in a `Pattern`. */
  readonly offset: number;
  readonly size: number;
  readonly orientationCount: number;
  /** By piece, the modulus of its orientation, if not `orientationCount`. 1 ignores the orientation. */
  readonly pieceModuli: Map<number, number>;
}

export interface MoveDefinition {
  /** A transformation, or a sequence of other moves. */
  readonly effect: Transformation | string;
  /** Set for a rotation or an alias, which a search uses only if `moves` lists it. */
  readonly isAuxiliary: boolean;
  /** The location of the move in the input, for error messages. */
  readonly location: string;
}

/** A puzzle definition, independent of its file format. */
export interface Definition {
  readonly sets: readonly PieceSet[];
  readonly solved: Pattern;
  readonly moves: ReadonlyMap<string, MoveDefinition>;
}

/** The two vectors that a state or a move gives for one set. Pieces of a move count from 0. */
export type SetVectors = ReadonlyMap<PieceSet, Partial<Pattern>>;

/** Validates a set, and appends it to `sets`. */
export function addSet(
  sets: PieceSet[],
  fields: { name: string; size: unknown; orientationCount: unknown },
  location: string,
): void {
  const { name } = fields;
  if (sets.some((set) => set.name === name))
    throw badField(location, `the set ${formatValue(name)} is defined twice`);
  const size = checkInteger(fields.size, `${location} (piece count)`, {
    min: 1,
    max: MAX_SET_SIZE,
  });
  const orientationCount = checkInteger(
    fields.orientationCount,
    `${location} (orientation count)`,
    { min: 1, max: MAX_ORIENTATION_COUNT },
  );
  const offset = sets.reduce((sum, set) => sum + set.size, 0);
  sets.push({ name, offset, size, orientationCount, pieceModuli: new Map() });
  if (sets.reduce((sum, set) => sum + set.size * set.orientationCount, 0) > MAX_POINT_COUNT)
    throw badField(location, `pieces × orientations exceeds the limit of ${MAX_POINT_COUNT}`);
}

export function findSet(sets: readonly PieceSet[], name: string, location: string): PieceSet {
  const set = sets.find((candidate) => candidate.name === name);
  if (set) return set;
  const names = formatValue(sets.map((candidate) => candidate.name));
  throw badField(location, `unknown set ${formatValue(name)}; the sets are ${names}`);
}

/** Validates and stores a move. Its name may not contain the syntax of a move sequence. */
export function addMove(
  moves: Map<string, MoveDefinition>,
  name: string,
  move: MoveDefinition,
): void {
  if (!/^[^\s,:()[\]]+$/.test(name)) {
    const cause = "is empty or contains a space, comma, colon or bracket";
    throw badField(move.location, `the move name ${formatValue(name)} ${cause}`);
  }
  if (moves.has(name))
    throw badField(move.location, `the move ${formatValue(name)} is defined twice`);
  moves.set(name, move);
}

/** Whether `name` denotes a rotation of the whole puzzle in cubing notation: `x`, `y'`, `UFv`. */
export function isRotationName(name: string): boolean {
  return /^(?:[xyz][2']?|[A-Z_]+v)$/.test(name);
}

/** Validates one integer within `range` for each position of `set`. */
export function checkVector(
  value: unknown,
  set: PieceSet,
  location: string,
  range: { min?: number; max?: number } = {},
): number[] {
  const values = checkList(value, location);
  if (values.length !== set.size) {
    const expected = `${set.size} values for the set ${formatValue(set.name)}`;
    throw badField(location, `expected ${expected}, received ${values.length}`);
  }
  return Array.from(values, (entry) => checkInteger(entry, location, range));
}

export function checkOrientations(value: unknown, set: PieceSet, location: string): number[] {
  return checkVector(value, set, location, { max: set.orientationCount - 1 });
}

/** Validates a permutation that counts from `min`, and returns it counting from 0. */
export function checkPermutation(
  value: unknown,
  set: PieceSet,
  location: string,
  min: number = 0,
): number[] {
  const values = checkVector(value, set, location, { min, max: min + set.size - 1 });
  const repeated = values.find((entry, index) => values.indexOf(entry) < index);
  if (repeated !== undefined) throw badField(location, `piece ${repeated} appears twice in a move`);
  return values.map((entry) => entry - min);
}

/** Records the modulus of each of `pieces`. Identical pieces must have the same one. */
export function setPieceModuli(
  { pieceModuli, orientationCount }: PieceSet,
  pieces: readonly number[],
  moduli: readonly number[],
  location: string,
): void {
  pieces.forEach((piece, index) => {
    const modulus = moduli[index];
    if (orientationCount % modulus !== 0)
      throw badField(location, `${modulus} does not divide ${orientationCount} orientations`);
    if ((pieceModuli.get(piece) ?? modulus) !== modulus)
      throw badField(location, `the copies of piece ${piece} differ in which orientations count`);
    pieceModuli.set(piece, modulus);
  });
}

export function getPieceModulus(set: PieceSet, piece: number): number {
  return set.pieceModuli.get(piece) ?? set.orientationCount;
}

export function createSetIdentity(sets: readonly PieceSet[]): Transformation {
  return createIdentity(sets.flatMap((set) => Array<number>(set.size).fill(set.orientationCount)));
}

/** Concatenates the sets' vectors. By default, pieces ascend from `firstPiece` and orientations are 0. */
export function joinPattern(
  sets: readonly PieceSet[],
  vectors: SetVectors,
  firstPiece: number = 0,
): Pattern {
  return {
    pieces: sets.flatMap(
      (set) =>
        vectors.get(set)?.pieces ??
        Array.from({ length: set.size }, (_, index) => firstPiece + index),
    ),
    orientations: sets.flatMap(
      (set) => vectors.get(set)?.orientations ?? Array<number>(set.size).fill(0),
    ),
  };
}

/** Concatenates the sets' vectors into a move, which leaves an omitted set unchanged. */
export function joinTransformation(sets: readonly PieceSet[], vectors: SetVectors): Transformation {
  const { pieces, orientations } = joinPattern(sets, vectors);
  const sources = sets.flatMap(({ offset, size }) =>
    pieces.slice(offset, offset + size).map((source) => offset + source),
  );
  return { ...createSetIdentity(sets), sources, twists: orientations };
}

// The definitions that are JSON values: a cubing.js KPuzzle, and a list of named permutations.
import { formatValue } from "@breadthwise/core-search";
import { badField, checkList, checkString, type Fields } from "@breadthwise/puzzle-kit";
import {
  addMove,
  addSet,
  checkOrientations,
  checkPermutation,
  checkVector,
  type Definition,
  findSet,
  isRotationName,
  joinPattern,
  joinTransformation,
  type MoveDefinition,
  type PieceSet,
  setPieceModuli,
} from "./_definition.ts";
import type { Pattern } from "./_transformation.ts";

/** The top-level fields of a KPuzzle definition. */
export const KPUZZLE_FIELDS: readonly string[] =
  "name orbits defaultPattern moves derivedMoves $schema".split(" ");

/** Validates an object. With `names`, it may have no other field. */
function checkObject(value: unknown, location: string, names?: readonly string[]): Fields {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw badField(location, `expected an object, received ${formatValue(value)}`);
  const unknownName = names && Object.keys(value).find((name) => !names.includes(name));
  if (unknownName === undefined) return value as Fields;
  const cause = `the field ${formatValue(unknownName)} is unsupported`;
  throw badField(location, `${cause}; expected ${names!.join(", ")}`);
}

/** Reads an object with an entry for each set that it names. */
function readSetVectors(
  value: unknown,
  sets: readonly PieceSet[],
  location: string,
  readEntry: (entry: unknown, set: PieceSet, location: string) => Partial<Pattern>,
): Map<PieceSet, Partial<Pattern>> {
  return new Map(
    Object.entries(checkObject(value, location)).map(([name, entry]) => {
      const set = findSet(sets, name, location);
      return [set, readEntry(entry, set, `${location}.${name}`)];
    }),
  );
}

/**
 * Reads a state in the form of a KPattern, or the pieces alone if there is one set. With
 * `definesModuli`, `orientationMod` is stored in the sets; otherwise it must agree with them.
 */
export function readPattern(
  value: unknown,
  sets: readonly PieceSet[],
  location: string,
  definesModuli: boolean = false,
): Pattern {
  const state =
    Array.isArray(value) && sets.length === 1 ? { [sets[0].name]: { pieces: value } } : value;
  const vectors = readSetVectors(state, sets, location, (entry, set, path) => {
    const fields = checkObject(entry, path, ["pieces", "orientation", "orientationMod"]);
    const pieces = checkVector(fields.pieces, set, `${path}.pieces`);
    if (fields.orientationMod !== undefined) {
      const modulusPath = `${path}.orientationMod`;
      const moduli = checkVector(fields.orientationMod, set, modulusPath).map(
        (modulus) => modulus || set.orientationCount,
      );
      const defaults = pieces.map((piece) => [piece, set.orientationCount] as const);
      const copy = { ...set, pieceModuli: new Map([...defaults, ...set.pieceModuli]) };
      setPieceModuli(definesModuli ? set : copy, pieces, moduli, modulusPath);
    }
    if (fields.orientation === undefined) return { pieces };
    return {
      pieces,
      orientations: checkOrientations(fields.orientation, set, `${path}.orientation`),
    };
  });
  const missingSet = sets.find((set) => !vectors.has(set));
  if (missingSet) throw badField(location, `the set ${formatValue(missingSet.name)} is missing`);
  return joinPattern(sets, vectors);
}

function readMoveEntry(entry: unknown, set: PieceSet, path: string): Pattern {
  const fields = checkObject(entry, path, ["permutation", "orientationDelta"]);
  return {
    pieces: checkPermutation(fields.permutation, set, `${path}.permutation`),
    orientations: checkOrientations(fields.orientationDelta, set, `${path}.orientationDelta`),
  };
}

export function readKPuzzle(value: unknown): Definition {
  const fields = checkObject(value, "definition", KPUZZLE_FIELDS);
  const sets: PieceSet[] = [];
  checkList(fields.orbits, "orbits", { min: 1 }).forEach((orbit, index) => {
    const location = `orbits[${index}]`;
    const {
      orbitName,
      numPieces: size,
      numOrientations: orientationCount,
    } = checkObject(orbit, location, ["orbitName", "numPieces", "numOrientations"]);
    const name = checkString(orbitName, `${location}.orbitName`);
    addSet(sets, { name, size, orientationCount }, location);
  });
  const solved = readPattern(fields.defaultPattern, sets, "defaultPattern", true);
  const moves = new Map<string, MoveDefinition>();
  for (const [name, move] of Object.entries(checkObject(fields.moves, "the definition's moves"))) {
    const location = `moves.${name}`;
    const effect = joinTransformation(sets, readSetVectors(move, sets, location, readMoveEntry));
    addMove(moves, name, { effect, isAuxiliary: isRotationName(name), location });
  }
  for (const [name, text] of Object.entries(
    checkObject(fields.derivedMoves ?? {}, "derivedMoves"),
  )) {
    const location = `derivedMoves.${name}`;
    addMove(moves, name, { effect: checkString(text, location), isAuxiliary: true, location });
  }
  return { sets, solved, moves };
}

/** Reads named permutations of one set, which is called `PIECES`. */
export function readPermutationList(list: readonly unknown[]): Definition {
  const sets: PieceSet[] = [];
  const moves = new Map<string, MoveDefinition>();
  for (const [index, entry] of checkList(list, "definition", { min: 1 }).entries()) {
    const location = `definition[${index}]`;
    const { name, permutation } = checkObject(entry, location, ["name", "permutation"]);
    const path = `${location}.permutation`;
    const size = checkList(permutation, path).length;
    if (index === 0) addSet(sets, { name: "PIECES", size, orientationCount: 1 }, path);
    const pieces = checkPermutation(permutation, sets[0], path);
    const effect = joinTransformation(sets, new Map([[sets[0], { pieces }]]));
    addMove(moves, checkString(name, `${location}.name`), { effect, isAuxiliary: false, location });
  }
  return { sets, solved: joinPattern(sets, new Map()), moves };
}

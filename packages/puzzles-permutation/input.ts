import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkList,
  checkString,
  type Fields,
  type Schema,
} from "@breadthwise/puzzle-kit";
import { KPUZZLE_FIELDS } from "./_read_json.ts";

/** The piece and the orientation at each position of one set. */
export interface SetState {
  pieces: number[];
  orientation: number[];
}

/** A state, by set name: the form of a cubing.js KPattern. Pieces are numbered as in the definition. */
export type PermutationState = Record<string, SetState>;

/** A state as input. Orientations are 0 by default, and a puzzle with one set may give its pieces alone. */
export type StateInput =
  | Readonly<
      Record<
        string,
        {
          pieces: readonly number[];
          orientation?: readonly number[];
          orientationMod?: readonly number[];
        }
      >
    >
  | readonly number[];

/** A move that brings the piece at index `permutation[i]` to index `i`. */
export interface NamedPermutation {
  name: string;
  permutation: readonly number[];
}

/** A puzzle definition in the JSON format of cubing.js. */
export interface KPuzzleDefinition {
  name?: string;
  orbits: readonly { orbitName: string; numPieces: number; numOrientations: number }[];
  defaultPattern: StateInput;
  moves: Record<
    string,
    Record<string, { permutation: readonly number[]; orientationDelta: readonly number[] }>
  >;
  derivedMoves?: Record<string, string>;
}

/** A permutation puzzle, its allowed moves and a position. */
export interface PermutationInput {
  /** The text of a `.tws` file, a KPuzzle definition, or a list of named permutations. */
  definition: string | KPuzzleDefinition | readonly NamedPermutation[];
  /** A move sequence, such as `"R U2 F'"`, that is applied to `start`. */
  scramble?: string;
  /** The position before `scramble`; `goal` by default. */
  start?: StateInput;
  /** The position to reach; the definition's solved state by default. */
  goal?: StateInput;
  /** The generators, such as `["U", "R2"]`; by default all moves but rotations and aliases. */
  moves?: readonly string[];
  /** Counts only a generator and its inverse as one move, not every power. */
  quarterTurns?: boolean;
}

const splitNames = (text: string) => text.split(/[\s,]+/).filter(Boolean);

export const schema: Schema = {
  definition: {
    about:
      "a .tws file or a KPuzzle, by --input or --definition-file; or a list of named permutations",
    isRequired: true,
  },
  scramble: { about: `the moves that give the position, such as "R U2 F'"`, read: String },
  start: { about: "the position before the scramble (default: the goal)" },
  goal: { about: "the position to reach (default: the definition's solved state)" },
  moves: { about: "use only these moves, such as U,R,F2", read: splitNames, isList: true },
  "quarter-turns": {
    about: "count only a move and its inverse as one move, not every power",
    isSwitch: true,
  },
};

/** Moves the fields of a top-level KPuzzle into `definition`, so that its `moves` are apart from `--moves`. */
export function nestKPuzzle(input: Fields): Fields {
  if (!("orbits" in input) || "definition" in input) return input;
  const { definition = [], options = [] } = Object.groupBy(Object.entries(input), ([name]) =>
    KPUZZLE_FIELDS.includes(name) ? "definition" : "options",
  );
  return { definition: Object.fromEntries(definition), ...Object.fromEntries(options) };
}

/** Validates the fields of `input`. The definition and the states are validated as they are compiled. */
export function checkInputFields(input: unknown): PermutationInput {
  const { "quarter-turns": flag, ...fields }: Fields = checkFields(input, {
    ...schema,
    quarterTurns: schema["quarter-turns"],
  });
  if (flag !== undefined && "quarterTurns" in fields)
    throw badField("quarterTurns", "it is given twice");
  const { definition, scramble, start, goal, moves, quarterTurns = flag } = fields;
  if (quarterTurns !== undefined && typeof quarterTurns !== "boolean")
    throw badField("quarterTurns", `expected true or false, received ${formatValue(quarterTurns)}`);
  if (scramble !== undefined) checkString(scramble, "scramble");
  const moveNames =
    moves === undefined
      ? undefined
      : checkList(typeof moves === "string" ? splitNames(moves) : moves, "moves", { min: 1 }).map(
          (name) => checkString(name, "moves"),
        );
  const entries = Object.entries({
    definition,
    scramble,
    start,
    goal,
    moves: moveNames,
    quarterTurns,
  });
  return Object.fromEntries(
    entries.filter(([, value]) => value !== undefined),
  ) as unknown as PermutationInput;
}

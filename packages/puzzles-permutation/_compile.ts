import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";
import type { Definition, PieceSet } from "./_definition.ts";
import { listMoves } from "./_list_moves.ts";
import { Model } from "./_model.ts";
import { Notation, splitTokens } from "./_notation.ts";
import { readKPuzzle, readPattern, readPermutationList } from "./_read_json.ts";
import { readTws } from "./_read_tws.ts";
import { applyTransformation, type Pattern } from "./_transformation.ts";
import { checkInputFields, type PermutationInput } from "./input.ts";

/** Validated input. */
export interface CompiledInput {
  readonly input: PermutationInput;
  /** The model whose reference state is the goal. */
  readonly model: Model;
  readonly start: Pattern;
  /** The number of the model's moves that are known to give `start`; `Infinity` if none are. */
  readonly maxDistance: number;
}

/** The most recent model. Scrambles of one puzzle share its tables. */
let cachedModel: { key: string; model: Model } | undefined;

function readDefinition(definition: unknown): Definition {
  if (typeof definition === "string") return readTws(definition);
  return Array.isArray(definition) ? readPermutationList(definition) : readKPuzzle(definition);
}

function loadModel({
  definition: source,
  goal,
  moves,
  quarterTurns = false,
}: PermutationInput): Model {
  const key = JSON.stringify([source, goal, moves, quarterTurns], (_, value: unknown) =>
    typeof value === "bigint" ? `${value}n` : value,
  );
  if (cachedModel?.key === key) return cachedModel.model;
  const definition = readDefinition(source);
  const reference =
    goal === undefined ? definition.solved : readPattern(goal, definition.sets, "goal");
  const model = new Model(definition, listMoves(definition, moves, quarterTurns), reference);
  cachedModel = { key, model };
  return model;
}

function checkSamePieces(start: Pattern, goal: Pattern, sets: readonly PieceSet[]): void {
  for (const { name, offset, size } of sets) {
    const [received, expected] = [start, goal].map(({ pieces }) =>
      pieces.slice(offset, offset + size).sort((left, right) => left - right),
    );
    if (received.join() === expected.join()) continue;
    const cause = `the set ${formatValue(name)} must have the goal's pieces, ${formatValue(expected)}`;
    throw badField("start", cause);
  }
}

/** Validates `rawInput` in full, without building any table. */
export function compileInput(rawInput: unknown): CompiledInput {
  const input = checkInputFields(rawInput);
  const model = loadModel(input);
  const { definition, reference, space } = model;
  const { scramble = "" } = input;
  const origin =
    input.start === undefined ? reference : readPattern(input.start, definition.sets, "start");
  checkSamePieces(origin, reference, definition.sets);
  const start = applyTransformation(
    origin,
    new Notation(definition).evaluate(scramble, "scramble"),
  );
  const tokens = splitTokens(scramble);
  const isScrambledByMoves =
    origin === reference && tokens.every((token) => space.moves.some(({ name }) => name === token));
  return { input, model, start, maxDistance: isScrambledByMoves ? tokens.length : Infinity };
}

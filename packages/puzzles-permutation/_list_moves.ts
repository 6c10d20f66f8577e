import { badField } from "@breadthwise/puzzle-kit";
import type { Definition } from "./_definition.ts";
import { type MovePower, Notation } from "./_notation.ts";
import { compose, invert, isIdentity, type Transformation } from "./_transformation.ts";

const MAX_MOVE_COUNT = 4096;
/** The limit on moves × positions. */
const MAX_MOVE_ENTRIES = 2 ** 22;

export interface Move extends Transformation {
  readonly name: string;
}

/** Formats a power such that the notation parses it back, even if `U2` is also a defined name. */
function formatPower({ name, exponent }: MovePower, notation: Notation): string {
  const suffix = `${Math.abs(exponent) === 1 ? "" : Math.abs(exponent)}${exponent < 0 ? "'" : ""}`;
  const isAmbiguous = notation.parsePower(name + suffix, "moves").name !== name;
  return isAmbiguous ? `(${name})${suffix}` : name + suffix;
}

/** Yields the exponents 1, -1, 2, -2, … of `base` with their powers, up to half its order. */
function* listPowers(base: Transformation): Generator<[number, Transformation]> {
  for (let exponent = 1, power = base; !isIdentity(power); exponent++) {
    yield [exponent, power];
    if (isIdentity(compose(power, power))) return;
    yield [-exponent, invert(power)];
    const next = compose(power, base);
    if (isIdentity(compose(next, power))) return;
    power = next;
  }
}

/**
 * Lists the distinct moves of a search: the powers of each generator or, with `quarterTurns`, each
 * generator and its inverse. Either list is closed under inversion, so the problem is reversible.
 */
export function listMoves(
  definition: Definition,
  generatorNames: readonly string[] | undefined,
  quarterTurns: boolean,
): Move[] {
  const notation = new Notation(definition);
  const generators =
    generatorNames?.map((token) => notation.parsePower(token, "moves")) ??
    [...definition.moves].flatMap(([name, move]) =>
      move.isAuxiliary ? [] : [{ name, exponent: 1 }],
    );
  if (generators.length === 0)
    throw badField("the definition", "it has no moves other than rotations and aliases");
  const maxCount = Math.min(
    MAX_MOVE_COUNT,
    Math.floor(MAX_MOVE_ENTRIES / definition.solved.pieces.length),
  );
  const moves = new Map<string, Move & { isGenerator: boolean }>();
  for (const generator of generators) {
    const powers = listPowers(notation.evaluatePower(generator));
    for (const [exponent, power] of quarterTurns ? powers.take(2) : powers) {
      const key = `${power.sources.join()} ${power.twists.join()}`;
      const isGenerator = exponent === 1;
      // Of equal moves, the first generator gives the name.
      if (moves.has(key) && (!isGenerator || moves.get(key)!.isGenerator)) continue;
      const name = formatPower({ ...generator, exponent: generator.exponent * exponent }, notation);
      moves.set(key, { ...power, name, isGenerator });
      if (moves.size <= maxCount) continue;
      const cause = `the moves and their powers exceed the limit of ${maxCount}`;
      throw badField("the definition", `${cause}; use --quarter-turns or --moves`);
    }
  }
  return [...moves.values()];
}

// The ksolve text format, with twsearch's extensions.
import { formatValue } from "@breadthwise/core-search";
import { badField } from "@breadthwise/puzzle-kit";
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
import type { Pattern, Transformation } from "./_transformation.ts";

interface Line {
  readonly tokens: readonly string[];
  readonly location: string;
}

/** By set, its line of pieces and its optional line of orientations. */
type Block = Map<PieceSet, Line[]>;

const DIRECTIVES =
  "Name Set Solved StartState Move MoveTransformation MoveAlias MoveSequence".split(" ");
const WILDCARD = "?";

function splitLines(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      tokens: line.replace(/(?:^|\s)#.*/, "").match(/\S+/g) ?? [],
      location: `the definition, line ${index + 1}`,
    }))
    .filter(({ tokens }) => tokens.length > 0);
}

const parseToken = (token: string) => (/^\d+$/.test(token) ? Number(token) : token);

/** Throws unless `line` has as many tokens as `usage`. */
function checkUsage({ tokens, location }: Line, usage: string): void {
  if (tokens.length === usage.split(" ").length) return;
  throw badField(location, `expected "${usage}", received ${formatValue(tokens.join(" "))}`);
}

/** Consumes the lines after `header`, up to its `End`. */
function readBlock(header: Line, lines: IteratorObject<Line>, sets: readonly PieceSet[]): Block {
  const block: Block = new Map();
  const headerText = formatValue(header.tokens.join(" "));
  let setLine: Line | undefined;
  let vectorLines: Line[] = [];
  for (const line of lines) {
    const { tokens, location } = line;
    const isSetName = tokens.length === 1 && sets.some(({ name }) => name === tokens[0]);
    if (/^[\d?-]/.test(tokens[0])) {
      if (!setLine || vectorLines.push(line) > 2)
        throw badField(location, "expected a set name or End, received numbers");
      continue;
    }
    if (setLine && vectorLines.length === 0)
      throw badField(setLine.location, `the set ${formatValue(setLine.tokens[0])} has no pieces`);
    if (tokens[0] === "End") {
      checkUsage(line, "End");
      return block;
    }
    if (!isSetName && DIRECTIVES.includes(tokens[0]))
      throw badField(location, `the End of ${headerText} is missing before ${tokens[0]}`);
    const set = findSet(sets, tokens.join(" "), location);
    if (block.has(set))
      throw badField(location, `the set ${formatValue(set.name)} appears twice in ${headerText}`);
    setLine = line;
    block.set(set, (vectorLines = []));
  }
  throw badField(header.location, `${headerText} has no End`);
}

function readSolved(block: Block, sets: readonly PieceSet[], min: number): Pattern {
  const vectors = new Map<PieceSet, Partial<Pattern>>();
  for (const [set, [pieceLine, orientationLine]] of block) {
    const pieces = checkVector(pieceLine.tokens.map(parseToken), set, pieceLine.location, { min });
    vectors.set(set, { pieces });
    if (!orientationLine) continue;
    const { tokens, location } = orientationLine;
    const values = tokens.map((token) => (token === WILDCARD ? 0 : parseToken(token)));
    vectors.set(set, { pieces, orientations: checkOrientations(values, set, location) });
    const moduli = tokens.map((token) => (token === WILDCARD ? 1 : set.orientationCount));
    setPieceModuli(set, pieces, moduli, location);
  }
  return joinPattern(sets, vectors, min);
}

/**
 * `Move` counts from 1 and indexes twists by source position. `MoveTransformation` counts from 0
 * and indexes them by target position.
 */
function readMove(block: Block, sets: readonly PieceSet[], isKsolve: boolean): Transformation {
  const vectors = new Map<PieceSet, Partial<Pattern>>();
  for (const [set, [{ tokens, location }, twistLine]] of block) {
    const pieces = checkPermutation(tokens.map(parseToken), set, location, isKsolve ? 1 : 0);
    const twists =
      twistLine && checkOrientations(twistLine.tokens.map(parseToken), set, twistLine.location);
    const orientations = twists && isKsolve ? pieces.map((source) => twists[source]) : twists;
    vectors.set(set, { pieces, orientations });
  }
  return joinTransformation(sets, vectors);
}

/** Parses a `.tws` or ksolve definition. Each error names its line. */
export function readTws(text: string): Definition {
  const sets: PieceSet[] = [];
  const moves = new Map<string, MoveDefinition>();
  let solved: Pattern | undefined;
  // An array iterator has no `return`, so `readBlock` can continue the same iteration.
  const lines = splitLines(text).values();
  for (const line of lines) {
    const { tokens, location } = line;
    const [directive, name, ...operands] = tokens;
    if (!DIRECTIVES.includes(directive)) {
      const advice = directive.startsWith("Scramble")
        ? "give the position as --scramble or start"
        : `expected one of ${DIRECTIVES.join(", ")}`;
      throw badField(location, `the directive ${formatValue(directive)} is unsupported; ${advice}`);
    }
    const isMove = directive.startsWith("Move");
    if (isMove !== (solved !== undefined))
      throw badField(location, `${directive} must come ${isMove ? "after" : "before"} Solved`);
    if (directive === "Set") {
      checkUsage(line, "Set NAME PIECES ORIENTATIONS");
      const [size, orientationCount] = operands.map(parseToken);
      addSet(sets, { name, size, orientationCount }, location);
    } else if (directive === "Solved" || directive === "StartState") {
      checkUsage(line, directive);
      if (sets.length === 0) throw badField(location, `${directive} must come after a Set`);
      solved = readSolved(readBlock(line, lines, sets), sets, directive === "Solved" ? 1 : 0);
    } else if (directive === "Move" || directive === "MoveTransformation") {
      checkUsage(line, `${directive} NAME`);
      const effect = readMove(readBlock(line, lines, sets), sets, directive === "Move");
      addMove(moves, name, { effect, isAuxiliary: isRotationName(name), location });
    } else if (isMove) {
      const isAlias = directive === "MoveAlias";
      if (isAlias || operands.length === 0) checkUsage(line, `${directive} NAME MOVE`);
      const isAuxiliary = isAlias || isRotationName(name);
      addMove(moves, name, { effect: operands.join(" "), isAuxiliary, location });
    }
  }
  if (!solved) throw badField("the definition", "it has no Solved block");
  return { sets, solved, moves };
}

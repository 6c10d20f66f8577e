import type { WordPacking } from "@breadthwise/core-search";
import type { Orbit, Symbols } from "./_orbit.ts";
import type { Transformation } from "./_transformation.ts";

/** The bits of a key that hold the symbol of one position. No field spans two words. */
interface BitField {
  readonly orbit: Orbit;
  readonly position: number;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

/** Writes the symbols of some positions from the key at `keys[from]`. */
export type SymbolReader = (keys: Int32Array, from: number, symbols: Symbols) => void;

export interface BitFieldPacking extends WordPacking<Symbols> {
  createReader(orbits: readonly Orbit[]): SymbolReader;
}

/** Allocates each position's field in the first word that has room. */
function allocateFields(orbits: readonly Orbit[]): BitField[] {
  const usedBits: number[] = [];
  return orbits.flatMap((orbit) => {
    const width = 32 - Math.clz32(orbit.symbolCount - 1);
    return orbit.positions.map((position) => {
      let word = usedBits.findIndex((count) => count + width <= 32);
      if (word < 0) word = usedBits.push(0) - 1;
      const shift = usedBits[word];
      usedBits[word] += width;
      return { orbit, position, word, shift, mask: 2 ** width - 1 };
    });
  });
}

function createFieldReader(fields: readonly BitField[]): SymbolReader {
  const table = Int32Array.from(
    fields.flatMap(({ position, word, shift, mask }) => [position, word, shift, mask]),
  );
  return (keys, from, symbols) => {
    for (let index = 0; index < table.length; index += 4)
      symbols[table[index]] =
        (keys[from + table[index + 1]] >> table[index + 2]) & table[index + 3];
  };
}

/**
 * Compiles what `move` writes to the fields of one word, in two lists that each start with their length.
 * Untwisted fields that share a source word and a bit rotation are copied together: (word, rotation,
 * mask). A twisted field is looked up: (word, shift, mask, offset in the twist table, target shift).
 */
function compileWord(
  move: Transformation,
  targets: readonly BitField[],
  fieldsByPosition: ReadonlyMap<number, BitField>,
  twistStarts: ReadonlyMap<Orbit, number>,
): number[] {
  const copies = new Map<number, number[]>();
  const lookups = [];
  for (const { orbit, position, shift, mask } of targets) {
    const source = fieldsByPosition.get(move.sources[position])!;
    const twistOffset = orbit.getTwistOffset(move, position);
    const rotation = (source.shift - shift) & 31;
    if (twistOffset > 0)
      lookups.push(source.word, source.shift, mask, twistStarts.get(orbit)! + twistOffset, shift);
    else
      copies.getOrInsert(32 * source.word + rotation, [source.word, rotation, 0])[2] |=
        mask << shift;
  }
  return [3 * copies.size, ...[...copies.values()].flat(), lookups.length, ...lookups];
}

/** Packs the symbols of `orbits` into bit fields. */
export function createWordPacking(
  orbits: readonly Orbit[],
  moves: readonly Transformation[],
  constantSymbols: Symbols,
): BitFieldPacking {
  const fields = allocateFields(orbits);
  const wordFields = Object.values(Object.groupBy(fields, ({ word }) => word)) as BitField[][];
  const words = wordFields.length;
  const readSymbols = createFieldReader(fields);

  const twistTables = orbits.map((orbit) => orbit.createTwistTable());
  const twistTable = Int32Array.from(twistTables.flatMap((table) => [...table]));
  const twistStarts = new Map<Orbit, number>();
  twistTables.reduce((start, { length }, index) => {
    twistStarts.set(orbits[index], start);
    return start + length;
  }, 0);

  const fieldsByPosition = new Map(fields.map((field) => [field.position, field]));
  const program = Int32Array.from(
    moves.flatMap((move) =>
      wordFields.flatMap((targets) => compileWord(move, targets, fieldsByPosition, twistStarts)),
    ),
  );

  return {
    words,
    createReader: (selected) =>
      createFieldReader(fields.filter(({ orbit }) => selected.includes(orbit))),
    encode(symbols) {
      const key = new Int32Array(words);
      for (const { position, word, shift } of fields) key[word] |= symbols[position] << shift;
      return key;
    },
    decode(keys, from) {
      const symbols = constantSymbols.slice();
      readSymbols(keys, from, symbols);
      return symbols;
    },
    children(keys, from, out, at) {
      for (let index = 0; index < program.length;) {
        let bits = 0;
        for (const end = index + 1 + program[index++]; index < end; index += 3) {
          const word = keys[from + program[index]];
          const rotation = program[index + 1];
          bits |= ((word >>> rotation) | (word << (32 - rotation))) & program[index + 2];
        }
        for (const end = index + 1 + program[index++]; index < end; index += 5) {
          const symbol = (keys[from + program[index]] >> program[index + 1]) & program[index + 2];
          bits |= twistTable[program[index + 3] + symbol] << program[index + 4];
        }
        out[at++] = bits;
      }
      return at;
    },
  };
}

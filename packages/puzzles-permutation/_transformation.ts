/** The piece and the orientation at each position. Positions are numbered across all sets. */
export interface Pattern {
  readonly pieces: readonly number[];
  readonly orientations: readonly number[];
}

/** Position `i` receives the piece from `sources[i]`, and `twists[i]` is added to its orientation. */
export interface Transformation {
  readonly sources: readonly number[];
  readonly twists: readonly number[];
  /** The orientation count of each position. */
  readonly moduli: readonly number[];
}

export function createIdentity(moduli: readonly number[]): Transformation {
  return { sources: moduli.map((_, position) => position), twists: moduli.map(() => 0), moduli };
}

export function changesPosition({ sources, twists }: Transformation, position: number): boolean {
  return sources[position] !== position || twists[position] !== 0;
}

export function isIdentity(transformation: Transformation): boolean {
  return transformation.sources.every((_, position) => !changesPosition(transformation, position));
}

export function applyTransformation(
  { pieces, orientations }: Pattern,
  { sources, twists, moduli }: Transformation,
): Pattern {
  return {
    pieces: sources.map((source) => pieces[source]),
    orientations: sources.map(
      (source, position) => (orientations[source] + twists[position]) % moduli[position],
    ),
  };
}

/** Returns the transformation that applies `first`, then `second`. */
export function compose(first: Transformation, second: Transformation): Transformation {
  const pattern = { pieces: first.sources, orientations: first.twists };
  const { pieces, orientations } = applyTransformation(pattern, second);
  return { sources: pieces, twists: orientations, moduli: first.moduli };
}

export function invert({ sources, twists, moduli }: Transformation): Transformation {
  const inverse = { sources: [...sources], twists: [...twists], moduli };
  sources.forEach((source, position) => {
    inverse.sources[source] = position;
    inverse.twists[source] = (moduli[position] - twists[position]) % moduli[position];
  });
  return inverse;
}

/** Raises `base` to an integer power, by repeated squaring. */
export function raiseToPower(base: Transformation, exponent: number): Transformation {
  if (exponent < 0) return raiseToPower(invert(base), -exponent);
  if (exponent <= 1) return exponent === 1 ? base : createIdentity(base.moduli);
  const power = raiseToPower(compose(base, base), Math.floor(exponent / 2));
  return exponent % 2 === 0 ? power : compose(power, base);
}

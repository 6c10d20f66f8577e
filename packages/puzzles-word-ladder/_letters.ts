/** A UTF-16 code unit below this value is a complete code point that NFC does not change. */
export const FIRST_COMBINING_MARK = 0x300;

/**
 * Tests whether the code units before `end` are in NFC and one code point each. Much faster than
 * `normalize`, but may return false negatives.
 */
export function isTriviallyNormalized(word: string, end: number = word.length): boolean {
  let codeUnitBits = 0;
  for (let offset = 0; offset < end; offset++) codeUnitBits |= word.charCodeAt(offset);
  return codeUnitBits < FIRST_COMBINING_MARK;
}

/** Returns the number of UTF-16 code units of the code point `letter`. */
export function getCodeUnitCount(letter: number): number {
  return letter > 0xffff ? 2 : 1;
}

/** The number of code points. */
export function countLetters(word: string): number {
  let count = 0;
  for (let offset = 0; offset < word.length; offset += getCodeUnitCount(word.codePointAt(offset)!))
    count++;
  return count;
}

/**
 * Returns the index of the only letter at which the equal-length words `from` and `to` differ, or
 * -1.
 */
export function findChangedIndex(from: string, to: string): number {
  let changedIndex = -1;
  for (let letterIndex = 0, fromOffset = 0, toOffset = 0; fromOffset < from.length; letterIndex++) {
    const before = from.codePointAt(fromOffset)!;
    const after = to.codePointAt(toOffset)!;
    if (before !== after) {
      if (changedIndex >= 0) return -1;
      changedIndex = letterIndex;
    }
    fromOffset += getCodeUnitCount(before);
    toOffset += getCodeUnitCount(after);
  }
  return changedIndex;
}

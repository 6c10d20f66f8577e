import type { DensePacking, KeyBuffer, Packing, WordPacking } from "@breadthwise/core-search";
import { WheelCodec } from "./_wheel_codec.ts";
import type { LockInput } from "./input.ts";

/** Writes the value of `word` after each possible turn, in wheel order, up before down. */
function writeTurns(
  word: number,
  wheelCount: number,
  base: number,
  out: KeyBuffer,
  at: number,
): number {
  for (let wheel = 0, weight = 1, remaining = word; wheel < wheelCount; wheel++, weight *= base) {
    const quotient = (remaining / base) | 0;
    const symbolIndex = remaining - quotient * base;
    out[at++] = word + (symbolIndex === base - 1 ? -symbolIndex : 1) * weight;
    out[at++] = word + (symbolIndex === 0 ? base - 1 : -1) * weight;
    remaining = quotient;
  }
  return at;
}

function createDensePacking(codec: WheelCodec, deadends: readonly string[]): DensePacking<string> {
  const { wheelCount } = codec;
  const base = codec.symbols.length;
  const size = base ** wheelCount;
  const word = new Int32Array(1);
  const deadendBitmap = new Int32Array(deadends.length > 0 ? Math.ceil(size / 32) : 0);
  for (const code of deadends) {
    const key = codec.encode(code, "deadends", word)[0];
    deadendBitmap[key >> 5] |= 1 << key;
  }
  const childWords = new Int32Array(2 * wheelCount);
  return {
    size,
    encode: (code) => codec.encode(code, "the code", word)[0],
    decode: (key) => codec.decode([key], 0),
    children(key, out, at) {
      if (deadendBitmap.length === 0) return writeTurns(key, wheelCount, base, out, at);
      if ((deadendBitmap[key >> 5] >> key) & 1) return at;
      writeTurns(key, wheelCount, base, childWords, 0);
      for (let index = 0; index < childWords.length; index++) {
        const child = childWords[index];
        out[at] = child;
        at += (~deadendBitmap[child >> 5] >> child) & 1;
      }
      return at;
    },
  };
}

function createWordPacking(codec: WheelCodec, deadends: readonly string[]): WordPacking<string> {
  const { wheelCount, wordCount, wheelsPerWord } = codec;
  const codeWords = new Int32Array(wordCount);
  const childWords = new Int32Array(2 * wheelsPerWord);
  /**
   * A hash prefilter: only codes whose hash matches a dead end's are decoded for the set lookup.
   */
  const hashWords = (keys: Int32Array) =>
    keys.reduce((hash, word) => (Math.imul(hash, 31) + word) | 0, 0);
  const deadendHashes = new Set(
    deadends.map((deadend) => hashWords(codec.encode(deadend, "deadends", codeWords))),
  );
  const deadendSet = new Set(deadends);
  const isDeadend = () =>
    deadendSet.size > 0 &&
    deadendHashes.has(hashWords(codeWords)) &&
    deadendSet.has(codec.decode(codeWords, 0));
  return {
    words: wordCount,
    encode: (text) => codec.encode(text, "the code", new Int32Array(wordCount)),
    decode: (keys, from) => codec.decode(keys, from),
    children(keys, from, out, at) {
      for (let word = 0; word < wordCount; word++) codeWords[word] = keys[from + word];
      if (isDeadend()) return at;
      for (let word = 0; word < wordCount; word++) {
        const end = writeTurns(
          codeWords[word],
          Math.min(wheelsPerWord, wheelCount - word * wheelsPerWord),
          codec.symbols.length,
          childWords,
          0,
        );
        for (let index = 0; index < end; index++) {
          codeWords[word] = childWords[index];
          if (!isDeadend())
            for (let wordIndex = 0; wordIndex < wordCount; wordIndex++)
              out[at++] = codeWords[wordIndex];
        }
        codeWords[word] = keys[from + word];
      }
      return at;
    },
  };
}

/**
 * Creates the packing and validates every code in `input`. A dead end has no incoming or outgoing
 * moves.
 */
export function createPacking(input: Required<LockInput>): Packing<string> {
  const codec = new WheelCodec(input);
  const codeWords = new Int32Array(codec.wordCount);
  codec.encode(input.target, "target", codeWords);
  codec.encode(input.start, "start", codeWords);
  return (codec.wordCount === 1 ? createDensePacking : createWordPacking)(codec, input.deadends);
}

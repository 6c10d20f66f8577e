import { type DensePacking, formatValue } from "@breadthwise/core-search";
import { badField, checkString } from "@breadthwise/puzzle-kit";
import { END } from "./_hash_chains.ts";
import type { CheckedInput } from "./input.ts";

/**
 * Creates the packing. A key is a word id. An unlisted `beginWord` gets the next id, and has
 * outgoing moves only.
 */
export function createPacking({ beginWord, graph }: CheckedInput): DensePacking<string> {
  const { lexicon } = graph;
  const { words } = lexicon;
  const unlistedKey = words.length;
  const isListed = lexicon.find(beginWord) !== END;
  const firstMoves = isListed ? [] : graph.findNeighbours(beginWord);
  const isFirstMove = new Set(firstMoves);
  return {
    size: unlistedKey + (isListed ? 0 : 1),
    encode(value) {
      const word = checkString(value, "the word").normalize();
      const id = lexicon.find(word);
      if (id !== END) return id;
      if (word === beginWord) return unlistedKey;
      throw badField(
        "the word",
        `${formatValue(word)} is not a listed word with the length of beginWord`,
      );
    },
    decode: (key) => (key === unlistedKey ? beginWord : words[key]),
    children(key, out, at) {
      if (key !== unlistedKey) return graph.writeNeighbours(key, out, at);
      for (const id of firstMoves) out[at++] = id;
      return at;
    },
    parents(key, out, at) {
      if (key === unlistedKey) return at;
      if (!isListed && isFirstMove.has(key)) out[at++] = unlistedKey;
      return graph.writeNeighbours(key, out, at);
    },
  };
}

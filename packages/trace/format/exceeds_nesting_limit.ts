import { MAX_LINE_NESTING } from "./limits.ts";

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\[]{}',
  (character) => character.charCodeAt(0),
);

/** Returns whether the JSON in `line` nests deeper than `MAX_LINE_NESTING`, without parsing it. */
export function exceedsNestingLimit(line: string): boolean {
  if (line.length <= MAX_LINE_NESTING) return false;
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < line.length; index++) {
    const code = line.charCodeAt(index);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > MAX_LINE_NESTING)
      return true;
  }
  return false;
}

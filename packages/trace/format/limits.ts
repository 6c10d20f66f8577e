/** The highest format that can be read. */
export const MAX_FORMAT = 2;
/** The maximum length of a line, in bytes. */
export const MAX_LINE_BYTES: number = 64 * 2 ** 20;
/** The maximum nesting depth of a value. The engine has the same limit for a state. */
export const MAX_VALUE_NESTING = 504;
/** The maximum nesting depth of a line's JSON. An encoded Map uses three levels. */
export const MAX_LINE_NESTING = 1600;

/** A packed state: one dense key, or 32-bit words. */
export type Key = number | readonly number[];

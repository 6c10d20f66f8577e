/** The singular and plural names of what is counted. */
export type Unit = readonly [singular: string, plural: string];

/** Adds thousands separators to a number's integer part. `Intl` would add 15 ms to start-up. */
export function formatInteger(value: number | bigint): string {
  return String(value).replace(/\d+/, (digits) => {
    const headLength = digits.length % 3 || 3;
    return digits.slice(0, headLength) + digits.slice(headLength).replaceAll(/\d{3}/g, ",$&");
  });
}

/** Formats a sum of costs without its rounding noise: an integer exactly, or else 10 significant digits. */
export function formatDistance(distance: number): string {
  return formatInteger(Number.isInteger(distance) ? distance : Number(distance.toPrecision(10)));
}

/** Formats a count with its unit: "1 move", "1,200 moves". A string unit takes the suffix "s". */
export function formatCount(count: number | bigint, unit: string | Unit): string {
  const [singular, plural] = typeof unit === "string" ? [unit, `${unit}s`] : unit;
  return `${formatInteger(count)} ${Number(count) === 1 ? singular : plural}`;
}

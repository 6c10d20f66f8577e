const COMPACT_FORMAT = new Intl.NumberFormat("en", { notation: "compact" });

/** Formats `value` in compact notation: "1.2K", "3M". */
export function formatCompact(value: number): string {
  return COMPACT_FORMAT.format(value);
}

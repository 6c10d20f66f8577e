/** The fields of the URL fragment: an optional search to run, and a position in the trace. */
export type UrlState = Partial<
  Record<"puzzle" | "input" | "strategy" | "compare" | "at" | "move" | "state", string>
>;

/** Parses the current URL fragment. */
export function readUrlState(): UrlState {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function toUrlFragment(urlState: UrlState): string {
  const definedEntries = Object.entries(urlState).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(definedEntries)}`;
}

/** Merges `changes` into the URL fragment, without adding a history entry. */
export function updateUrlState(changes: UrlState): void {
  history.replaceState(null, "", toUrlFragment({ ...readUrlState(), ...changes }));
}

/** Replaces the URL fragment with `urlState`, adding a history entry. */
export function navigateTo(urlState: UrlState): void {
  history.pushState(null, "", toUrlFragment(urlState));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Parses a non-negative decimal integer. Returns undefined for any other `text`. */
export function parseInteger(text: string | undefined): number | undefined {
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : undefined;
}

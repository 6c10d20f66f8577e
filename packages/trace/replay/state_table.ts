import { parseValue, stringifyValue } from "../values/value_json.ts";

const STATES_PER_PAGE = 128;
const MAX_CACHED_PAGES = 256;

/**
 * An append-only list of states. Each full page is stored as one JSON string, which is a tenth of
 * the size of its objects and has no references for the garbage collector to trace.
 */
export class StateTable {
  readonly #pages: string[] = [];
  #currentPage: unknown[] = [];
  readonly #cache: { page: number; states: unknown[] }[] = [];

  push(state: unknown): void {
    if (this.#currentPage.push(state) < STATES_PER_PAGE) return;
    this.#pages.push(stringifyValue(this.#currentPage));
    this.#currentPage = [];
  }

  get(index: number): unknown {
    const page = Math.floor(index / STATES_PER_PAGE);
    if (page === this.#pages.length) return this.#currentPage[index % STATES_PER_PAGE];
    const slot = page % MAX_CACHED_PAGES;
    if (this.#cache[slot]?.page !== page)
      this.#cache[slot] = { page, states: parseValue(this.#pages[page]) as unknown[] };
    return this.#cache[slot].states[index % STATES_PER_PAGE];
  }
}

import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  type Fields,
  findSeparators,
  mapRows,
  MISSING_VALUE,
  readRows,
  readTable,
  type Row,
  splitColumns,
} from "@breadthwise/puzzle-kit";
import type { Stop } from "./types.ts";

/** As in "Route 1: 1 2 7". */
const LABEL = /^[^:"/,;|\t]{1,80}:(?!\S)/;
const ROUTE_COLUMN = /^(?:route|line|bus)(?:e?s|[ _]?(?:id|name|no\.?|number))?$/i;
const STOP_COLUMN = /^(?:stop|station)(?:s|[ _]?(?:\d+|id|name))?$/i;
const OTHER_COLUMN = /^(?:operator|agency|company|fare|colou?r|notes?|id|name)$/i;
/** Punctuation alone, an arrow, JSON, or digits with a separator. */
const NOT_A_STOP = /^[\p{P}\p{Sm}]+$|[-=]>|[→\p{Cc}]|^[[{]|^\d+(?:[\s,]+\d+)+$/u;

/** A number if it is written as one would be, so that `007` stays a name. Names are in NFC. */
function readStop(text: string): Stop {
  const name = text.trim();
  return /^(0|-?[1-9]\d{0,14})(\.00?)?$/.test(name) ? Number(name) : name.normalize();
}

/** Splits a row at `/` outside quotes. Between separated names, only ` / ` ends a route. */
function splitRoutes(row: Row, hasSeparator: boolean, rowCount: number): Row[] {
  if (!row.text.includes("/")) return [row];
  const hasNames = hasSeparator && /\p{L}/u.test(row.text.replaceAll(/(^|\/)[^:/]{1,80}:/g, ""));
  const slash = hasNames ? /"[^"]*"|(?<=\s)\/(?=\s)/g : /"[^"]*"|\bN\/A\b|\//gi;
  const texts = row.text.replace(slash, (match) => (match === "/" ? "\n" : match)).split("\n");
  if (texts.length > 1 && rowCount > 1 && (hasNames || !row.text.includes(" / ")))
    throw badField(
      "routes",
      '"/" may end a route or be in a name; use a newline, or quote the name',
    );
  return texts.filter((text) => text.trim()).map((text) => ({ line: row.line, text }));
}

/** Returns the index of the route column if `cells` is a header, and otherwise -1. */
function findRouteColumn(cells: readonly string[]): number {
  const isMetadata = (cell: string) => ROUTE_COLUMN.test(cell) || OTHER_COLUMN.test(cell);
  if (cells.filter(Boolean).length < 2 || !cells.some(isMetadata)) return -1;
  const column = cells.findIndex((cell) => ROUTE_COLUMN.test(cell));
  const unknownName = cells.find(
    (cell, index) => cell && index !== column && !STOP_COLUMN.test(cell),
  );
  if (unknownName === undefined) return column;
  throw badField(
    "routes",
    `expected a header of route and stop columns, received ${formatValue(unknownName)}`,
  );
}

/** Creates a parser of stops that rejects two spellings of one, such as `Zoo` and `zoo`. */
function createStopReader(): (cell: string) => Stop {
  const stopsByCell = new Map<string, Stop>();
  const spellings = new Map<string, Stop>();
  const parseStop = (cell: string) => {
    if (NOT_A_STOP.test(cell) || MISSING_VALUE.test(cell))
      throw badField(
        "routes",
        `${formatValue(cell)} is not a stop; list only stops, with one separator`,
      );
    const stop = readStop(cell);
    const key = String(stop)
      .normalize("NFKC")
      .toLowerCase()
      .replaceAll(/^\+?0*(?=\d+$)|\s/g, "");
    const spelling = spellings.getOrInsert(key, stop);
    if (spelling === stop) return stop;
    throw badField(
      "routes",
      `${formatValue(spelling)} and ${formatValue(stop)} may be one stop or two`,
    );
  };
  return (cell) => stopsByCell.getOrInsertComputed(cell, parseStop);
}

/** A route to each row, or to each route name under a `route,stop` header. */
export function readRoutes(text: string): Stop[][] {
  if (!/[^\d\s,;]|\b0\d/.test(text)) return readRows(text, "routes");
  if (/^\s*\[[\d\s,[\]]*$/.test(text)) return readRows(text.replaceAll("]", "/"), "routes");
  const [json] = /^[ \t]*(?:\{|\[\s*\[).*/m.exec(text) ?? [];
  if (json) throw badField("routes", `${formatValue(json)} is JSON, but text comes before it`);
  // A title is one cell of a separated table, which could link no two stops, or says "routes".
  const hasSeparator = /[^\s,;|][,;|\t] *[^\s,;|]/.test(text);
  const isData = (line: string) =>
    /[^\s,;|] *[,;|\t:/]+ *[^\s,;|]/.test(line.replaceAll(/\d[\d/:]+/g, "0")) ||
    (!hasSeparator && /\S\s+\S/.test(line) && !/\broutes\b/i.test(line));
  const lines = readTable(text, { isData });
  const [separator, otherSeparator] = findSeparators(lines);
  const rows = mapRows(lines, (row) => {
    if (otherSeparator && findSeparators([row]).includes(otherSeparator))
      throw badField(
        "routes",
        `both ${formatValue(separator)} and ${formatValue(otherSeparator)} separate cells; use one, and quote names that have the other`,
      );
    return splitRoutes(row, separator !== undefined, lines.length);
  }).flat();
  const hasLabels = rows.every((row) => LABEL.test(row.text));
  const table = mapRows(rows, ({ text: row }) => {
    const stops = row.replace(LABEL, "");
    if (stops !== row && !hasLabels && /\p{L}/u.test(stops))
      throw badField(
        "routes",
        "the colon may end a label or be in a name; label every route, or quote the name",
      );
    return splitColumns(stops, "routes", separator);
  });
  const [routeColumn = -1] = mapRows(rows.slice(0, 1), () => findRouteColumn(table[0]));
  const readCell = createStopReader();
  const routes = new Map<unknown, Stop[]>();
  const isOneStopPerRow =
    routeColumn >= 0 && table.every((cells) => cells.filter(Boolean).length <= 2);
  mapRows(rows, (_, index) => {
    if (routeColumn >= 0 && index === 0) return;
    const cells = table[index];
    const [name] = routeColumn < 0 ? [] : cells.splice(routeColumn, 1);
    if (routeColumn >= 0 && !name) throw badField("routes", "the route column is empty");
    const stops = routes.getOrInsert(isOneStopPerRow ? name : index, []);
    for (const cell of cells) if (cell !== "") stops.push(readCell(cell));
  });
  return [...routes.values()];
}

/** The source and the target, after the routes if those are typed too. */
export function readArguments(args: readonly string[]): Fields {
  if (args.length !== 2 && args.length !== 3) {
    const expected = "expected [ROUTES] SOURCE TARGET, each in quotes if it has spaces";
    throw badField("the arguments", `${expected}, received ${formatValue(args)}`);
  }
  const [source, target] = args.slice(-2).map(readStop);
  return args.length === 2 ? { source, target } : { routes: readRoutes(args[0]), source, target };
}

import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  type Fields,
  findSeparators,
  getRoundingError,
  mapRows,
  readInteger,
  readTable,
  type Scenario,
  splitColumns,
} from "@breadthwise/puzzle-kit";
import { checkSquare, type Grid, parseGrid, type Square } from "./_grid.ts";
import { createCheckedInput, createMaze, type MazeInput, schema } from "./input.ts";

const FIELD = "the scenarios";
const COLUMNS = "bucket, map, width, height, start x, start y, goal x, goal y and length";
const COLUMN_COUNT = 9;
const VERSION_LINE = /^[\s"]*version[\s",;]+([^\s",;]+)[\s",;]*$/i;
/** Published lengths have as few as six significant digits, and omit trailing zeros. */
const RELATIVE_TOLERANCE = 5e-6;

function readSquare(xText: string, yText: string, name: string, grid: Grid): Square {
  const [x, y] = [xText, yText].map((text) => readInteger(text, name));
  return checkSquare([y, x], `the ${name} at x ${x}, y ${y}`, grid);
}

function checkSize(widthText: string, heightText: string, { rowCount, columnCount }: Grid): void {
  const [width, height] = [readInteger(widthText, "width"), readInteger(heightText, "height")];
  if (width === columnCount && height === rowCount) return;
  throw badField(
    FIELD,
    `they are for a map of width ${width} and height ${height}, but the map has width ${columnCount} and height ${rowCount}`,
  );
}

function readLength(text: string): Pick<Scenario, "distance" | "tolerance"> {
  if (!/^\d+(?:\.\d+)?$/.test(text))
    throw badField("length", `expected a number such as 3.41421, not ${formatValue(text)}`);
  const distance = Number(text);
  return { distance, tolerance: Math.max(getRoundingError(text), RELATIVE_TOLERANCE * distance) };
}

function checkSharedFields(rawFields: Fields): Fields {
  if (Object.keys(rawFields).every((name) => name.toLowerCase() !== "grid"))
    throw badField(FIELD, "their map is missing; give it with --input");
  const fields = checkFields(rawFields, schema);
  const endpoint = ["start", "goal"].find((name) => name in fields);
  if (endpoint) throw badField(endpoint, "each scenario has its own");
  if (fields.octile === false) throw badField("octile", "it cannot be false with scenarios");
  return { ...fields, octile: true };
}

/** Reads a MovingAI `.scen` file of version 1 for the map in `rawFields`, which is parsed once. */
export function readScenarios(text: string, rawFields: Fields): Scenario<MazeInput>[] {
  const fields = checkSharedFields(rawFields);
  const grid = parseGrid(fields.grid, fields.costs);
  const [header, ...rows] = readTable(text);
  const [, version] = VERSION_LINE.exec(header?.text ?? "") ?? [];
  if (Number(version) !== 1) {
    const found = header ? `line ${header.line} is ${formatValue(header.text)}` : "they are empty";
    throw badField(FIELD, `expected "version 1" as the first line, but ${found}`);
  }
  if (rows.length === 0) throw badField(FIELD, "no line follows the version");
  let firstMapName: string | undefined;
  return mapRows(rows, (row) => {
    const rowText = row.text.replace(/(?<![\s,;])[\s,;]+$/, "").trimStart();
    const cells = splitColumns(rowText, FIELD, findSeparators([{ ...row, text: rowText }])[0]);
    if (cells.length !== COLUMN_COUNT)
      throw badField(FIELD, `expected ${COLUMNS}, but there are ${cells.length} fields`);
    const [bucket, mapName, width, height, startX, startY, goalX, goalY, length] = cells;
    readInteger(bucket, "bucket");
    if (mapName !== (firstMapName ??= mapName)) {
      throw badField(
        FIELD,
        `they name two maps, ${formatValue(firstMapName)} and ${formatValue(mapName)}`,
      );
    }
    checkSize(width, height, grid);
    const start = readSquare(startX, startY, "start", grid);
    const goal = readSquare(goalX, goalY, "goal", grid);
    const input = createCheckedInput(createMaze(grid, { ...fields, start, goal }));
    return { line: row.line, input, ...readLength(length) };
  });
}

import { formatValue } from "@breadthwise/core-search";
import {
  badField,
  checkFields,
  checkList,
  checkString,
  type Fields,
  mapRows,
  readCells,
  readTable,
  type Schema,
} from "@breadthwise/puzzle-kit";

/** A lock. It has as many wheels as `target` has characters. */
export interface LockInput {
  target: string;
  /** Codes that are never entered. */
  deadends?: readonly string[];
  /** By default, every wheel at the first symbol. */
  start?: string;
  /** The symbols of a wheel, in cyclic order; 0 to 9 by default. */
  symbols?: string;
}

const MAX_WHEELS = 1000;

export const schema: Schema = {
  target: { about: "the code that opens the lock", isRequired: true, panelIndex: 1 },
  deadends: { about: "codes that are never entered", read: readCells, isList: true, panelIndex: 0 },
  start: {
    about: "the code to start from; every wheel at the first symbol by default",
    read: String,
  },
  symbols: { about: "the symbols of a wheel, in order; 0123456789 by default", read: String },
};

/** Validates the field types and applies defaults. `WheelCodec.encode` validates the codes. */
export function checkInputShape(input: unknown): Required<LockInput> {
  const fields = checkFields(input, schema);
  const target = checkString(fields.target, "target");
  const symbols = checkString(fields.symbols ?? "0123456789", "symbols");
  const symbolList = Array.from(symbols);
  const wheelCount = Array.from(target).length;
  if (wheelCount === 0 || wheelCount > MAX_WHEELS) {
    throw badField("target", `expected 1 to ${MAX_WHEELS} wheels, received ${wheelCount}`);
  }
  if (symbolList.length === 0 || new Set(symbolList).size < symbolList.length) {
    throw badField(
      "symbols",
      `expected one or more distinct symbols, received ${formatValue(symbols)}`,
    );
  }
  const start = checkString(fields.start ?? symbolList[0].repeat(wheelCount), "start");
  const deadends = checkList(fields.deadends ?? [], "deadends") as string[];
  return { target, deadends, start, symbols };
}

/** The target, then the dead ends. */
export function readArguments(args: readonly string[]): Fields {
  const [target, ...deadends] = args.flatMap(readCells);
  return deadends.length > 0 ? { target, deadends } : { target };
}

/** Whether `text` names a field, or may be codes like `lastCode`, so that it is not a title. */
function isData(text: string, lastCode: string): boolean {
  if (/^\W*target\W+dead[ _-]?ends?\W*$/i.test(text)) return false;
  if (!/^\d+$/.test(lastCode) || /target|dead|start|symbols/i.test(text)) return true;
  return readCells(text).every(
    (cell) => Math.abs(cell.length - lastCode.length) <= 1 && !/^\p{Lu}\p{Ll}+$/u.test(cell),
  );
}

/** The target, then the dead ends. A label selects the field of the next codes. */
export function readText(text: string): Fields {
  const lastCode =
    readCells(readTable(text, { isData: () => true }).at(-1)?.text ?? "").at(-1) ?? "";
  const labels = ["target", "deadEnds", "start", "symbols"];
  const fields: Record<string, string> = {};
  const deadends: string[] = [];
  let field = "target";
  mapRows(readTable(text, { labels, isData: (line) => isData(line, lastCode) }), (row) => {
    field = row.label ?? field;
    for (const code of readCells(row.text)) {
      if (field in fields) throw badField(field, "it is given twice");
      if (
        field !== "symbols" &&
        fields.target &&
        Array.from(code).length !== Array.from(fields.target).length
      )
        throw badField(
          "the input",
          `${formatValue(code)} and the target ${formatValue(fields.target)} differ in length`,
        );
      if (field === "deadEnds") deadends.push(code);
      else {
        fields[field] = code;
        field = "target" in fields ? "deadEnds" : "target";
      }
    }
  });
  return deadends.length > 0 ? { ...fields, deadends } : fields;
}

import { formatValue } from "@breadthwise/core-search";
import { RowError } from "./_csv_table.ts";

/** Adds a row by its primary key `id`, the value of `column`. */
export function addUnique<Value>(
  valuesById: Map<string, Value>,
  column: string,
  id: string,
  value: Value,
): void {
  if (id === "") throw new RowError(`${column} is empty`);
  if (valuesById.has(id)) throw new RowError(`${column} ${formatValue(id)} appears twice`);
  valuesById.set(id, value);
}

/** Returns the row of `fileName` that the foreign key `id`, the value of `column`, references. */
export function getReferenced<Value>(
  valuesById: ReadonlyMap<string, Value>,
  column: string,
  id: string,
  fileName: string,
): Value {
  const value = valuesById.get(id);
  if (value === undefined) throw new RowError(`${column} ${formatValue(id)} is not in ${fileName}`);
  return value;
}

/** Parses an enumeration from 0 to `max`, in which an empty value is 0. Data frames export 1 as `1.0`. */
export function parseEnum(text: string, column: string, max: number): number {
  if (text === "") return 0;
  if (/^\d(\.0)?$/.test(text) && Number(text) <= max) return Number(text);
  const options = Array.from({ length: max + 1 }, (_, option) => option).join(", ");
  throw new RowError(`${column} must be ${options} or empty, received ${formatValue(text)}`);
}

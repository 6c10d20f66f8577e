import { formatValue } from "@breadthwise/core-search";
import { badField } from "../parsing/bad_field.ts";
import { findSimilarNames } from "./find_similar_names.ts";

/** Metadata fields of data set records. They are ignored unless the schema defines them. */
const METADATA_FIELDS = new Set(["id", "name", "note", "distance", "states"]);

export function resolveFieldName(rawName: string, names: string[]): string | undefined {
  const name = names.find((fieldName) => fieldName.toLowerCase() === rawName.toLowerCase());
  if (name !== undefined || METADATA_FIELDS.has(rawName)) return name;
  const suggestions = findSimilarNames(rawName, names, { limit: names.length }).join(", ");
  throw badField("the input", `unknown field ${formatValue(rawName)} (try ${suggestions})`);
}

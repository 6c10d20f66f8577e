import { formatValue } from "@breadthwise/core-search";
import { badField, type Fields } from "@breadthwise/puzzle-kit";
import type { Arguments } from "./arguments.ts";
import { getDisplayName, readText } from "./read_text.ts";

/** The content never decides the format, because text such as `123` or `[]` is also valid JSON. */
function isJsonLevel(args: Arguments, path = ""): boolean {
  const format = args.getString("level-format")?.toLowerCase();
  if (format === undefined) return /\.json$/i.test(path);
  if (format === "json" || format === "text") return format === "json";
  throw badField("--level-format", `expected text or json, not ${formatValue(format)}`);
}

/** Reads `{ level }` from `--input`, or from `lines`. Returns no field if neither is given. */
export async function readLevel(args: Arguments, lines: readonly string[] = []): Promise<Fields> {
  const path = args.getString("input");
  const isJson = isJsonLevel(args, path);
  if (path === undefined && lines.length === 0) return {};
  if (path !== undefined && lines.length > 0)
    throw badField("the level", `it is given both as an argument and in ${getDisplayName(path)}`);
  const text =
    path === undefined ? lines.join("\n") : await readText(path, args.getString("encoding"));
  const source = path === undefined ? "the level" : `the level in ${getDisplayName(path)}`;
  if (text === "") throw badField(source, "it is empty");
  if (!isJson) return { level: text.replaceAll(/\r\n?/g, "\n") };
  try {
    return { level: JSON.parse(text) as unknown };
  } catch (error) {
    throw badField(`${source} as JSON`, (error as SyntaxError).message);
  }
}

import { badField } from "./bad_field.ts";
import type { Fields, Schema } from "./schema.ts";
import { isTitle, mapRows, readTable } from "./table.ts";

/** `board = [[1, 2], …`, perhaps under a heading such as "Example 1:" and after "Input:". */
const ARGUMENTS_PREFIX =
  /^(?:([^\n=]{0,80})\n\s{0,80})??(?:input\s?:\s{0,80})?(?=(?!sep=)[a-z_]\w{0,40}\s{0,8}=)/i;

/** A quoted string, a name with its equals sign, or the "Output:" that ends the arguments. */
const ARGUMENT_TOKEN =
  /"([^"\n]*)"|'([^'\n]*)'|“([^”\n]*)”|(?<!\w)([a-z_]\w*)\s*=|(?<!\w)output\s*:[^]*/gi;

const ONE_CASE = "give one test case, or use --batch";

export function parseJson(text: string, field: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badField(field, (error as SyntaxError).message.replaceAll(/\s+/g, " "));
  }
}

/** Parses `name = value` arguments. Returns undefined for any other text. */
export function parseNamedArguments(text: string): Fields | undefined {
  const [prefix, heading] = ARGUMENTS_PREFIX.exec(text) ?? [];
  if (prefix === undefined || (heading !== undefined && !isTitle(heading))) return undefined;
  const body = text.slice(prefix.length).replaceAll(/\r\n?/g, "\n");
  if (/(?<!\w)input\s?:\s*\w+\s*=/i.test(body))
    throw badField("the input", `it has a second "Input:"; ${ONE_CASE}`);
  const delimited = body.replace(
    ARGUMENT_TOKEN,
    (_, doubleQuoted?: string, singleQuoted?: string, curlyQuoted?: string, name?: string) => {
      const quoted = doubleQuoted ?? singleQuoted ?? curlyQuoted;
      if (quoted !== undefined) return `"${quoted}"`;
      return name === undefined ? "" : `\0${name}\0`;
    },
  );
  const [, ...parts] = delimited.split("\0");
  const fields = new Map<string, unknown>();
  for (let index = 0; index < parts.length; index += 2) {
    if (fields.has(parts[index])) throw badField(parts[index], `it is given twice; ${ONE_CASE}`);
    const value = (parts[index + 1] ?? "").trim().replace(/[,;]$/, "");
    fields.set(parts[index], parseJson(value, parts[index]));
  }
  return Object.fromEntries(fields);
}

/** Whether the first of several lines is a complete string or array, and some line is an array. */
export function isPanel(text: string): boolean {
  const firstLine = /^["[].*(?=[\r\n])/.exec(text)?.[0];
  if (firstLine === undefined || !/^[ \t]*\[/m.test(text)) return false;
  return /["\]]\s*$/.test(firstLine) && firstLine.split("[").length === firstLine.split("]").length;
}

/** Parses LeetCode's test-case panel. Returns undefined if no field has a `panelIndex`. */
export function parsePanel(text: string, schema: Schema): Fields | undefined {
  const names: string[] = [];
  for (const [name, { panelIndex }] of Object.entries(schema))
    if (panelIndex !== undefined) names[panelIndex] = name;
  if (names.length === 0) return undefined;
  const entries = mapRows(readTable(text, { isData: () => true }), (row, index) => {
    if (index < names.length) return [names[index], parseJson(row.text, names[index])] as const;
    throw badField("the input", `expected one line each for ${names.join(", ")}; ${ONE_CASE}`);
  });
  return Object.fromEntries(entries);
}

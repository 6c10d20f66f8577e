const LINE_WIDTH = 40;

function isFlatArray(value: object): boolean {
  return Array.isArray(value) && value.every((item) => String(item).length < 8 && !isObject(item));
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Formats an input as editable JSON, with one line per field and per grid row. */
export function formatInput(value: unknown, indent: string = ""): string {
  if (!isObject(value)) return JSON.stringify(value);
  const childIndent = `${indent}  `;
  const items = Array.isArray(value)
    ? value.map((item) => formatInput(item, childIndent))
    : Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([name, field]) => `${JSON.stringify(name)}: ${formatInput(field, childIndent)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const line = `${open}${items.join(", ")}${close}`;
  if (isFlatArray(value) || (indent !== "" && line.length < LINE_WIDTH / 2)) return line;
  return `${open}\n${childIndent}${items.join(`,\n${childIndent}`)}\n${indent}${close}`;
}

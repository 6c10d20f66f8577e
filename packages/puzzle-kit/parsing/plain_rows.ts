const [ZERO, MINUS, NEWLINE, RETURN, SPACE, TAB, COMMA, SEMICOLON] = Array.from(
  "0-\n\r \t,;",
  (symbol) => symbol.charCodeAt(0),
);
const MAX_DIGITS = 9;

/**
 * Fast path for text that contains only integers and one kind of separator: parses it without allocating a
 * string per cell. Returns undefined for any other text.
 */
export function parsePlainRows(text: string): number[][] | undefined {
  const rows = [];
  let row = [];
  let value = 0;
  let digitCount = 0;
  let isNegative = false;
  let separator = 0;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : NEWLINE;
    if (code >= ZERO && code <= ZERO + 9) {
      if (++digitCount > MAX_DIGITS) return undefined;
      value = 10 * value + code - ZERO;
    } else if (digitCount === 0 && isNegative) return undefined;
    else if (digitCount === 0 && code === MINUS) isNegative = true;
    else {
      if (digitCount > 0) {
        row.push(isNegative ? -value : value);
        if (code !== NEWLINE && code !== RETURN && code !== (separator ||= code)) return undefined;
      }
      value = digitCount = 0;
      isNegative = false;
      if (code === COMMA || code === SPACE || code === TAB || code === SEMICOLON) continue;
      if (code !== NEWLINE && code !== RETURN) return undefined;
      if (row.length > 0) rows.push(row);
      row = [];
    }
  }
  return rows;
}

import type { Figure, Paragraph } from "@breadthwise/puzzle-kit";
import { drawPicture } from "./draw_picture.ts";

const COLUMN_GAP = 3;

const getMaxWidth = (lines: readonly string[]) =>
  lines.reduce((maxWidth, line) => Math.max(maxWidth, line.length), 0);

/** Stacks single-line figures vertically, each followed by its caption; tiles taller ones horizontally. */
function arrangeFigures(figures: readonly Figure[]): string {
  const drawings = figures.map(({ picture }) => drawPicture(picture));
  if (drawings.every((lines) => lines.length === 1)) {
    const width = Math.min(getMaxWidth(drawings.flat()), 60) + COLUMN_GAP - 1;
    return figures
      .map(({ caption }, index) => `${drawings[index][0].padEnd(width)} ${caption}`.trimEnd())
      .join("\n");
  }
  const blocks = figures.map(({ caption }, index) => [caption, ...drawings[index]]);
  const width = getMaxWidth(blocks.flat()) + COLUMN_GAP;
  const blocksPerRow = Math.max(
    1,
    Math.floor(((process.stdout.columns || 80) + COLUMN_GAP) / width),
  );
  const blockRows = [];
  for (let firstIndex = 0; firstIndex < blocks.length; firstIndex += blocksPerRow) {
    const blockRow = blocks.slice(firstIndex, firstIndex + blocksPerRow);
    const length = Math.max(...blockRow.map((block) => block.length));
    const formatLine = (_: unknown, row: number) =>
      blockRow
        .map((block) => (block[row] ?? "").padEnd(width))
        .join("")
        .trimEnd();
    blockRows.push(Array.from({ length }, formatLine).join("\n"));
  }
  return blockRows.join("\n\n");
}

/** Formats `paragraphs` as text, with a blank line before and after each group of figures. */
export function formatParagraphs(paragraphs: readonly Paragraph[]): string {
  return paragraphs
    .map((paragraph, index) => {
      const text = typeof paragraph === "string" ? paragraph : arrangeFigures(paragraph);
      const needsBlankLine =
        typeof paragraph !== "string" || typeof paragraphs[index - 1] === "object";
      return index > 0 && needsBlankLine ? `\n${text}` : text;
    })
    .join("\n");
}

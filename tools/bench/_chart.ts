import type { Row } from "./_summary.ts";

const [LABEL_WIDTH, BAR_AREA_WIDTH, LINE_HEIGHT] = [400, 420, 22];
const TICKS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];

const escapeXml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Returns the x coordinate of `ratio` on the logarithmic axis. */
function getRatioX(ratio: number): number {
  const fraction = Math.log2(ratio / TICKS[0]) / (TICKS.length - 1);
  return Math.round(LABEL_WIDTH + BAR_AREA_WIDTH * Math.min(1, Math.max(0, fraction)));
}

/** Renders an SVG chart of each row's ratio, as a bar from 1x. */
export function renderChart(allRows: readonly Row[]): string {
  const rows = allRows.filter(({ ratio }) => ratio !== undefined);
  const [width, height] = [LABEL_WIDTH + BAR_AREA_WIDTH + 60, (rows.length + 3) * LINE_HEIGHT];
  const ticks = TICKS.map(
    (tick) =>
      `<path d="M${getRatioX(tick)} ${2 * LINE_HEIGHT + 6}V${height - 10}" stroke="${tick === 1 ? "#444" : "#ddd"}"/>` +
      `<text x="${getRatioX(tick)}" y="${2 * LINE_HEIGHT}" text-anchor="middle">${tick}x</text>`,
  );
  const bars = rows.map(({ name, ratio }, index) => {
    const y = (index + 3) * LINE_HEIGHT - 4;
    const [left, right] = [
      Math.min(getRatioX(1), getRatioX(ratio!)),
      Math.max(getRatioX(1), getRatioX(ratio!)),
    ];
    return (
      `<text x="${LABEL_WIDTH - 10}" y="${y}" text-anchor="end">${escapeXml(name)}</text>` +
      `<rect x="${left}" y="${y - 12}" width="${right - left}" height="15" fill="${ratio! < 1 ? "#d97706" : "#2563eb"}"/>` +
      `<text x="${right + 5}" y="${y}">${ratio!.toFixed(1)}x</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${LABEL_WIDTH}" y="${LINE_HEIGHT - 4}" font-weight="bold">Speed against the fastest peer</text>`,
    ...ticks,
    ...bars,
    "</svg>\n",
  ].join("\n");
}

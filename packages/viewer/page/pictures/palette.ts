type Color = readonly [red: number, green: number, blue: number];

/** The colors for canvas rendering, which cannot use the style sheet. */
export type Palette = Readonly<
  Record<
    "floor" | "shade" | "wall" | "forward" | "backward" | "path" | "foreground" | "background",
    Color
  >
>;

export const LIGHT_PALETTE: Palette = {
  floor: [250, 250, 248],
  shade: [228, 231, 236],
  wall: [45, 53, 70],
  forward: [37, 99, 235],
  backward: [226, 108, 10],
  path: [8, 127, 91],
  foreground: [23, 30, 44],
  background: [255, 255, 255],
};

export const DARK_PALETTE: Palette = {
  floor: [42, 50, 66],
  shade: [31, 38, 52],
  wall: [8, 11, 17],
  forward: [96, 155, 255],
  backward: [251, 156, 70],
  path: [74, 222, 165],
  foreground: [232, 236, 244],
  background: [23, 28, 39],
};

/** Formats `color` as a CSS color. */
export function toCssColor(color: Color, alpha: number = 1): string {
  return `rgb(${color.join(" ")} / ${alpha})`;
}

/** Blends `overlay` over `base` into an opaque `ImageData` pixel: bytes red, green, blue, alpha. */
export function blendPixel(base: Color, overlay: Color = base, opacity: number = 0): number {
  const blendChannel = (channel: number) =>
    base[channel] + (overlay[channel] - base[channel]) * opacity;
  return (255 << 24) | (blendChannel(2) << 16) | (blendChannel(1) << 8) | blendChannel(0);
}

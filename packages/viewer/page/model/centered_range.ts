/** Returns up to `size` consecutive indexes below `length`, centered on `center` where possible. */
export function getCenteredRange(center: number, length: number, size: number): number[] {
  const first = Math.max(0, Math.min(center - Math.floor(size / 2), length - size));
  return Array.from({ length: Math.min(size, length) }, (_, index) => first + index);
}

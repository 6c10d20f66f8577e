import { useEffect, useState } from "preact/hooks";
import { DARK_PALETTE, LIGHT_PALETTE, type Palette } from "./palette.ts";

/** Returns the palette of the system's color scheme. */
export function usePalette(): Palette {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(query.matches);
  useEffect(() => {
    const handleChange = () => setDark(query.matches);
    query.addEventListener("change", handleChange);
    return () => query.removeEventListener("change", handleChange);
  }, [query]);
  return isDark ? DARK_PALETTE : LIGHT_PALETTE;
}

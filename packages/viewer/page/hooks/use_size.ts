import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The size of an element and the root font size, in CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/** Returns a ref to attach to an element, and that element's current size. */
export function useSize<Target extends Element>(): [RefObject<Target | null>, Size] {
  const target = useRef<Target>(null);
  const [size, setSize] = useState({ width: 0, height: 0, rem: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: contentRect.width, height: contentRect.height, rem });
    });
    observer.observe(target.current!);
    return () => observer.disconnect();
  }, []);
  return [target, size];
}

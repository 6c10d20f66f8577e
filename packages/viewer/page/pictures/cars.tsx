import type { JSX } from "preact";
import type { PictureProps } from "./picture_props.ts";

const CELL_SIZE = 100;

/** Returns red for the target car, and a hue far from red for any other. */
function getCarColor(name: string, index: number): string {
  if (index === 0) return "oklch(0.66 0.21 27)";
  return `oklch(0.82 0.1 ${70 + (((name.codePointAt(0) ?? 0) * 97) % 260)})`;
}

/** A Rush Hour board, with its exit on the right. */
export function Cars({ picture: { size, cars, walls, moved } }: PictureProps<"cars">): JSX.Element {
  const sideLength = size * CELL_SIZE;
  const exitY = cars[0].row * CELL_SIZE;
  const gridOffsets = Array.from({ length: size - 1 }, (_, index) => (index + 1) * CELL_SIZE);
  return (
    <svg class="cars" viewBox={`-14 -14 ${sideLength + 72} ${sideLength + 28}`}>
      <rect class="tray" x={-14} y={-14} width={sideLength + 28} height={sideLength + 28} rx={26} />
      <path
        class="bays"
        d={gridOffsets
          .map((offset) => `M${offset} 0V${sideLength}M0 ${offset}H${sideLength}`)
          .join("")}
      />
      <path class="exit" d={`M${sideLength + 24} ${exitY + 26}l26 24-26 24`} />
      {walls.map(([row, column]) => (
        <rect
          key={row * size + column}
          class="wall"
          x={column * CELL_SIZE + 8}
          y={row * CELL_SIZE + 8}
          width={84}
          height={84}
          rx={6}
        />
      ))}
      {cars.map(({ name, row, column, length, isAcross }, index) => {
        const carLength = length * CELL_SIZE;
        return (
          <g
            key={name}
            class={name === moved ? "car changed" : "car"}
            style={{ translate: `${column * CELL_SIZE}px ${row * CELL_SIZE}px` }}
          >
            <g transform={isAcross ? undefined : "matrix(0 1 1 0 0 0)"}>
              <rect
                x={7}
                y={10}
                width={carLength - 14}
                height={80}
                rx={24}
                fill={getCarColor(name, index)}
              />
              <path
                class="glass"
                d={`M${carLength - 62} 24l22-3q8 29 0 58l-22-3zM44 26l-12-2v52l12-2z`}
              />
            </g>
            <text x={isAcross ? carLength / 2 - 8 : 50} y={isAcross ? 52 : carLength / 2 - 8}>
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

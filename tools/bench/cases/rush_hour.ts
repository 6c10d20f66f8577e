import { explore } from "@breadthwise/core-search";
import { problem, solve } from "@breadthwise/puzzles-rush-hour";
import { getDistance, type BenchmarkCase, createPerCallWorkload } from "../case.ts";

/**
 * Returns the distance to the first goal or, with `exploresCluster`, the cluster's size. A key is
 * the cars' offsets in base 5.
 */
function searchWithSet(board: string, exploresCluster: boolean): number {
  const cars = [...new Set(board.replaceAll(/[o.x]/g, ""))].sort().map((name, index) => {
    const firstCell = board.indexOf(name);
    const stride = board[firstCell + 1] === name ? 1 : 6;
    const length = (board.lastIndexOf(name) - firstCell) / stride + 1;
    const offset = stride === 1 ? firstCell % 6 : Math.floor(firstCell / 6);
    return { stride, length, offset, origin: firstCell - offset * stride, radixWeight: 5 ** index };
  });
  const walls = Uint8Array.from(board, (symbol) => Number(symbol === "x"));
  const occupied = new Uint8Array(36);
  const start = cars.reduce((key, { offset, radixWeight }) => key + offset * radixWeight, 0);
  const visited = new Set([start]);
  for (let layer = [start], moves = 0; layer.length > 0; moves++) {
    const next: number[] = [];
    const visitChild = (child: number) => {
      if (visited.size < visited.add(child).size) next.push(child);
    };
    for (const key of layer) {
      occupied.set(walls);
      let remainingKey = key;
      for (const car of cars) {
        const quotient = Math.floor(remainingKey / 5);
        car.offset = (remainingKey - 5 * quotient) | 0;
        remainingKey = quotient;
        for (let segment = 0; segment < car.length; segment++)
          occupied[car.origin + (car.offset + segment) * car.stride] = 1;
      }
      if (!exploresCluster && cars[0].offset + cars[0].length === 6) return moves;
      for (const { stride, length, offset, origin, radixWeight } of cars) {
        for (
          let cellOffset = offset - 1;
          cellOffset >= 0 && !occupied[origin + cellOffset * stride];
          cellOffset--
        )
          visitChild(key + (cellOffset - offset) * radixWeight);
        for (
          let cellOffset = offset + length;
          cellOffset < 6 && !occupied[origin + cellOffset * stride];
          cellOffset++
        ) {
          visitChild(key + (cellOffset - length + 1 - offset) * radixWeight);
        }
      }
    }
    layer = next;
  }
  return exploresCluster ? visited.size : -1;
}

const LARGEST_CLUSTER_BOARD = "BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...";
const DEEP_BOARD = "B..CDDBEEC.F.G.AAF.GHHIJKKL.IJ..L.MM";
const SMALLEST_BOARD = "AAB.....B".padEnd(36, ".");

export const cases: BenchmarkCase[] = [
  {
    name: "Rush Hour, a cluster of 541,934 positions",
    target: 2,
    implementations: {
      ours: () => () => ({ answer: explore(problem({ board: LARGEST_CLUSTER_BOARD })).states }),
      "Set loop": () => () => ({ answer: searchWithSet(LARGEST_CLUSTER_BOARD, true) }),
    },
  },
  {
    name: "Rush Hour, 24 moves in a cluster of 278,666",
    target: 2,
    implementations: {
      ours: () => () => ({ answer: getDistance(solve({ board: DEEP_BOARD })) }),
      "Set loop": () => () => ({ answer: searchWithSet(DEEP_BOARD, false) }),
    },
  },
  {
    name: "Rush Hour, two vehicles",
    maxOverheadUs: 50,
    implementations: {
      ours: () => createPerCallWorkload(() => getDistance(solve({ board: SMALLEST_BOARD }))),
      "Set loop": () => createPerCallWorkload(() => searchWithSet(SMALLEST_BOARD, false)),
    },
  },
];

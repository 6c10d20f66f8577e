import { shortestPath } from "@breadthwise/core-search";
import {
  type BenchmarkCase,
  getDistance,
  type Implementation,
  type InputOptions,
} from "../case.ts";
import {
  type CostModel,
  createOctileModel,
  createSparseModel,
  createTurnModel,
} from "./_cost_models.ts";
import { runGraphology, runMapDijkstra, runNgraph } from "./_cost_peers.ts";
import { arrayModel } from "./_models.ts";

function createCases<State>(
  name: string,
  createModel: (inputOptions: InputOptions) => CostModel<State>,
): BenchmarkCase[] {
  const implement =
    (search: (model: CostModel<State>) => number, scaleFactor: number = 1): Implementation =>
    (inputOptions) => {
      const model = createModel({ ...inputOptions, scale: inputOptions.scale * scaleFactor });
      // Sums of √2 in different orders differ in their last bits.
      return () => ({ answer: search(model).toFixed(4) });
    };
  const searchOneWay = ({ start, goal, edges }: CostModel<State>) =>
    getDistance(shortestPath({ start, goal, edges }));
  return [
    {
      name: `Costs, ${name}`,
      target: 2,
      implementations: {
        ours: implement(searchOneWay),
        "Map Dijkstra": implement(runMapDijkstra),
        "ngraph.path": implement((model) => runNgraph(model, "aStar")),
      },
    },
    {
      name: `Costs, ${name}, a twentieth of the size`,
      target: 2,
      implementations: {
        ours: implement(searchOneWay, 0.05),
        "Map Dijkstra": implement(runMapDijkstra, 0.05),
      },
    },
    {
      name: `Costs, ${name}, packed`,
      target: 4,
      implementations: {
        ours: implement(({ start, goal, packed }) =>
          getDistance(shortestPath({ start, goal, packed })),
        ),
        "Map Dijkstra": implement(runMapDijkstra),
      },
    },
    {
      name: `Costs, ${name}, from both ends`,
      target: 2,
      implementations: {
        // graphology keeps a whole path for each state, so the full size would exhaust the heap.
        ours: implement(
          ({ start, goal, edges }) =>
            getDistance(shortestPath({ start, goal, edges, reversible: true })),
          0.25,
        ),
        "ngraph.path": implement((model) => runNgraph(model, "nba"), 0.25),
        graphology: implement(runGraphology, 0.25),
      },
    },
  ];
}

const { start, goal, children } = arrayModel;

export const cases: BenchmarkCase[] = [
  ...createCases("grid with turns", createTurnModel),
  ...createCases("√2 diagonals", createOctileModel),
  ...createCases("sparse and up to a billion", createSparseModel),
  {
    name: "Edges that all cost 1",
    target: 0.7,
    implementations: {
      ours: () => () => ({
        answer: getDistance(
          shortestPath({ start, goal, edges: (board) => children(board).map((to) => ({ to })) }),
        ),
      }),
      "ours, with children": () => () => ({
        answer: getDistance(shortestPath({ start, goal, children })),
      }),
    },
  },
];

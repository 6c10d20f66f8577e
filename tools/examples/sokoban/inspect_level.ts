import { distances } from "@breadthwise/core-search";
import { readFileSync } from "node:fs";
import createMoveProblem from "./moves.ts";

const problem = createMoveProblem(readFileSync(process.argv[2], "utf8"));
const table = distances(problem, { from: "goals" });
console.log(`Par: ${table.distanceTo(problem.start!)} moves`);
console.log(`Solutions at par: ${table.countPaths(problem.start!)}`);
console.log(`Dead positions: ${table.deadEndCount} of ${table.states + table.deadEndCount}`);

const [dead] = table.listStates(Infinity);
if (dead) console.log(`The first of them:\n${problem.formatState!(dead)}`);

const easier = table.listStates(12).find((position) => table.countPaths(position) === 1n);
if (easier) console.log(`A start with par 12 and one solution:\n${problem.formatState!(easier)}`);

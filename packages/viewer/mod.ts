export { puzzles } from "@breadthwise/puzzle-registry";

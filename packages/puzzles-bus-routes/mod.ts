export { indexFeed } from "./index_feed.ts";
export { children, decode, encode, problem } from "./problem.ts";
export { puzzle } from "./puzzle.ts";
export { type BusSolution, numBusesToDestination, solve } from "./solve.ts";
export type {
  AtStop,
  BusInput,
  Feed,
  FeedStop,
  InSeatTransfer,
  LocationGroup,
  OnBus,
  Ride,
  Stop,
  Traveller,
  Trip,
} from "./types.ts";

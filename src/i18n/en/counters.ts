import { stopwatch } from "../format";
import { moves } from "./shared";

const result = (count: bigint, time: number): string =>
  moves(count) + (time ? ` in ${stopwatch(time, true)}` : "");

export const counters = {
  /** After the count. */
  unit: (count: bigint): string => (count === 1n ? "move" : "moves"),
  best: (count: bigint, time: number) => `Your best: ${result(count, time)}`,
  rival: (count: bigint, time: number) => `To beat: ${result(count, time)}`,
  moves: "Moves",
  optimum: "Optimum",
  bestKnown: "Best known",
  remaining: "Remaining",
  time: "Time",
  unknown: "Not known",
};

export type CountersText = typeof counters;

export const counters = {
  moves: "Moves",
  optimum: "Optimum",
  bestKnown: "Best known",
  remaining: "Remaining",
  time: "Time",
  unknown: "Not known",
};

export type CountersText = typeof counters;

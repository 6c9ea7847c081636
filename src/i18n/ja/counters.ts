import type { CountersText } from "../en/counters";

export const counters: CountersText = {
  moves: "手数",
  optimum: "最短",
  bestKnown: "既知の最短",
  remaining: "残り",
  time: "タイム",
  unknown: "不明",
};

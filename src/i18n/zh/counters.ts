import type { CountersText } from "../en/counters";

export const counters: CountersText = {
  moves: "步数",
  optimum: "最优",
  bestKnown: "已知最优",
  remaining: "剩余",
  time: "用时",
  unknown: "未知",
};

import type { CountersText } from "../en/counters";
import { stopwatch } from "../format";
import { moves } from "./shared";

const result = (count: bigint, time: number): string =>
  moves(count) + (time ? `，${stopwatch(time, true)}` : "");

export const counters: CountersText = {
  unit: () => "步",
  best: (count, time) => `个人最佳：${result(count, time)}`,
  rival: (count, time) => `对手：${result(count, time)}`,
  moves: "步数",
  optimum: "最优",
  bestKnown: "已知最优",
  remaining: "剩余",
  time: "用时",
  unknown: "未知",
};

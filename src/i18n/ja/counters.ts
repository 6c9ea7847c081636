import type { CountersText } from "../en/counters";
import { stopwatch } from "../format";
import { moves } from "./shared";

const result = (count: bigint, time: number): string =>
  moves(count) + (time ? `、${stopwatch(time, true)}` : "");

export const counters: CountersText = {
  unit: () => "手",
  best: (count, time) => `自己ベスト：${result(count, time)}`,
  rival: (count, time) => `相手：${result(count, time)}`,
  moves: "手数",
  optimum: "最短",
  bestKnown: "既知の最短",
  remaining: "残り",
  time: "タイム",
  unknown: "不明",
};

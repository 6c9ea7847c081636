import type { PuzzlesText } from "../en/puzzles";
import { moves } from "./shared";

export const puzzles: PuzzlesText = {
  chapters: ["コツをつかむ", "ほどく", "ほかのルール"],
  done: "クリア済み",
  doneOutsideStreak: "クリア済み（遅れて、またはアシストあり）",
  week: "この7日間",
  play: "プレイ",
  resume: "続ける",
  unfinished: "途中のゲーム",
  more: (count) => `ほかの途中のゲーム（${count}件）`,
  progress: (count, secondTry) => `${moves(count)}${secondTry ? "（再挑戦）" : "まで"}`,
};

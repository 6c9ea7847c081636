import type { PuzzlesText } from "../en/puzzles";
import { moves } from "./shared";

export const puzzles: PuzzlesText = {
  chapters: ["窍门", "理清乱局", "其他规则"],
  done: "已完成",
  doneOutsideStreak: "已完成（补做或使用了辅助）",
  week: "最近七天",
  play: "开始",
  resume: "继续",
  unfinished: "未完成的对局",
  more: (count) => `其他未完成的对局（${count} 局）`,
  progress: (count, secondTry) => `已走 ${moves(count)}${secondTry ? "（再次尝试）" : ""}`,
};

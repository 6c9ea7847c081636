import type { ClearText } from "../en/clear";
import { stopwatch } from "../format";
import { seconds } from "../phrases";
import { moves } from "./shared";

export const clear: ClearText = {
  cleared: "通关！",
  score(count, time, optimum, proved) {
    const done = `共 ${moves(count)}${time ? `，用时 ${stopwatch(time, true)}` : ""}。`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}其实 ${moves(optimum)}就够了。`;
    return `${done}${proved ? "不可能更少了。" : "还没有人找到更短的走法。"}`;
  },
  label: "结果",
  title: "CLEAR!!",
  lesson: "这一课学完了！",
  helped: "使用了辅助",
  retried: "再次尝试",
  again: "再玩一次",
  alone: "这次自己来",
  oneMore: "加一个圆盘",
  nextLevel: "下一关",
  nextChapter: "下一章",
  morePuzzles: "更多谜题",
  tryFor: (optimum) => `挑战 ${moves(optimum)}`,
  learn: "学习窍门",
  review: "复盘",
  share: "分享",
  secondTry: (first) =>
    `再次尝试不计入纪录${first === undefined ? "" : `，成绩仍是首次通关的 ${moves(first)}`}。`,
  assisted: "使用了辅助，不计入纪录。",
  assistedDaily: "使用了辅助，不计入纪录和连续天数。",
  unsaved: "浏览器未能保存这次成绩。",
  afterLesson: "自己独立完成就能得到星星。",
  tomorrow: "明天再来挑战下一题吧。",
  againstRival({ moves: extra, time }) {
    if (extra !== 0n)
      return extra < 0n ? `你比分享的那局少 ${moves(-extra)}。` : `分享的那局比你少 ${moves(extra)}。`;
    return `步数和分享的那局一样${time ? `，${time < 0 ? "快" : "慢"} ${seconds(time)} 秒` : ""}。`;
  },
  againstBest({ moves: extra, time }) {
    if (extra < 0n) return `新纪录：比之前少 ${moves(-extra)}。`;
    if (extra > 0n) return `比最好成绩多 ${moves(extra)}。`;
    if (time === 0) return "与最好成绩持平。";
    if (time < 0) return `新纪录：比之前快 ${seconds(time)} 秒。`;
    return `比最好成绩慢 ${seconds(time)} 秒。`;
  },
  average: (runs, time) => `最近 ${runs} 局平均：${stopwatch(time, true)}。`,
  shared: (name, rating, score, assisted) =>
    `汉诺塔 · ${name}\n${rating}${moves(score.moves)}，用时 ${stopwatch(score.time, true)}${assisted ? "（使用了辅助）" : ""}`,
};

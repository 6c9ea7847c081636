import type { NamesText } from "../en/names";
import { dayName, weekdayName } from "../phrases";

const rules = { classic: "经典", adjacent: "相邻", cyclic: "循环" };

export const names: NamesText = {
  daily: "每日谜题",
  day: (day) => dayName("zh", day, "short"),
  dayInBrief: (day) => dayName("zh", day, "brief"),
  dayInFull: (day) => dayName("zh", day, "long"),
  today: "今天",
  weekday: (day) => weekdayName("zh", day),
  days: (days) => `连续 ${days} 天`,
  streak: (days) => `已连续 ${days} 天`,
  level: (level) => `第 ${level} 关`,
  levels: [
    "热身",
    "三个圆盘",
    "移到中间",
    "走到一半",
    "四个圆盘",
    "五个圆盘",
    "聚拢",
    "已经到位",
    "七零八落",
    "分散",
    "捷径",
    "相隔很远",
    "只去隔壁",
    "漫漫长路",
    "单行道",
    "再绕一圈",
    "第四根柱",
    "从哪里分",
  ],
  disks: (disks) => `${disks} 个圆盘`,
  layout: (layout) => `${rules[layout.rules]}，${layout.pegs} 根柱`,
  rules,
  watched: { list: "步骤", program: "程序", run: "分享的一局", trick: "窍门" },
  stars: (count, of) => `${count} 颗星，共 ${of} 颗`,
};

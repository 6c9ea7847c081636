import type { NamesText } from "../en/names";
import { dayName, weekdayName } from "../phrases";

const rules = { classic: "クラシック", adjacent: "隣接", cyclic: "巡回" };

export const names: NamesText = {
  daily: "今日のパズル",
  day: (day) => dayName("ja", day, "short"),
  dayInBrief: (day) => dayName("ja", day, "brief"),
  dayInFull: (day) => dayName("ja", day, "long"),
  today: "今日",
  weekday: (day) => weekdayName("ja", day),
  days: (days) => `${days}日連続`,
  streak: (days) => `${days}日連続`,
  level: (level) => `レベル${level}`,
  levels: [
    "肩ならし",
    "円盤3枚",
    "真ん中へ",
    "折り返し",
    "円盤4枚",
    "円盤5枚",
    "集める",
    "もうゴール",
    "ばらばら",
    "広げる",
    "近道",
    "遠いゴール",
    "隣へ",
    "長い道",
    "一方通行",
    "もう一周",
    "第四の柱",
    "どこで分ける",
  ],
  disks: (disks) => `円盤${disks}枚`,
  layout: (layout) => `${rules[layout.rules]}・柱${layout.pegs}本`,
  rules,
  watched: { list: "手順リスト", program: "プログラム", run: "リプレイ", trick: "コツ" },
  stars: (count, of) => `星${of}個中${count}個`,
};

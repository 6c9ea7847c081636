import type { RecordsText } from "../en/records";
import { format, moves } from "./shared";

const { number } = format;

export const records: RecordsText = {
  about: "这是你不用辅助的最好成绩。圆盘增加时，步数怎样增长？",
  caption: (layout, from, to) => `${layout}：从 ${from} 到 ${to}`,
  moves: "你的最少步数",
  time: "最快用时",
  inMoves: moves,
  undos: (count) => `撤销 ${number(count)} 次`,
  columns: {
    disks: "圆盘",
    moves: "最少步数",
    movesUndos: "该局撤销次数",
    seconds: "最快用时（秒）",
    timeUndos: "最快一局撤销次数",
    pegs: "柱子",
    rules: "规则",
    start: "起点",
    goal: "目标",
    milliseconds: "最快用时（毫秒）",
    daily: "每日谜题",
  },
  date: "日期",
  showRuns: (puzzle) => `显示${puzzle}的历次成绩`,
  chart: (count, first, last, fastest) =>
    `最近 ${count} 次通关的用时：最初 ${first}，最近 ${last}，最快 ${fastest}。`,
  runs: (count) => `${number(count)} 次通关`,
  earlier: "更早的成绩",
  csv: "下载 CSV",
  clear: "清除纪录",
  question: "删除全部纪录，连同星星、完成标记和连续天数？删除后无法恢复。",
  yes: "删除",
  no: "保留",
};

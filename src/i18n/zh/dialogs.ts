import { MAX_BACKUP_MB } from "../../formats/backup";
import type { DialogText } from "../en/dialogs";
import { format, moves } from "./shared";

const { number } = format;

export const dialogs: DialogText = {
  puzzles: {
    chapters: ["窍门", "理清乱局", "其他规则"],
    play: "开始",
    resume: "继续",
    unfinished: "未完成的对局",
    more: (count) => `其他未完成的对局（${count} 局）`,
    progress: (count, secondTry) => `已走 ${moves(count)}${secondTry ? "（再次尝试）" : ""}`,
  },
  maker: {
    pegs: "柱子数",
    disks: "圆盘数",
    rule: "规则",
    rules: {
      classic: "圆盘可以移到任何一根柱子。",
      adjacent: "圆盘只能移到旁边的柱子。",
      cyclic: "圆盘只能右移一根柱子，最右边的回到 A。",
    },
    endpoints: { from: "起点", to: "目标" },
    typed: { from: "起点局面", to: "目标局面" },
    notation: "从最小的圆盘起，每个圆盘写一个柱名；整座塔只写一个",
    pegOf: (disk) => `${disk} 号盘所在的柱子`,
    random: "随机",
    optimum: (count) => `最优：${moves(count)}`,
    bestKnown: (count) => `已知最优：${moves(count)}`,
    useMost: (disks) => `改用 ${disks} 个圆盘`,
    play: "开始",
  },
  records: {
    about: "这是你不用辅助的最好成绩。圆盘增加时，步数怎样增长？",
    caption: (layout, from, to) => `${layout}：从 ${from} 到 ${to}`,
    moves: "你的最少步数",
    time: "最快用时",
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
    chart: (count, first, last, best) => `${count} 次通关的用时：最初 ${first}，最近 ${last}，最快 ${best}。`,
    runs: (count) => `${number(count)} 次通关`,
    csv: "下载 CSV",
    clear: "清除纪录",
    question: "删除全部纪录？删除后无法恢复。",
    yes: "删除",
    no: "保留",
  },
  backup: {
    save: "保存备份",
    load: "载入备份",
    loaded: (runs, games) =>
      runs + games === 0
        ? "备份里没有新的成绩或对局。"
        : `已添加 ${number(runs)} 条成绩和 ${number(games)} 局游戏。`,
    programKept: "这里的程序保持不变。要使用备份里的程序，请清空编辑器后再载入一次。",
    unstored: "浏览器存储已满或被禁用，备份的一部分未能保存。",
    faults: {
      "not-a-backup": "这不是汉诺塔的备份文件。没有做任何更改。",
      corrupt: "备份已损坏或不完整。没有做任何更改。",
      newer: "备份来自更新的版本。没有做任何更改。",
      "too-large": `文件超过 ${MAX_BACKUP_MB} MB，不可能是备份。没有做任何更改。`,
      unreadable: "无法打开该文件。没有做任何更改。",
    },
  },
  settings: {
    language: "语言",
    theme: "主题",
    themes: { system: "跟随系统", light: "浅色", dark: "深色" },
    show: "显示的信息",
    modes: { optimum: "最优步数", coach: "教练", none: "不显示" },
    modeDetails: {
      optimum: "显示解开谜题所需的最少步数。",
      coach: "同时显示计划和剩余步数，算作辅助。",
      none: "没有最优步数，也没有辅助：自己找规律。",
    },
    locked: "打开此标签页的链接要求隐藏最优步数。",
    shortcuts: "单键快捷键（1 到 6、H、R、?）",
  },
  keys: {
    rows: {
      peg: { keys: ["1–6"], action: "从该柱拿起，或放到该柱" },
      arrows: { keys: ["←", "→"], action: "在柱子之间切换" },
      choose: { keys: ["Enter", "空格"], action: "在所选柱子拿起或放下" },
      cancel: { keys: ["Esc"], action: "放回圆盘" },
      undo: { keys: ["Ctrl/⌘ Z"], action: "撤销" },
      redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "重做" },
      hint: { keys: ["H"], action: "提示" },
      restart: { keys: ["R"], action: "重来" },
      list: { keys: ["?"], action: "本列表" },
    },
    on: "单键快捷键可以在设置中关闭。",
    off: "单键快捷键已在设置中关闭。",
  },
};

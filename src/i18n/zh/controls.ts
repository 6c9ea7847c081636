import type { ControlText } from "../en/controls";
import { stopwatch } from "../format";
import { dayName, roughTime, seconds } from "../phrases";
import { format, moves } from "./shared";

const rules = { classic: "经典", adjacent: "相邻", cyclic: "循环" };

/** This catalog sets digits off from characters, which `Intl` does not. */
const duration = (time: number): string =>
  roughTime("zh", time).replace(/(?<=\P{sc=Han}) ?(?=\p{sc=Han})/u, " ");

export const controls: ControlText = {
  rules,
  name: "汉诺塔",
  close: "关闭",
  loading: "加载中…",
  update: { ready: "有新版本可用。", install: "更新", later: "稍后" },
  panels: { moves: "步骤", recursion: "递归", map: "地图", code: "代码", check: "检查" },
  toolbar: {
    disks: "圆盘",
    fewer: "减少圆盘",
    more: "增加圆盘",
    undo: "撤销",
    redo: "重做",
    restart: "重来",
    hint: "提示",
    solve: "求解",
    pause: "暂停",
    explore: "探索",
    menu: "菜单",
    copyLink: "复制链接",
    sound: "声音",
    puzzles: (playing) => `谜题：${playing}`,
  },
  dialogs: { puzzles: "谜题", maker: "自己出题", records: "纪录", settings: "设置", keys: "快捷键" },
  watched: { list: "检查的步骤", program: "你的程序", run: "分享的一局" },
  names: {
    daily: "每日谜题",
    day: (day) => dayName("zh", day, "short"),
    dayInFull: (day, streak) => dayName("zh", day, "long") + (streak > 1 ? ` · 已连续 ${streak} 天` : ""),
    level: (level) => `第 ${level} 关`,
    levels: [
      "两个圆盘",
      "三个圆盘",
      "移到中间",
      "走到一半",
      "四个圆盘",
      "五个圆盘",
      "聚拢",
      "已经到位",
      "七零八落",
      "分散",
      "走两步",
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
  },
  stars: (count, of) => `${count} 颗星，共 ${of} 颗`,
  status: {
    building: "正在计算距离",
    estimate: (time) => `每秒走一步，大约需要 ${duration(time)}。`,
    assisted: "使用了辅助",
    unsaved: "未保存",
    tryIt: "我也试试",
    ownGame: "回到我的游戏",
    backTo: (cursor) => `回到已知最佳走法的${cursor === 0n ? "起点" : `第 ${moves(cursor)}`}`,
    reviewedGame: "回到原来的一局",
    previousGame: "回到上一局",
    newDaily: "今天的谜题来了",
  },
  clear: {
    label: "结果",
    title: "CLEAR!!",
    again: "再玩一次",
    alone: "这次自己来",
    oneMore: "加一个圆盘",
    nextLevel: "下一关",
    morePuzzles: "更多谜题",
    tryFor: (optimum) => `挑战 ${moves(optimum)}`,
    learn: "学习窍门",
    review: "复盘",
    share: "分享",
    secondTry: (first) =>
      `再次尝试不计入纪录${first === undefined ? "" : `，成绩仍是首次通关的 ${moves(first)}`}。`,
    assisted: "使用了辅助，不计入纪录。",
    unsaved: "浏览器未能保存这次成绩。",
    tomorrow: "明天再来挑战下一题吧。",
    firstRecord: "新纪录！",
    againstBest({ moves: extra, time }) {
      if (extra < 0n) return `新纪录：比之前少 ${moves(-extra)}。`;
      if (time < 0) return `新纪录：比之前快 ${seconds(time)} 秒。`;
      return `比最好成绩${extra > 0n ? `多 ${moves(extra)}、` : ""}慢 ${seconds(time)} 秒。`;
    },
    shared: (name, rating, score, assisted) =>
      `汉诺塔 · ${name}\n${rating}${moves(score.moves)}，用时 ${stopwatch(score.time, true)}${assisted ? "（使用了辅助）" : ""}`,
  },
  timeline: {
    label: "时间轴",
    back: "上一步",
    forward: "下一步",
    replay: "回放",
    stop: "停止",
    goTo: "跳到第几步",
    of: (length) => `/ ${format.number(length)}`,
    position: (cursor, length) => `第 ${moves(cursor)}，共 ${moves(length)}`,
    speed: "速度",
    rate: (perSecond) => `${moves(perSecond)}/秒`,
    topSpeed: "最快",
    left: (time) => `还需 ${duration(time)}`,
  },
};

import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { HintReason } from "../../game/hint";
import { describe, type Sentences } from "../describe";
import type { GameText } from "../en/game";
import { excerpt, stopwatch } from "../format";
import type { Clear, Message } from "../message";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const rules = { classic: "经典", adjacent: "相邻", cyclic: "循环" };
const directions = { classic: "", adjacent: "到旁边的柱子", cyclic: "到右边的下一根柱子" };

const records = {
  first: "新纪录！",
  moves: "刷新了最少步数！",
  time: "刷新了最快用时！",
  both: "刷新了最少步数和最快用时！",
};

const reasons: Sentences<HintReason> = {
  "clears-way": ({ next, last }) =>
    `这是为了让 ${next.disk} 号圆盘能移到 ${pegLetter(next.to)}` +
    (last ? `，最终让 ${last.disk} 号圆盘移到 ${pegLetter(last.to)}。` : "。"),
  "reaches-goal": () => "它是尚未归位的最大圆盘，而且路已腾空。",
  "passes-through": () => "它是尚未归位的最大圆盘，最短路线要经过那里。",
  searched: () => "柱子多于三根时，这一步由搜索得出，没有简单的理由。",
};

const score = ({ moves: count, time, optimum }: Clear): string =>
  `共 ${moves(count)}，用时 ${stopwatch(time)}。` +
  (optimum === undefined ? "" : optimum === count ? "这就是最优解。" : `最优解为 ${moves(optimum)}。`);

const remark = ({ assisted, record }: Clear): string =>
  assisted ? "使用了辅助，不计入纪录。" : record ? records[record] : "";

const messages: Sentences<Message> = {
  rules: ({ rules, goal }) =>
    `${goal === undefined ? "摆出目标局面" : `把整座塔移到 ${pegLetter(goal)}`}：每次移动一个顶部圆盘${directions[rules]}，大盘不能压在小盘上。`,
  lifted: ({ disk, peg }) => `已从 ${pegLetter(peg)} 拿起 ${disk} 号圆盘。`,
  "put-back": ({ disk, peg }) => `已把 ${disk} 号圆盘放回 ${pegLetter(peg)}。`,
  moved: ({ move }) => `已${instruction(move)}。`,
  undone: ({ move }) => `已撤销：${move.disk} 号圆盘回到 ${pegLetter(move.from)}。`,
  refused: ({ refusal }) => describe(refusals, refusal),
  "bad-setting": ({ fault }) => describe(settingFaults, fault),
  "bad-move-number": ({ value, max }) => `没有第“${excerpt(value)}”步。请输入 0 到 ${format.number(max)}。`,
  jumped: ({ cursor }) => (cursor === 0n ? "现在是初始局面。" : `现在是第 ${moves(cursor)}之后。`),
  paused: ({ cursor }) => `已在第 ${moves(cursor)}暂停。`,
  resumed: ({ cursor }) => `已恢复上次的进度，走了 ${moves(cursor)}。`,
  retry: ({ cursor }) => `请在盘面上为第 ${moves(cursor + 1n)}找出更好的走法。`,
  cleared: (clear) => `通关！${score(clear)}${remark(clear)}`,
  hint: ({ move, reason }) => `${instruction(move)}。${describe(reasons, reason)}`,
  link: ({ link }) => `浏览器不允许复制。链接如下：${link}`,
  "link-copied": () => "链接已复制。",
  "nothing-to-solve": () => "起点就是目标，无需求解。",
  playing: () => "正在播放。点一下盘面即可接手。",
  "read-only": () => "这是检查过的步骤，圆盘只随时间轴移动。",
  waiting: () => "正在等待距离表，你可以继续玩。",
  "no-table": () => "无法生成距离表，最优步数、提示和求解暂不可用。点“重来”可重试。",
  corrupt: () => "有一份存档无法读取，已原样另行保管。",
  newer: () => "有一份存档来自更新的版本，已原样另行保管。",
  "cannot-save": () => "浏览器存储已满或被禁用，无法保存，但仍可继续玩。",
};

/** This catalog sets digits off from characters, which `Intl` does not. */
const duration = (seconds: number): string =>
  format.duration(seconds).replace(/(?<=\P{sc=Han}) ?(?=\p{sc=Han})/u, " ");

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "从下往上是 " : ""}${disks.join("、")} 号圆盘`;

export const game: GameText = {
  format,
  messages,
  rules,
  name: "汉诺塔",
  title: "汉诺塔",
  layout: (layout) => `${rules[layout.rules]}，${layout.pegs} 根柱`,
  close: "关闭",
  loading: "加载中…",
  loadFailed: "这部分未能加载，请检查网络连接。",
  tryAgain: "重试",
  crashed: "页面显示出了问题，你的进度没有丢失。",
  backToGame: "回到游戏",
  update: { ready: "有新版本可用。", install: "更新", later: "稍后" },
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
  },
  dialogs: { puzzle: "选择谜题", records: "纪录", settings: "设置", keys: "快捷键" },
  panels: { moves: "步骤", recursion: "递归", map: "地图", check: "检查" },
  counters: {
    moves: "步数",
    optimum: "最优",
    remaining: "剩余",
    time: "用时",
    building: "正在计算距离",
    unknown: "未知",
    estimate: (seconds) => `每秒走一步，大约需要 ${duration(seconds)}。`,
    assisted: "使用了辅助",
    unsaved: "未保存",
    checkedList: "检查的步骤",
    previousGame: "回到上一局",
    ownGame: "回到我的游戏",
  },
  board: {
    label: "盘面",
    goal: "目标",
    peg: (peg, disks) => `${pegLetter(peg)} 柱：${stack(disks)}。`,
    goalPicture: "目标局面。每根柱子会读出自己的部分。",
    goalPeg: "这是目标柱。",
    goalStack: (disks) => `目标：${stack(disks)}。`,
    holding: (disk) => `已拿起 ${disk} 号圆盘。`,
    role: (name) => `它是这次调用的${name}柱。`,
    roles: { from: "起始", to: "目的", via: "辅助" },
  },
  clear: {
    label: "结果",
    title: "CLEAR!!",
    score,
    remark,
    again: "再玩一次",
    oneMore: "加一个圆盘",
    review: "复盘",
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
    left: (seconds) => `还需 ${duration(seconds)}`,
  },
};

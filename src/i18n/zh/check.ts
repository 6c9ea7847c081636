import { MAX_LIST_MEGABYTES } from "../../checker/decode";
import type { Source } from "../../checker/report";
import { pegLetter } from "../../formats/notation";
import { describe } from "../describe";
import type { CheckText } from "../en/check";
import { excerpt } from "../format";
import { instruction, moves, refusals, settingFaults } from "./shared";

const line = (source: Source): string => `第 ${source.line} 行“${excerpt(source.text)}”`;

const OPEN_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "找不到该文件。",
  EISDIR: "这是文件夹，不是文件。",
  EACCES: "没有读取该文件的权限。",
};

const EXPECTED = {
  labels: "请从左到右写出 3 到 6 个不同的柱名，如 L,M,R。",
  fields: "请用 step、disk、from、to 或 other 依次说明一步中各个值的含义，如 disk,from,to。",
  lines: "请写出行的范围，如 12-40 或 12-。",
};

export const check: CheckText = {
  causes: {
    "too-large": () => `走法超过了 ${MAX_LIST_MEGABYTES} MB 的上限。`,
    binary: () => "这是二进制文件，不是文本。请把程序的输出保存为文本文件。",
    "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `无法读取文件（${code}）。`,
    empty: () => "走法是空的。",
    "no-moves": () => "没有找到任何一步。每一步应写出两根柱子，如“A -> C”或“将 1 号圆盘从 A 移到 C”。",
    "too-much-text": () => "走法以外的文字太多。请用“lines”设置指定走法所在的行。",
    "long-line": ({ source }) => `${line(source)}过长，且无法拆分成一步一步。`,
    misfit: ({ source }) =>
      `${line(source)}像是一步，但与其他行的格式不符。请修改这一行，或用“lines”设置指定走法所在的行。`,
    jump: ({ source }) => `${line(source)}无法由上一个局面走一步得到。`,
    "disk-or-peg": ({ source }) =>
      `${line(source)}既可能是两根柱子，也可能是圆盘及其去向。请把“fields”设为 from,to 或 disk,to。`,
    "unknown-peg": ({ source, label }) =>
      `${line(source)}中的“${excerpt(label)}”不是已知的柱子。如果它是柱名，请设置“pegs”或“labels”。`,
    "peg-order": ({ labels }) =>
      `结论取决于柱子（${excerpt(labels.join("、"))}）的排列顺序。请在“labels”中从左到右写出柱名。`,
    "bad-reading": ({ name, value }) => `${name} 不能是“${excerpt(value)}”。${EXPECTED[name]}`,
    "bad-setting": ({ fault }) => describe(settingFaults, fault),
  },
  violations: {
    ...refusals,
    "disk-not-on-top": ({ disk, peg, top }) =>
      `${pegLetter(peg)} 柱最上面是 ${top} 号圆盘，不是 ${disk} 号。`,
  },
  instruction,

  optimal: (count, goal) => `最优：用 ${moves(count)}到达 ${goal}，步数最少。`,
  notShortest: (count, goal, optimum) =>
    `已完成，但不是最短：到达 ${goal} 用了 ${moves(count)}，最少只需 ${moves(optimum)}。`,
  unfinished: (count, goal, remaining) =>
    `未完成：走了 ${moves(count)}，离 ${goal} 还差 ${moves(remaining)}。`,
  wrongGoal: (reached, goal) => `目标不对：塔最后在 ${reached} 柱，而不是 ${goal} 柱。`,
  illegal: (number, rule) => `第 ${moves(number)}违反规则。${rule}`,

  source: (number, source) => `第 ${moves(number)}位于${line(source)}。`,
  before: (position) => `此前的局面：${position}`,
  wasted: (number, source) => `最早浪费的一步是第 ${moves(number)}，位于${line(source)}。`,
  better: (move) => `更好的走法：${move}。`,
  alreadySolved: "在这一步之前就已经完成了。",
  excess: (count) => `比最少步数多 ${moves(count)}。`,
  ends: (position) => `最后的局面：${position}`,
  remaining: (count) => `从该局面到目标还需 ${moves(count)}。`,

  settings: { disks: "圆盘数", pegs: "柱子数", rules: "规则", from: "起点", to: "目标" },
  rules: { classic: "经典", adjacent: "相邻", cyclic: "循环" },
  origins: { given: "已指定", stated: "文中写明", inferred: "推断" },
  setting: (name, value, origin) => `${name}：${value}（${origin}）`,
  labels: (pairs) => `柱名：${pairs.join("，")}`,
  fromPositions: "每一步由相邻两个局面的变化得出。",
  swapped: "已对调每一步的起点和终点。",
  largestFirst: "原文的圆盘从大到小编号；本报告中 1 号是最小的圆盘。",
};

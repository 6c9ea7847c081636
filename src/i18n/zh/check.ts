import type { Gist, Source } from "../../checker/report";
import { describe } from "../describe";
import type { CheckText } from "../en/check";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, instruction, moves, illegal } from "./shared";

const line = (source: Source): string => `第 ${source.line} 行“${excerpt(source.text)}”`;
const crashed = (source: Source): string => `程序因出错而停止：${line(source)}`;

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

const DECIDES = {
  fields: "请在“fields”中写明各值的顺序，例如 from,to 或 disk,to,from。",
  order: "请在“order”中指明编号最小的是哪个圆盘：smallest 或 largest。",
  disks: "请在“disks”中写明圆盘数。",
  pegs: "请在“pegs”中写明柱子数。",
};

const ROW_FAULTS = {
  "not-json": "不是有效的 JSON 对象，可能被截断，或含有 NaN。",
  "no-text": "没有字符串“text”。",
  "too-deep": "嵌套过深，无法读取。",
};

const GISTS = {
  optimal: "最短解",
  "not-shortest": "是解，但不是最短",
  unfinished: "未完成",
  "wrong-goal": "目标不对",
  illegal: "违反规则",
};

const gist = ({ firstLine, lastLine, moves: count, verdict }: Gist): string =>
  `第 ${firstLine}-${lastLine} 行的 ${moves(count)}（${GISTS[verdict]}）`;

export const check: CheckText = {
  causes: {
    "too-large": ({ limit }) => `走法超过了 ${limit} MB 的上限。`,
    binary: () => "这是二进制文件，不是文本。请把程序的输出保存为文本文件。",
    "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `无法读取文件（${code}）。`,
    empty: () => "走法是空的。",
    "no-moves": () =>
      "没有找到任何一步。每一步应写出两根柱子，如“A -> C”或“将 1 号圆盘从 A 移到 C”。如果只有一两步，且柱子另有名称，请设置“labels”。",
    "no-answer": () => "文本在模型的思考过程中就结束了，没有给出答案。",
    "one-position": ({ source }) =>
      `${line(source)}给出了一个局面，但没有任何一步。请输出每一步，或每一步之后的局面。`,
    "same-line": ({ source }) =>
      `每一行都相同：“${excerpt(source.text)}”。请输出每一步的柱子，它们应随步骤变化。`,
    "source-code": () => "这是程序，不是它的输出。请先运行，再检查输出的内容。",
    traceback: ({ source }) => crashed(source),
    rows: () => "每一行似乎各有一份步骤。请加上 --jsonl 逐行判定。",
    "not-unicode": () => "文件不是 UTF-8，其中的文字会变成乱码。请把 JSON Lines 保存为 UTF-8。",
    "bad-row": ({ line, fault }) => `第 ${line} 行${ROW_FAULTS[fault]}`,
    "too-many-lines": ({ limit }) => `步数或行数超过了 ${format.number(limit)} 的上限。`,
    "too-much-text": ({ limit }) =>
      `不重复的文字超过了约 ${format.number(limit)} 个字符的上限。请用“lines”设置指定走法所在的行。`,
    "long-line": ({ source, limit }) =>
      `${line(source)}超过 ${format.number(limit)} 个字符仍无法拆分成一步一步。`,
    "doubtful-line": ({ source, readings }) =>
      [
        `${line(source)}算不算一步会改变结论。`,
        readings ? `走法可能是${gist(readings[0])}，也可能是${gist(readings[1])}。` : "",
        "请修改这一行，或用“lines”设置指定走法所在的行。",
      ].join(""),
    "disk-name": ({ source }) =>
      `${line(source)}对圆盘的称呼与该柱最上面的圆盘不符。请给圆盘编号，或把“fields”设为 from,to，只按柱子评判。`,
    drawing: ({ source }) =>
      `${line(source)}似乎是塔的图示的一部分，而不是一步。请输出每一步，或像“A: 3 2”那样把每根柱上的圆盘排成一行。`,
    "rival-reading": ({ source, setting }) =>
      `${line(source)}有两种读法，结论取决于采用哪一种。${DECIDES[setting]}`,
    "cut-off": ({ source }) =>
      `塔刚好完整时，走法在${line(source)}中断了。请设置“disks”，以确定后面是否还应有走法。`,
    direction: ({ source }) => `${line(source)}给出的似乎是方向，而不是柱子。请为每一步写出两根柱子。`,
    jump: ({ source }) => `${line(source)}无法由上一个局面走一步得到。`,
    "disk-or-peg": ({ source }) =>
      `${line(source)}中的数字既可能是柱子，也可能是圆盘。请在“fields”中写明各值的顺序，例如 from,to 或 disk,to。`,
    "unknown-peg": ({ source, label }) =>
      `${line(source)}中的“${excerpt(label)}”不是已知的柱子。如果它是柱名，请设置“pegs”或“labels”。`,
    "peg-numbers": () => "判定取决于柱子是从 0 还是从 1 开始编号。请把“labels”设为 0,1,2 或 1,2,3。",
    "peg-order": ({ labels }) =>
      `结论取决于柱子（${excerpt(labels.join("、"))}）的排列顺序。请在“labels”中从左到右写出柱名，通常依次为起始柱、辅助柱、目标柱。`,
    "bad-reading": ({ name, value }) => `${name} 不能是“${excerpt(value)}”。${EXPECTED[name]}`,
    "bad-setting": ({ fault }) => describe(settingFaults, fault),
  },
  instruction,

  optimal: (count, goal) => `最优：用 ${moves(count)}到达 ${goal}，步数最少。`,
  notShortest: (count, goal, optimum) =>
    `已完成，但不是最短：到达 ${goal} 用了 ${moves(count)}，最少只需 ${moves(optimum)}。`,
  unfinished: (count, goal, remaining) =>
    `未完成：走了 ${moves(count)}，离 ${goal} 还差 ${moves(remaining)}。`,
  bestKnown: (count, goal) =>
    `已知最优：用 ${moves(count)}到达 ${goal}。没有已知的更短走法，但尚未得到证明。`,
  overBestKnown: (count, goal, best) =>
    `已完成，但不是最短：到达 ${goal} 用了 ${moves(count)}，已知最少只需 ${moves(best)}。`,
  stopsShort: (count, goal) => `未完成：走了 ${moves(count)}，还没有到达 ${goal}。`,
  wrongGoal: (reached, goal) => `目标不对：塔最后在 ${reached} 柱，而不是 ${goal} 柱。`,
  illegal,
  assuming: (verdict, disks) => `假定有 ${disks} 个圆盘，${verdict}`,
  assumingSmallest: (verdict, { text }) => `${verdict}这里假定“${excerpt(text)}”指的是最小的圆盘。`,
  solvesOther: (solved, task, verdict) => `这是“${solved}”的最短解，但题目是“${task}”。${verdict}`,
  readAs: (refusal, encoding) =>
    `${refusal}文件不是有效的 Unicode，已按 ${encoding} 读取。如果不对，请保存为 UTF-8。`,

  source: (number, source) => `第 ${moves(number)}位于${line(source)}。`,
  before: (position) => `此前的局面：${position}`,
  wasted: (number, source) => `最早浪费的一步是第 ${moves(number)}，位于${line(source)}。`,
  better: (move) => `更好的走法：${move}。`,
  alreadySolved: "在这一步之前就已经完成了。",
  excess: (count) => `比最少步数多 ${moves(count)}。`,
  ends: (position) => `最后的局面：${position}`,
  remaining: (count) => `从该局面到目标还需 ${moves(count)}。`,
  cuts: {
    "cut-off": (source) => `走法在${line(source)}中断，只评判了此前的各步。`,
    traceback: crashed,
  },
  tooFew: (count, optimum) => `需要 ${moves(optimum)}，走法中只有 ${moves(count)}。`,
  noSuchDisk: (disk) => `这一步写的是 ${disk} 号圆盘，但本题没有这个圆盘。`,
  idleDisk: (disk) => `${disk} 号圆盘从未移动。`,

  likelyCause: (slip) => `可能的原因：${slip}。带有这个错误的递归恰好会输出这些走法。`,
  eitherCause: (slip) => `可能的原因：运行时给的就是那座塔，或者${slip}。两者都恰好会输出这些走法。`,
  diagnoses: {
    "first-call-arguments": "第一次递归调用的柱子顺序不对",
    "second-call-arguments": "第二次递归调用的柱子顺序不对",
    "both-calls-arguments": "两次递归调用的柱子顺序都不对",
    "first-call-missing": "缺少第一次递归调用",
    "second-call-missing": "缺少第二次递归调用",
    "both-calls-missing": "函数没有调用自身",
    "prints-before-calls": "输出得太早，写在了两次递归调用之前",
    "prints-after-calls": "输出得太晚，写在了两次递归调用之后",
    "prints-twice": "同一步输出了两次",
    "prints-only-base-case": "只有基本情况输出了走法",
    "prints-same-line": "每一行都相同，输出的柱子从未改变",
    "base-case-early": "基本情况提前了一个圆盘就停止",
    "base-case-late": "基本情况推迟了一个圆盘才停止",
  },

  judgedAs: (puzzle) => `评判所用的谜题：${puzzle}。`,
  puzzle: (disks, from, to, more) => [`${disks} 个圆盘，从 ${from} 到 ${to}`, ...more].join("，"),
  pegCount: (pegs) => `${pegs} 根柱子`,
  ruleName: (rules) => `${rules}规则`,

  settings: { disks: "圆盘数", pegs: "柱子数", rules: "规则", from: "起点", to: "目标" },
  rules: { classic: "经典", adjacent: "相邻", cyclic: "循环" },
  origins: { given: "已指定", stated: "文中写明", inferred: "推断" },
  setting: (name, value, origin) => `${name}：${value}（${origin}）`,
  labels: (pairs) => `柱名：${pairs.join("，")}`,
  fromPositions: "每一步由相邻两个局面的变化得出。",
  swapped: "已对调每一步的起点和终点。",
  largestFirst: "原文的圆盘从大到小编号；本报告中 1 号是最小的圆盘。",
};

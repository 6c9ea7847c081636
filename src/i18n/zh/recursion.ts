import { pegLetter } from "../../formats/notation";
import type { Task } from "../../game/split";
import type { RecursionText } from "../en/recursion";
import { format, moves } from "./shared";

const { number } = format;

const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest ? `${largest} 号盘` : `${smallest} 到 ${largest} 号盘`;

export const recursion: RecursionText = {
  moves,
  spoilers: {
    program: "看看解汉诺塔的递归程序如何在这个盘面上运行。",
    plan: "看看接下来的计划：哪个圆盘在等哪个。",
    split: "看看柱子更多时，如何分三步移动整座塔。",
  },
  secret: "此模式下不显示递归。你能自己找出规律吗？",
  homework: "这个链接把程序设为作业，所以这里不显示答案。",
  noSplit: "柱子多于三根时，递归只适用于至少有两个圆盘的经典整塔。",
  offPath: "这个局面不在程序的路线上，但同样的思路能给出接下来的计划。",
  otherPuzzle: "递归程序针对经典的整塔；在这里，同样的思路给出如下计划。",
  fromStart: "从头查看程序",
  program: "程序",
  baseCase: "这是递归的终止条件：没有圆盘要移动，T(0) = 0。",
  cost: (disks, smaller, total) =>
    `这次调用需要 T(${disks}) = 2·T(${disks - 1}) + 1 = 2·${number(smaller)} + 1 = ${moves(total)}。`,
  stepOver: "单步跳过",
  stepInto: "单步进入",
  plays: (count) => `将走 ${moves(count)}`,
  finished: "程序已结束。",
  stack: "调用栈",
  line: (line) => `第 ${line} 行`,
  wholeStack: (depth) => `全部 ${depth} 层调用`,
  tree: "调用树",
  inside: (call) => `${call} 内部的调用`,
  disk: (disk) => `${disk} 号盘`,
  binary: "用二进制看步数",
  inBinary: (index, next) => `${next ? "下一步" : "最后一步"}是第 ${moves(index)}：`,
  lowestBit: (disk) => `最低位的 1 是右起第 ${disk} 位，所以移动 ${disk} 号盘。`,
  plan: "接下来的计划",
  atGoal: "所有圆盘都已到达目标。",
  split: {
    label: "三个步骤",
    park: (task) => `用所有柱子，把 ${disksOf(task)}暂放到 ${pegLetter(task.to)}。`,
    rest: (task) => `少用一根柱子，把 ${disksOf(task)}移到 ${pegLetter(task.to)}。`,
    back: (task) => `再用所有柱子，把 ${disksOf(task)}放回上面。`,
    total: (park, rest) => `2·${number(park)} + ${number(rest)} = ${moves(2 * park + rest)}。`,
    proved: "不可能更少了。",
    unproved: "目前没有已知的更短走法，但这一点尚未得到证明。",
    idea: "每个步骤都是一座更小的塔，用同样的思路来移。把暂放的圆盘数逐一试过，取最好的：这就是 Frame–Stewart 算法。",
    otherWays: "提示和求解可能会走另一条同样短的路线。",
  },
};

import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import type { MessageText } from "../en/message";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, illegal, instruction, moves, refusals } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `没有第“${excerpt(value)}”关（level）。请使用 1 到 ${max}。`,
  "bad-day": ({ value }) => `“${excerpt(value)}”不是日期（daily）。请写成 2026-12-25 的形式。`,
  "bad-time": ({ value }) => `“${excerpt(value)}”不是用时（time）。请使用整数毫秒。`,
  "bad-run": ({ value, move }) => `无法回放：moves 的第 ${moves(move)}“${excerpt(value)}”不合规则。`,
};

const afterMove = ({ cursor }: { cursor: bigint }): string =>
  cursor === 0n ? "现在是初始局面。" : `现在是第 ${moves(cursor)}之后。`;

export const message: MessageText = {
  narrations: {
    opened: () => "",
    hinted: () => "",
    playing: () => "正在播放。",
    lifted: ({ disk, peg }) => `已从 ${pegLetter(peg)} 拿起 ${disk} 号圆盘。`,
    "put-back": ({ disk, peg }) => `已把 ${disk} 号圆盘放回 ${pegLetter(peg)}。`,
    moved: ({ move }) => `已${instruction(move)}。`,
    undone: ({ move }) => `已撤销：${move.disk} 号圆盘回到 ${pegLetter(move.from)}。`,
    jumped: afterMove,
    stepped: afterMove,
    reviewed: () => "",
    paused: ({ cursor }) => `已在第 ${moves(cursor)}暂停。`,
    resumed: ({ cursor }) => `已恢复上次的进度，走了 ${moves(cursor)}。`,
  },
  slips: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `${disk} 号圆盘压在 ${top} 号下面。只有最上面的圆盘能移动。`,
  },
  troubles: {
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) => `没有第“${excerpt(value)}”步。请输入 0 到 ${format.number(max)}。`,
    corrupt: () => "有一份存档无法读取，已原样另行保管。",
    newer: () => "有一份存档来自更新的版本，已原样另行保管。",
    "cannot-save": () => "浏览器存储已满或被禁用，无法保存。仍可在“纪录”里保存备份。",
    "no-table": () => "无法生成距离表，提示和求解暂不可用。点“重来”可重试。",
    "no-language": () => "该语言未能加载。请联网后重新加载页面。",
  },
  remarks: {
    link: ({ link }) => `浏览器不允许复制。链接如下：${link}`,
    "link-copied": () => "链接已复制。",
    "best-unknown": () => "圆盘和柱子这么多时，从这个局面出发的最佳走法尚不可知。",
    "read-only": () => "这些步骤仅供观看，圆盘只随时间轴移动。",
    waiting: () => "正在等待距离表，你可以继续玩。",
    "no-code": () => "“代码”需要 Python，单文件版装不下。请在网站上打开这个链接。",
    "caught-up": () => "这一局在另一个标签页里继续过，这是最新的局面。",
  },
  goal: (peg) => (peg === undefined ? "照着柱子下面的图摆好。" : `把整座塔移到 ${pegLetter(peg)}。`),
  ruleInWords: {
    classic: "大盘不能压在小盘上。",
    adjacent: "每次把一个圆盘移到旁边的柱子，大盘不能压在小盘上。",
    cyclic: "每次把一个圆盘右移一根柱子（最右边的回到 A），大盘不能压在小盘上。",
  },
  instruction: (move) => `${instruction(move)}。`,
  inBrief: ({ disk, to }) => `${disk} 到 ${pegLetter(to)}`,
  wrongPeg: (peg, goal) => `塔搭好了，但它在 ${pegLetter(peg)}，而目标是 ${pegLetter(goal)}。`,
  lookingBack: (cursor, reached) =>
    `正在回看第 ${moves(cursor)}，共 ${moves(reached)}。从这里走会替换之后的步骤。`,
  beforeClear: "这一局已经通关。从这里走会开始再次尝试。",
  secondTry: "这是再次尝试：不计入纪录，原来的一局保持不变。",
  nothingToSolve: "起点就是目标，无需求解。",
  illegal,
  wasted: "下一步不违规，但没有更接近目标。",
  watching: {
    list: "正在观看检查过的步骤。",
    program: "正在观看程序走的步骤。",
    run: "正在观看别人分享的一局。",
  },
};

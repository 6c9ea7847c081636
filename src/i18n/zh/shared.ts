import type { DiskMove } from "../../engine/position";
import { MAX_TABLE_POSITIONS } from "../../engine/puzzle";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import type { SettingFault } from "../../formats/puzzle";
import type { Sentences } from "../describe";
import { excerpt, formatters } from "../format";

export const format = formatters("zh");

export const moves = (count: bigint | number): string => `${format.number(count)} 步`;

export const instruction = ({ disk, from, to }: DiskMove): string =>
  `将 ${disk} 号圆盘从 ${pegLetter(from)} 移到 ${pegLetter(to)}`;

export const refusals: Sentences<Refusal> = {
  "empty-peg": ({ peg }) => `${pegLetter(peg)} 柱上没有可移动的圆盘。`,
  "larger-on-smaller": ({ disk, below, to }) =>
    `${disk} 号圆盘比 ${below} 号大，不能放到 ${pegLetter(to)} 柱。`,
  rule: ({ rules, from, to }) =>
    ({
      classic: "圆盘必须移到另一根柱子",
      adjacent: "相邻规则只允许移到旁边的柱子",
      cyclic: "循环规则只允许移到右边的下一根柱子",
    })[rules] + `，不能从 ${pegLetter(from)} 移到 ${pegLetter(to)}。`,
};

const ENDPOINTS = { from: "起点（from）", to: "目标（to）" };

export const settingFaults: Sentences<SettingFault> = {
  "bad-choice": ({ name, value, choices }) =>
    `${name} 不能是“${excerpt(value)}”。请使用 ${format.list(choices, "disjunction")}。`,
  "bad-disks": ({ value, max }) => `圆盘数（disks）不能是“${excerpt(value)}”。请使用 1 到 ${max} 的整数。`,
  "too-many-disks": ({ value, max, pegs }) =>
    `${pegs} 根柱子时圆盘数只能是 1 到 ${max}，不能是 ${excerpt(value)}：精确答案需要一张包含所有局面的表，而它最多容纳 ${format.number(MAX_TABLE_POSITIONS)} 个局面。`,
  "bad-letter": ({ name, value, letter, pegs }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”中的“${excerpt(letter)}”不是柱名。请使用 A 到 ${pegLetter(pegs - 1)}。`,
  "bad-length": ({ name, value, length, disks }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”有 ${length} 个字母。请为每个圆盘写一个字母（共 ${disks} 个），或只写一个字母表示整座塔。`,
};

import type { Violation } from "../../checker/report";
import type { DiskMove } from "../../engine/position";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import { formatters } from "../format";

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
      cyclic: "循环规则只允许右移一根柱子（最右边的回到 A）",
    })[rules] + `，不能从 ${pegLetter(from)} 移到 ${pegLetter(to)}。`,
};

const violations: Sentences<Violation> = {
  ...refusals,
  "disk-not-on-top": ({ disk, peg, top }) => `${pegLetter(peg)} 柱最上面是 ${top} 号圆盘，不是 ${disk} 号。`,
};

export const illegal = (number: number, violation: Violation): string =>
  `第 ${moves(number)}违反规则。${describe(violations, violation)}`;

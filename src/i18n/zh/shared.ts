import type { DiskMove } from "../../engine/position";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import type { Sentences } from "../describe";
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
      cyclic: "循环规则只允许移到右边的下一根柱子",
    })[rules] + `，不能从 ${pegLetter(from)} 移到 ${pegLetter(to)}。`,
};

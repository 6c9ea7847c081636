import type { Violation } from "../../checker/report";
import type { DiskMove } from "../../engine/position";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import { formatters } from "../format";

export const format = formatters("ja");

export const moves = (count: bigint | number): string => `${format.number(count)}手`;

export const instruction = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}を${pegLetter(from)}から${pegLetter(to)}へ移動`;

export const refusals: Sentences<Refusal> = {
  "empty-peg": ({ peg }) => `柱${pegLetter(peg)}には動かせる円盤がありません。`,
  "larger-on-smaller": ({ disk, below, to }) =>
    `円盤${disk}は円盤${below}より大きいため、${pegLetter(to)}には置けません。`,
  rule: ({ rules, from, to }) =>
    ({
      classic: "円盤は別の柱へ動かす必要があるため",
      adjacent: "隣接ルールでは隣の柱にしか進めないため",
      cyclic: "巡回ルールでは右隣の柱（右端からはA）にしか進めないため",
    })[rules] + `、${pegLetter(from)}から${pegLetter(to)}へは動かせません。`,
};

const violations: Sentences<Violation> = {
  ...refusals,
  "disk-not-on-top": ({ disk, peg, top }) =>
    `柱${pegLetter(peg)}のいちばん上にあるのは円盤${top}で、円盤${disk}ではありません。`,
};

export const illegal = (number: number, violation: Violation): string =>
  `${moves(number)}目がルール違反です。${describe(violations, violation)}`;

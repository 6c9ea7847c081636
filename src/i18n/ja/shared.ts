import type { DiskMove } from "../../engine/position";
import { MAX_TABLE_POSITIONS } from "../../engine/puzzle";
import type { Refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import type { SettingFault } from "../../formats/puzzle";
import type { Sentences } from "../describe";
import { excerpt, formatters } from "../format";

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
      cyclic: "巡回ルールでは右隣の柱にしか進めないため",
    })[rules] + `、${pegLetter(from)}から${pegLetter(to)}へは動かせません。`,
};

const ENDPOINTS = { from: "スタート（from）", to: "ゴール（to）" };

export const settingFaults: Sentences<SettingFault> = {
  "bad-choice": ({ name, value, choices }) =>
    `${name}に「${excerpt(value)}」は使えません。${format.list(choices, "disjunction")}を指定してください。`,
  "bad-disks": ({ value, max }) =>
    `円盤の枚数（disks）に「${excerpt(value)}」は使えません。1〜${max}の整数を指定してください。`,
  "too-many-disks": ({ value, max, pegs }) =>
    `柱が${pegs}本のとき、円盤は1〜${max}枚です（指定：${excerpt(value)}）。正確な答えには全配置の表が必要で、その上限が${format.number(MAX_TABLE_POSITIONS)}通りのためです。`,
  "bad-letter": ({ name, value, letter, pegs }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」の「${excerpt(letter)}」は柱の名前ではありません。A〜${pegLetter(pegs - 1)}を使ってください。`,
  "bad-length": ({ name, value, length, disks }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」は${length}文字です。円盤1枚につき1文字（${disks}文字）、塔なら1文字で指定してください。`,
};

import { MAX_DISKS } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { SettingFault } from "../../formats/puzzle";
import type { Sentences } from "../describe";
import { excerpt } from "../format";
import { list } from "../phrases";

const ENDPOINTS = { from: "スタート（from）", to: "ゴール（to）" };

export const settingFaults: Sentences<SettingFault> = {
  "bad-choice": ({ name, value, choices }) =>
    `${name}に「${excerpt(value)}」は使えません。${list("ja", choices, "disjunction")}を指定してください。`,
  "bad-disks": ({ value, max }) =>
    `円盤の枚数（disks）に「${excerpt(value)}」は使えません。1〜${max}の整数を指定してください。`,
  "too-many-disks": ({ value, max, pegs }) =>
    `柱が${pegs}本のとき、円盤は1〜${max}枚です（指定：${excerpt(value)}）。他のルールや崩した配置には全配置の表が必要なためです。標準ルールの塔なら${MAX_DISKS}枚まで使えます。`,
  "bad-letter": ({ name, value, letter, pegs }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」の「${excerpt(letter)}」は柱の名前ではありません。A〜${pegLetter(pegs - 1)}を使ってください。`,
  "bad-stacks": ({ name, value }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」は配置として読めません。[[3,2],[],[1]]のように、柱ごとに下から大きい順で、各円盤を1回ずつ書いてください。`,
  "stack-count": ({ name, value, stacks, pegs }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」には柱が${stacks}本ありますが、このパズルの柱は${pegs}本です。`,
  "bad-length": ({ name, value, length, disks }) =>
    `${ENDPOINTS[name]}「${excerpt(value)}」の円盤は${length}枚で、${disks}枚ではありません。円盤ごとに柱を、塔なら1文字で指定してください。`,
};

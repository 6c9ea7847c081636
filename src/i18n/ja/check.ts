import { MAX_LIST_MEGABYTES } from "../../checker/decode";
import type { Source } from "../../checker/report";
import { pegLetter } from "../../formats/notation";
import { describe } from "../describe";
import type { CheckText } from "../en/check";
import { excerpt } from "../format";
import { instruction, moves, refusals, settingFaults } from "./shared";

const line = (source: Source): string => `${source.line}行目「${excerpt(source.text)}」`;

const OPEN_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "ファイルが見つかりません。",
  EISDIR: "ファイルではなくフォルダーです。",
  EACCES: "ファイルを読み取る権限がありません。",
};

const EXPECTED = {
  labels: "柱の名前を左から順に、重複なく3〜6個指定してください（例：L,M,R）。",
  fields: "1手に含まれる値の意味を、step、disk、from、to、other で順に指定してください（例：disk,from,to）。",
  lines: "行の範囲を指定してください（例：12-40、12-）。",
};

export const check: CheckText = {
  causes: {
    "too-large": () => `手順のサイズが上限の${MAX_LIST_MEGABYTES} MBを超えています。`,
    binary: () =>
      "テキストではなくバイナリファイルです。プログラムの出力をテキストファイルに保存してください。",
    "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `ファイルを読み込めません（${code}）。`,
    empty: () => "手順が空です。",
    "no-moves": () =>
      "手が見つかりません。「A -> C」や「円盤1をAからCへ移動」のように、2本の柱を書いてください。",
    "too-much-text": () => "手順以外のテキストが多すぎます。設定「lines」で手順の範囲を指定してください。",
    "long-line": ({ source }) => `${line(source)}は非常に長く、1手ずつに区切れません。`,
    misfit: ({ source }) =>
      `${line(source)}は手のように見えますが、ほかの行と形式が合いません。この行を直すか、設定「lines」で手順の範囲を指定してください。`,
    jump: ({ source }) => `${line(source)}は、直前の配置から1手では作れません。`,
    "disk-or-peg": ({ source }) =>
      `${line(source)}は「移動元と移動先」とも「円盤と移動先」とも読めます。設定「fields」に from,to または disk,to を指定してください。`,
    "unknown-peg": ({ source, label }) =>
      `${line(source)}の「${excerpt(label)}」に当たる柱がありません。柱の名前であれば、設定「pegs」または「labels」を指定してください。`,
    "peg-order": ({ labels }) =>
      `柱（${excerpt(labels.join("、"))}）の並び順によって判定が変わります。設定「labels」に、柱の名前を左から順に指定してください。`,
    "bad-reading": ({ name, value }) => `${name}に「${excerpt(value)}」は使えません。${EXPECTED[name]}`,
    "bad-setting": ({ fault }) => describe(settingFaults, fault),
  },
  violations: {
    ...refusals,
    "disk-not-on-top": ({ disk, peg, top }) =>
      `柱${pegLetter(peg)}のいちばん上にあるのは円盤${top}で、円盤${disk}ではありません。`,
  },
  instruction,

  optimal: (count, goal) => `最短です。${moves(count)}で${goal}に到達しています。`,
  notShortest: (count, goal, optimum) =>
    `解けていますが、最短ではありません。${goal}まで${moves(count)}かかっています（最短は${moves(optimum)}）。`,
  unfinished: (count, goal, remaining) =>
    `未完成です。${moves(count)}の時点で、${goal}まであと${moves(remaining)}必要です。`,
  wrongGoal: (reached, goal) => `ゴールが違います。塔が${goal}ではなく${reached}にできています。`,
  illegal: (number, rule) => `${moves(number)}目がルール違反です。${rule}`,

  source: (number, source) => `${moves(number)}目は${line(source)}です。`,
  before: (position) => `直前の配置：${position}`,
  wasted: (number, source) => `最初の無駄な手は${moves(number)}目、${line(source)}です。`,
  better: (move) => `より良い手：${move}`,
  alreadySolved: "その手の前に、すでに完成していました。",
  excess: (count) => `最短より${moves(count)}多くなっています。`,
  ends: (position) => `最後の配置：${position}`,
  remaining: (count) => `そこからゴールまでは${moves(count)}です。`,

  settings: { disks: "円盤の枚数", pegs: "柱の本数", rules: "ルール", from: "スタート", to: "ゴール" },
  rules: { classic: "標準", adjacent: "隣接", cyclic: "巡回" },
  origins: { given: "指定", stated: "本文に記載", inferred: "推定" },
  setting: (name, value, origin) => `${name}：${value}（${origin}）`,
  labels: (pairs) => `柱の名前：${pairs.join("、")}`,
  fromPositions: "出力された配置の変化から手を読み取りました。",
  swapped: "各手の移動元と移動先を入れ替えて読みました。",
  largestFirst: "円盤の番号は大きい順に付いています。この結果では、最小の円盤を1としています。",
};

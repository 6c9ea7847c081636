import { pegLetter } from "../../formats/notation";
import type { Task } from "../../game/split";
import type { RecursionText } from "../en/recursion";
import { format, moves } from "./shared";

const { number } = format;

const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest ? `円盤${largest}` : `円盤${smallest}〜${largest}`;

export const recursion: RecursionText = {
  moves,
  spoilers: {
    program: "塔を解く再帰プログラムが、この盤面で動く様子を見られます。",
    plan: "どの円盤がどの円盤を待っているか、ここからの計画を見られます。",
    split: "柱が多いときに塔を動かす3つのステップを見られます。",
  },
  secret: "このモードでは再帰は表示されません。規則を自分で見つけてみましょう。",
  homework: "このリンクではプログラムが課題なので、答えは表示しません。",
  noSplit: "柱が4本以上のとき、再帰を表示できるのは円盤2枚以上のクラシックの塔だけです。",
  offPath: "この配置はプログラムの手順から外れていますが、同じ考え方でここからの計画が立ちます。",
  otherPuzzle: "再帰プログラムはクラシックの塔用です。ここでは同じ考え方で次の計画になります。",
  fromStart: "プログラムを最初から見る",
  program: "プログラム",
  baseCase: "ベースケースです。動かす円盤がないので T(0) = 0 です。",
  cost: (disks, smaller, total) =>
    `この呼び出しは T(${disks}) = 2·T(${disks - 1}) + 1 = 2·${number(smaller)} + 1 = ${moves(total)}です。`,
  stepOver: "ステップオーバー",
  stepInto: "ステップイン",
  plays: (count) => `${moves(count)}進みます`,
  finished: "終了しました。",
  stack: "コールスタック",
  line: (line) => `${line}行目`,
  wholeStack: (depth) => `全${depth}件の呼び出し`,
  tree: "呼び出しツリー",
  inside: (call) => `${call} の中の呼び出し`,
  disk: (disk) => `円盤${disk}`,
  binary: "手数を2進数で見る",
  inBinary: (index, next) => `${next ? "次" : "最後"}の手は${moves(index)}目です：`,
  lowestBit: (disk) => `一番右の1が右から${disk}桁目なので、円盤${disk}が動きます。`,
  plan: "ここからの計画",
  atGoal: "すべての円盤がゴールにあります。",
  split: {
    label: "3つのステップ",
    park: (task) => `すべての柱を使って、${disksOf(task)}を${pegLetter(task.to)}に退避します。`,
    rest: (task) => `1本少ない柱で、${disksOf(task)}を${pegLetter(task.to)}へ動かします。`,
    back: (task) => `再びすべての柱を使って、${disksOf(task)}をその上に戻します。`,
    total: (park, rest) => `2·${number(park)} + ${number(rest)} = ${moves(2 * park + rest)}。`,
    proved: "これより少ない手数では解けません。",
    unproved: "これより短い手順は知られていませんが、最短であることは証明されていません。",
    idea: "どのステップも小さな塔の移動で、同じ考え方で解けます。退避する枚数をすべて試して最良のものを選ぶのが、Frame–Stewart法です。",
    otherWays: "「ヒント」や「解く」は、同じ手数の別の手順になることがあります。",
  },
};

import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import type { MessageText } from "../en/message";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, illegal, instruction, moves, refusals } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) =>
    `「${excerpt(value)}」というレベル（level）はありません。1〜${max}を指定してください。`,
  "bad-day": ({ value }) =>
    `「${excerpt(value)}」は日付（daily）として読めません。2026-12-25のように書いてください。`,
  "bad-time": ({ value }) =>
    `「${excerpt(value)}」はタイム（time）として読めません。ミリ秒の整数を指定してください。`,
  "bad-run": ({ value, move }) =>
    `このプレイは表示できません。movesの${moves(move)}目「${excerpt(value)}」がルールに合いません。`,
};

const afterMove = ({ cursor }: { cursor: bigint }): string =>
  cursor === 0n ? "最初の配置です。" : `${moves(cursor)}目の直後です。`;

export const message: MessageText = {
  narrations: {
    opened: () => "",
    hinted: () => "",
    playing: () => "再生中です。",
    lifted: ({ disk, peg }) => `${pegLetter(peg)}の円盤${disk}を持ち上げました。`,
    "put-back": ({ disk, peg }) => `円盤${disk}を${pegLetter(peg)}に戻しました。`,
    moved: ({ move }) => `${instruction(move)}しました。`,
    undone: ({ move }) => `1手戻しました。円盤${move.disk}は${pegLetter(move.from)}にあります。`,
    jumped: afterMove,
    stepped: afterMove,
    reviewed: () => "",
    paused: ({ cursor }) => `${moves(cursor)}目で一時停止しました。`,
    resumed: ({ cursor }) => `前回の続き（${moves(cursor)}目）から再開します。`,
  },
  slips: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `円盤${disk}は円盤${top}の下にあります。動かせるのは一番上の円盤だけです。`,
  },
  troubles: {
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) =>
      `「${excerpt(value)}」という手はありません。0〜${format.number(max)}を入力してください。`,
    corrupt: () => "読み込めないセーブデータがありました。内容は変えずに保管してあります。",
    newer: () => "新しいバージョンのセーブデータがありました。内容は変えずに保管してあります。",
    "cannot-save": () =>
      "ブラウザの保存領域がいっぱいか無効のため、セーブできません。「記録」からバックアップは保存できます。",
    "no-table": () => "距離表を作れなかったため、ヒントと自動解答は使えません。「最初から」で再試行します。",
    "no-language": () => "その言語を読み込めませんでした。オンラインになってから再読み込みしてください。",
  },
  remarks: {
    link: ({ link }) => `ブラウザがコピーを許可しませんでした。リンクはこちらです：${link}`,
    "link-copied": () => "リンクをコピーしました。",
    "best-unknown": () => "円盤と柱がこれだけ多いと、この配置からの最善手は分かっていません。",
    "read-only": () => "手順を表示しているだけなので、円盤はタイムラインでのみ動かせます。",
    waiting: () => "距離表の完成を待っています。このままプレイできます。",
    "no-code": () =>
      "「コード」に必要なPythonは1ファイル版には入っていません。公開サイトでこのリンクを開いてください。",
    "caught-up": () => "このゲームは別のタブで進んでいました。最新の配置を表示しています。",
  },
  goal: (peg) =>
    peg === undefined ? "柱の下の絵のとおりに並べましょう。" : `塔を${pegLetter(peg)}へ移しましょう。`,
  ruleInWords: {
    classic: "小さい円盤の上には置けません。",
    adjacent: "1枚ずつ隣の柱へ。小さい円盤の上には置けません。",
    cyclic: "1枚ずつ右隣の柱へ（右端からはAへ）。小さい円盤の上には置けません。",
  },
  instruction: (move) => `${instruction(move)}。`,
  inBrief: ({ disk, to }) => `${disk}を${pegLetter(to)}へ`,
  wrongPeg: (peg, goal) => `塔はできましたが、ここは${pegLetter(peg)}です。ゴールは${pegLetter(goal)}です。`,
  lookingBack: (cursor, reached) =>
    `${moves(reached)}中の${moves(cursor)}目を振り返っています。ここで動かすと続きは置き換わります。`,
  beforeClear: "このゲームはクリア済みです。ここで動かすと再挑戦になります。",
  secondTry: "再挑戦中です。記録には残らず、元のゲームもそのままです。",
  nothingToSolve: "スタートとゴールが同じなので、解くものがありません。",
  illegal,
  wasted: "次の手は反則ではありませんが、ゴールに近づきません。",
  watching: {
    list: "チェックした手順を表示中です。",
    program: "プログラムの手順を表示中です。",
    run: "共有されたプレイを表示中です。",
  },
};

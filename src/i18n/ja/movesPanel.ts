import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { MovesPanelText } from "../en/movesPanel";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}：${pegLetter(from)} → ${pegLetter(to)}`;

const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}を${pegLetter(from)}から${pegLetter(to)}へ`;

export const movesPanel: MovesPanelText = {
  instruction,
  none: "動かした手がここに並びます。",
  spoiler: "振り返りでは、ゴールに近づかなかった手に印が付きます。",
  list: "このゲームの手順",
  start: "スタート",
  row: shortMove,
  rowLabel: (index, move, cost) =>
    `${moves(index)}目：${spokenMove(move)}${cost ? `、${moves(cost)}の損` : ""}`,
  flawless: "無駄な手はありません。すべての手でゴールに近づいています。",
  total: (count, optimum) => `全${moves(count)}。${moves(optimum)}でも解けます。`,
  soFar: (wasted) => `ここまでで${moves(wasted)}の損です。`,
  mistake: ({ first, last, cost }, move) =>
    `${first === last ? `${moves(first)}目（${spokenMove(move)}）` : `${number(first)}〜${moves(last)}目`}は${moves(cost)}の損でした。`,
  reasons: {
    "against-plan"({ step: { disk, to, via, gatherOn } }) {
      const way = via === undefined ? pegLetter(to) : `${pegLetter(to)}へ向かう途中の${pegLetter(via)}`;
      if (gatherOn === undefined) return `円盤${disk}は${way}へ動かせる状態でした。`;
      return `円盤${disk}を${way}へ動かすため、${disk === 2 ? "円盤1" : "小さい円盤"}は${pegLetter(gatherOn)}に置くべきでした。`;
    },
    "left-its-place": ({ disk }) => `円盤${disk}は動かす必要がありませんでした。`,
    "better-move": ({ move }) => `より良い手：${spokenMove(move)}。`,
  },
  unknown: "このゲームは既知の最短手順を外れています。外れている間の手は判定しません。",
  unproved: "振り返りの基準は既知の最良手順で、最短であることは証明されていません。",
  retry: "この手に再挑戦",
  showMistake: (index) => `${moves(index)}目のミスを見る`,
  nextMistake: "次のミス",
  lookForBetter: (index) => `${moves(index)}目の直前の配置です。もっと良い手を探しましょう。`,
  found: "正解、最善の手です。このまま続けることも、振り返りに戻ることもできます。",
  missed: (cost) => `残念、その手は${moves(cost)}の損です。`,
  notJudged: "その手は既知の最短手順を外れるため、判定できません。",
  reveal: "答えを見る",
  chart: "ゴールまでの距離",
  chartSummary: (first, peak, last) =>
    `距離は${number(first)}で始まり、最大は約${number(peak)}、最後は${number(last)}です。`,
  copy: "コピー",
  download: "ダウンロード",
  copied: "コピーしました。",
  notCopied: "ブラウザがコピーを許可しませんでした。ダウンロードをお使いください。",
  tooLong: (max) =>
    `コピーとダウンロードは${moves(max)}までです。コマンド「hanoi solve」なら何手でも出力できます。`,
};

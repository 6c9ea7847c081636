import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import { describe } from "../describe";
import type { GameText } from "../en/game";
import { stopwatch } from "../format";
import { format, instruction, moves, refusals } from "./shared";

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "下から" : ""}円盤${disks.join("、")}`;

const aim = ({ disk, to, via }: PlanStep): string =>
  `円盤${disk}を${via === undefined ? "" : `${pegLetter(via)}経由で`}${pegLetter(to)}へ運びます。`;

function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined)
    return [`${aim(step)}道は空いているので、`, `${pegLetter(via ?? to)}へ動かしましょう`, "。"];
  const peg = pegLetter(gatherOn);
  return [
    `${aim(step)}まず`,
    disk === 2 ? `円盤1を${peg}へ移しましょう` : `円盤1〜${disk - 1}を${peg}に集めましょう`,
    "。",
  ];
}

export const game: GameText = {
  format,
  narrations: {
    opened: () => "",
    hinted: () => "",
    playing: () => "再生中です。",
    lifted: ({ disk, peg }) => `${pegLetter(peg)}の円盤${disk}を持ち上げました。`,
    "put-back": ({ disk, peg }) => `円盤${disk}を${pegLetter(peg)}に戻しました。`,
    moved: ({ move }) => `${instruction(move)}しました。`,
    undone: ({ move }) => `1手戻しました。円盤${move.disk}は${pegLetter(move.from)}にあります。`,
    jumped: ({ cursor }) => (cursor === 0n ? "最初の配置です。" : `${moves(cursor)}目の直後です。`),
    paused: ({ cursor }) => `${moves(cursor)}目で一時停止しました。`,
    resumed: ({ cursor }) => `前回の続き（${moves(cursor)}目）から再開します。`,
  },
  slips: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `円盤${disk}は円盤${top}の下にあります。動かせるのは一番上の円盤だけです。`,
  },
  title: "ハノイの塔",
  goal: (peg) => (peg === undefined ? "ゴールの形を作りましょう。" : `塔を${pegLetter(peg)}へ移しましょう。`),
  begin: { tap: "円盤をドラッグするか、柱を順にタップ。", click: "円盤をドラッグするか、柱を順にクリック。" },
  ruleInWords: {
    classic: "1枚ずつ動かします。小さい円盤の上には置けません。",
    adjacent: "1枚ずつ隣の柱へ。小さい円盤の上には置けません。",
    cyclic: "1枚ずつ右隣の柱へ（右端からはAへ）。小さい円盤の上には置けません。",
  },
  plan: { step, inner: (inner) => `そのために、${aim(inner)}` },
  hint: (move) => `${instruction(move)}。`,
  wrongPeg: (peg, goal) => `塔はできましたが、ここは${pegLetter(peg)}です。ゴールは${pegLetter(goal)}です。`,
  coachCounts: "コーチ付きで次の手を指すと、アシスト扱いになります。",
  secondTry: "再挑戦中です。記録には残らず、元のゲームもそのままです。",
  nothingToSolve: "スタートとゴールが同じなので、解くものがありません。",
  wasted: "次の手は反則ではありませんが、ゴールに近づきません。",
  watching: {
    list: "チェックした手順を表示中です。",
    program: "プログラムの手順を表示中です。",
    run: "共有されたプレイを表示中です。",
  },
  cleared: "クリア！",
  score(count, time, optimum, proved) {
    const done = `${moves(count)}${time ? `、タイムは${stopwatch(time, true)}` : ""}。`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}${moves(optimum)}でも解けます。`;
    return `${done}${proved ? "これが最短です。" : "これより短い手順は知られていません。"}`;
  },
  counters: {
    moves: "手数",
    optimum: "最短",
    bestKnown: "既知の最短",
    remaining: "残り",
    time: "タイム",
    unknown: "不明",
  },
  board: {
    label: "盤面",
    goal: "ゴール",
    peg: (peg, disks) => `柱${pegLetter(peg)}：${stack(disks)}。`,
    goalPeg: "ここがゴールです。",
    goalStack: (disks) => `ゴールでは${stack(disks)}。`,
    holding: (disk) => `円盤${disk}を持っています。`,
    role: (name) => `この呼び出しの${name}です。`,
    roles: { from: "移動元", to: "移動先", via: "作業用" },
  },
  failure: {
    loading: "この部分を読み込めませんでした。ゲームが更新された可能性があります。",
    offline: "オフラインのため、この部分を読み込めませんでした。",
    drawing: "画面の表示中に問題が起きました。ゲームは保存されています。",
    reload: "再読み込み",
  },
};

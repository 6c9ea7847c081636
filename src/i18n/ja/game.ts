import type { Disk } from "../../engine/position";
import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import { describe, type Sentences } from "../describe";
import type { GameText } from "../en/game";
import { excerpt, stopwatch } from "../format";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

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
  complaints: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `円盤${disk}は円盤${top}の下にあります。動かせるのは一番上の円盤だけです。`,
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) =>
      `「${excerpt(value)}」という手はありません。0〜${format.number(max)}を入力してください。`,
    corrupt: () => "読み込めないセーブデータがありました。内容は変えずに保管してあります。",
    newer: () => "新しいバージョンのセーブデータがありました。内容は変えずに保管してあります。",
    "cannot-save": () => "ブラウザの保存領域がいっぱいか無効のため、セーブできません。プレイは続けられます。",
    "no-table": () => "距離表を作れなかったため、ヒントと自動解答は使えません。「最初から」で再試行します。",
    "no-language": () => "その言語を読み込めませんでした。オンラインになってから再読み込みしてください。",
  },
  remarks: {
    link: ({ link }) => `ブラウザがコピーを許可しませんでした。リンクはこちらです：${link}`,
    "link-copied": () => "リンクをコピーしました。",
    "best-unknown": () => "円盤と柱がこれだけ多いと、この配置からの最善手は分かっていません。",
    "read-only": () => "手順を表示しているだけなので、円盤はタイムラインでのみ動かせます。",
    waiting: () => "距離表の完成を待っています。このままプレイできます。",
    "caught-up": () => "このゲームは別のタブで進んでいました。最新の配置を表示しています。",
  },
  title: "ハノイの塔",
  goal: (peg) => (peg === undefined ? "ゴールの形を作りましょう。" : `塔を${pegLetter(peg)}へ移しましょう。`),
  begin: { tap: "円盤をドラッグするか、柱を順にタップ。", click: "円盤をドラッグするか、柱を順にクリック。" },
  ruleInWords: {
    classic: "1枚ずつ動かします。小さい円盤の上には置けません。",
    adjacent: "1枚ずつ隣の柱へ。小さい円盤の上には置けません。",
    cyclic: "1枚ずつ右隣の柱へ（右端からはAへ）。小さい円盤の上には置けません。",
  },
  ideas: [
    "小さい円盤をよけて、大きい円盤の道を空けましょう。",
    "円盤3を動かせるのは、残りの2枚が空いた柱で待っているときだけ。",
    "ゴールが変われば、よける柱も変わります。円盤1と2はどこで待つ？",
    "円盤4はもうゴール。残りは知っているパズルです。",
    "3枚をよけて、円盤4を動かし、3枚を上に戻します。",
    "4枚をよけて、最大の円盤を動かし、4枚を戻す。何枚でも同じです。",
    "最大の円盤から考えましょう。何が道をふさいでいる？",
    "ゴールにある大きい円盤は、もう動かさなくて大丈夫。",
    "最大の円盤をゴールへ。次に大きい円盤、その次、と続けます。",
    "どんなゴールも、大きい円盤から順に作ります。",
    "最大の円盤を2回動かすほうが近いこともあります。",
    "最大の円盤の道を空けて動かし、それから残りを作ります。",
    "隣の柱にしか進めないので、必ずBを通ります。",
    "最短の道はすべての配置を通ります。引き返さないこと。",
    "進めるのは右だけ。CからはAへ回ります。",
    "2本先へは2回動きます。残りの円盤も2回よけることに。",
    "何枚かを1本の柱に預けて、残りを3本の柱で動かします。",
    "何枚預ける？少なすぎても多すぎても手数が増えます。",
  ],
  plan: { step, inner: (inner) => `そのために、${aim(inner)}` },
  hint: (move) => `${instruction(move)}。`,
  wrongPeg: (peg, goal) => `塔はできましたが、ここは${pegLetter(peg)}です。ゴールは${pegLetter(goal)}です。`,
  coachCounts: "コーチ付きで次の手を指すと、アシスト扱いになります。",
  secondTry: "再挑戦中です。記録には残らず、元のゲームもそのままです。",
  nothingToSolve: "スタートとゴールが同じなので、解くものがありません。",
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

import { type DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Task } from "../../game/split";
import type { PanelText } from "../en/panels";
import { excerpt } from "../format";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}：${pegLetter(from)} → ${pegLetter(to)}`;
const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}を${pegLetter(from)}から${pegLetter(to)}へ`;
const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest ? `円盤${largest}` : `円盤${smallest}〜${largest}`;

export const panels: PanelText = {
  show: "表示する（アシスト扱い）",
  table: { building: "距離表を作成中…", failed: "距離表を作れませんでした。" },
  moves: {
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
  },
  recursion: {
    moves,
    spoilers: {
      program: "塔を解く再帰プログラムが、この盤面で動く様子を見られます。",
      plan: "どの円盤がどの円盤を待っているか、ここからの計画を見られます。",
      split: "柱が多いときに塔を動かす3つのステップを見られます。",
    },
    secret: "このモードでは再帰は表示されません。規則を自分で見つけてみましょう。",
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
  },
  map: {
    about: {
      classic: "点が配置、線が1手を表します。",
      adjacent: "点が配置、線が1手を表します。隣接ルールでは長い一本道になります。",
      cyclic: "点が配置、線が一方通行の1手を表します。",
    },
    morePegs: "マップは柱が3本のときのものです。4本以上の配置は平面の三角形に収まりません。",
    spoiler: "ここからの最短経路も表示できます。",
    whole: "すべての配置のマップ",
    overview: (disks) => `全体図：大きい円盤${disks}枚`,
    neighbourhood: (disks) => `現在地の周辺：小さい円盤${disks}枚`,
    start: "スタート",
    goal: "ゴール",
    played: (count) => `これまでの${moves(count)}`,
    wayOn: (count) => `ここからの最短：${moves(count)}`,
    wholeWay: (count) => `最短経路：${moves(count)}`,
    leftPath: (index) => `${moves(index)}目で最短経路を外れました。`,
    where: (start, here, goal) =>
      `${start}から${goal}へ向かう途中で、現在地は${here}です（小さい円盤から順に柱の名前）。ここから進める手：`,
    neighbours: "隣の配置",
    move: shortMove,
  },
  check: {
    list: "手順リスト",
    placeholder: "プログラムやAIの出力を貼り付けるか、ファイルをドロップしてください。",
    pasted: "貼り付けたテキスト",
    file: (name, bytes) => `${excerpt(name)}（${number(Math.ceil(bytes / 1024))} kB）`,
    onlyFirst: (count) =>
      `${number(count)}個のファイルのうち、最初の1個だけをチェックします。まとめて調べるには「hanoi check」コマンドを使ってください。`,
    removeFile: "ファイルを外す",
    run: "チェック",
    chooseFile: "ファイルを選ぶ",
    tryExample: "例を試す",
    examples: { correct: "正しい例", illegal: "バグの例", wasteful: "遠回りの例" },
    privacy: "リストがブラウザの外に送られることはありません。",
    checking: "チェック中",
    cancel: "キャンセル",
    cancelled: "チェックを中止しました。",
    failed: "チェックを実行できませんでした。接続を確認して、もう一度「チェック」を押してください。",
    task: (puzzle) => `課題：${puzzle}`,
    otherPuzzle: (puzzle) => `盤面のパズル（${puzzle}）とは異なります。`,
    judgeAgainst: "盤面のパズルで判定",
    showOnBoard: "盤面に表示",
    howRead: "読み取り方",
    firstMoves: "最初の数手",
    line: (index) => `${number(index)}行目`,
    ignored: (count, shown) => `無視した${number(count)}行${shown < count ? `（最初の${shown}行）` : ""}`,
    correct: (set) => `読み取り方を直す${set > 0 ? `（${set}件指定）` : ""}`,
    automatic: "自動",
    settings: {
      disks: "円盤の枚数",
      pegs: "柱の本数",
      from: "スタート",
      to: "ゴール",
      labels: "柱の名前（labels）",
      fields: "値の意味（fields）",
      lines: "行の範囲（lines）",
      rules: "ルール",
      order: "円盤1は",
      swap: "移動元と移動先を入れ替える",
    },
    orders: { smallest: "最小の円盤", largest: "最大の円盤" },
    settingsHelp:
      "柱の名前は左から順に（L,M,R）、値の意味は1手の中の順に（disk,from,to）、行の範囲は 12-40 のように書きます。",
  },
};

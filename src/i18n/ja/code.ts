import { PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
import type { CodeText } from "../en/code";
import { excerpt } from "../format";
import { format, moves } from "./shared";

const { number } = format;

export const code: CodeText = {
  skeleton: `def hanoi(n, source, target, spare):
    # n枚を source から target へ移す
    # 1手ごとに次のように出力する：
    #   print(source, "->", target)
    pass

disks = int(input())
hanoi(disks, "A", "C", "B")
`,
  restoreSkeleton: "ひな形から始める",
  introduction:
    "関数を完成させるか、自分のプログラムを貼り付けてください。input() は盤面の円盤の枚数を返します。プログラムはこのブラウザーの外へは送られません。",
  program: "プログラム",
  keys: "Ctrl+Enterで実行。Esc、Tabの順で外へ移動。",
  language: "Python",
  run: "実行",
  stop: "停止",
  loading: "Pythonを読み込み中…",
  running: "実行中…",
  edited: "この実行のあとでプログラムが変更されています。",
  showOnBoard: "盤面に表示",

  noPython:
    "Pythonを読み込めませんでした。新しいブラウザーと、初回には通信が必要です。「実行」を押すと再試行します。",
  noChecker: "出力をチェックできませんでした。ページを再読み込みして、もう一度「実行」を押してください。",
  printedNothing: "プログラムは手を1つも出力しませんでした。",
  howToPrint: "「A -> C」のように1行に1手ずつ出力してください。関数を呼び出しているかも確かめましょう。",
  inOutput: {
    source: (move, { line, text }) => `${moves(move)}目は出力の${number(line)}行目です：「${excerpt(text)}」`,
    wasted: (move, { line, text }) =>
      `最初の無駄な手は${moves(move)}目で、出力の${number(line)}行目です：「${excerpt(text)}」`,
  },
  unclearLine: ({ line, text }) => `出力の${number(line)}行目を1手として読み取れません：「${excerpt(text)}」`,
  unclearPegs: "どれがどの柱なのか、出力からは分かりません。",
  otherDisks: (disks) =>
    `この手順は円盤${disks}枚の最短解です。そのつもりなら、枚数を${disks}にするか、int(input()) で枚数を読み取ってください。`,
  errorAt: (line, message) => `${line}行目：${message}`,
  runaway: (depth, call) =>
    `呼び出しが${number(depth)}段まで深くなり、${call} に達しました。再帰を止める条件（ベースケース）に届いていますか？`,
  stopped: {
    stopped: "プログラムを停止しました。",
    "time-limit": `上限の${LIMITS.seconds}秒に達したため停止しました。`,
    "output-limit": `出力が上限（${number(LIMITS.lines)}行または${number(LIMITS.characters)}文字）に達したため停止しました。`,
  },
  wasAt: (line) => `${line}行目を実行中でした。`,
  printedSoFar: (count) => `それまでに${moves(count)}を出力しました。`,

  calls: {
    move: (move) => `${moves(move)}目で実行中の呼び出し`,
    end: "実行中の呼び出し",
    halt: "止まったときに実行中だった呼び出し",
  },
  noCalls: {
    move: "ありません。この手は関数の外で出力されています。",
    end: "ありません。プログラムは終了しました。手を戻すと、各手の呼び出しを見られます。",
    halt: "ありません。関数の外を実行中でした。",
  },
  line: (line) => `${line}行目`,
  moreCalls: (count) => `… ほか${number(count)}件の呼び出し`,
  output: "出力",
  saveOutput: (lines) => `全${number(lines)}行を保存`,
};

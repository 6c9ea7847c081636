import { FILE_LIMITS, PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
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
  restoreProgram: "前のプログラムに戻す",
  introduction:
    "Pythonのプログラムを書くか、貼り付けるか、開いてください。input() で円盤の枚数を受け取れます。複数のファイルを開くと、クラス全員分を採点します。プログラムはこのブラウザーの外に出ません。",
  program: "プログラム",
  keys: "Ctrl+Enterで実行。Esc、Tabの順で外へ移動。",
  run: "実行",
  stop: "停止",
  open: "開く",
  save: "保存",
  done: "完了",
  loading: "Pythonを読み込み中…",
  running: "実行中…",
  showOnBoard: "盤面に表示",
  stale: {
    program: "この実行のあとでプログラムが変更されています。",
    puzzle: "この実行のあとでパズルが変更されています。",
    answers: "この実行のあとで入力が変更されています。",
  },
  answers: {
    title: "input() への入力",
    help: (sign) =>
      `プログラムが尋ねる順に、1行に1つずつ書きます。「${sign} 1 3」のように、${sign} は円盤の枚数を表します。`,
  },

  noPython:
    "Pythonを読み込めませんでした。新しいブラウザーと、初回には通信が必要です。「実行」を押すと再試行します。",
  notOpened: (name, why) => `「${excerpt(name)}」は開きませんでした。${why}`,
  tooManyFiles: (count) =>
    `${number(count)}個のファイルは一度に開ける上限（${FILE_LIMITS.count}個）を超えるため、開きませんでした。`,
  fileFaults: {
    "not-python": "名前が .py で終わっていません。Pythonのファイルとして保存してください。",
    "too-large": `上限の${FILE_LIMITS.kilobytes} kBを超えています。`,
    "not-text": "テキストではなくバイナリファイルです。プレーンテキストで保存してください。",
    "cannot-open": "読み込めませんでした。フォルダーの場合は、中のファイルを開いてください。",
  },

  disks: "枚数",
  sizes: "試した枚数",
  size: (count, standing) => `円盤${count}枚：${standing}`,
  standings: { passed: "合格", failed: "不合格", unclear: "判定できず", untried: "未実行" },

  right: {
    only: (count) => `円盤${count}枚のときだけ正解です。`,
    notCount: (count, asked) => `円盤${count}枚なら正解ですが、${asked}枚の答えではありません。`,
    notTaskCount: (count, task) => `円盤${count}枚なら正解ですが、課題は${task}枚です。`,
    notTask: (own, task) => `「${own}」なら正解ですが、課題は「${task}」です。`,
    ownPuzzle: (own) => `正解です。「${own}」の最短解になっています。`,
    all: (counts) => `試した${counts}通りの枚数すべてで正解です。`,
    notAll: (count) => `円盤${count}枚では正解ですが、正しくない枚数があります。`,
    othersUnclear: (count) => `円盤${count}枚では正解ですが、判定できない枚数があります。`,
    pegsVary: (own) => `「${own}」は解けていますが、枚数によって使う柱が変わります。`,
    chooseUnclear: "「?」の付いた枚数を選ぶと理由がわかります。",
    sameMoves: (count) =>
      `何枚を与えても同じ${moves(count)}を出力します。int(input()) で枚数を読み取って使いましょう。`,
    chooseCross: "不合格の枚数を選んでください。最も少ない枚数がいちばん追いやすいはずです。",
  },
  outcomes: {
    silent: "プログラムは手を1つも出力しませんでした。",
    noMoves: "文字は出力されましたが、手がありません。",
    onePosition: "局面は出力されましたが、手がありません。",
    unclearLine: ({ line, text }) =>
      `出力の${number(line)}行目を1手として読み取れません：「${excerpt(text)}」`,
    unclearPegs: "どれがどの柱なのか、出力からは分かりません。",
    unreadable: "出力を手順として読み取れません。",
    uncalled: (name) => `関数 ${excerpt(name)} が一度も呼び出されていません。`,
    drawing: (module) => `${excerpt(module)} による描画はここでは動きません。`,
    noModule: (module) => `モジュール「${excerpt(module)}」はここにはありません。`,
    unanswered: "プログラムが、用意された数より多くの入力を求めました。",
    errorAt: (line, message) => `${line}行目：${message}`,
  },
  halts: {
    stopped: "プログラムを停止しました。",
    "time-limit": `上限の${LIMITS.seconds}秒に達したため停止しました。`,
    "output-limit": `出力が上限（${number(LIMITS.lines)}行または${number(LIMITS.characters)}文字）に達したため停止しました。`,
    lost: "Pythonが応答しなくなりました。メモリーを使い切った可能性があります。",
    "no-checker":
      "出力をチェックできませんでした。ページを再読み込みして、もう一度「実行」を押してください。",
  },
  howToPrint: "「A -> C」のように、1行に1手ずつ出力してください。",
  howToCall: (example) => `最後に、字下げせずに次のような行を加えてください：${excerpt(example, 120)}`,
  skippedCall: (line) => `${line}行目に呼び出しがありますが、プログラムはそこまで進みません。`,
  skippedByAnswer: (line) =>
    `${line}行目で呼び出されるはずですが、そこまで進みません。別の入力が必要なら、「input() への入力」に書いてください。`,
  refusesCount: (count) => `ほかの枚数は受け付けますが、円盤${count}枚は受け付けないようです。`,
  noSystem:
    "ここでは、手元のファイル、スレッド、ネットワークは使えません。input() で読み、print() で出力してください。",
  howToAnswer: "必要な値を「input() への入力」に書いて、もう一度「実行」を押してください。",
  onlyStandardLibrary:
    "インポートできるのはPythonの標準ライブラリーだけで、パッケージやほかのファイルは使えません。",
  asked: (prompt, answer) =>
    `「${excerpt(prompt)}」への入力${answer === undefined ? "はありませんでした" : `は「${excerpt(answer)}」でした`}。`,
  wasAskedFor: (puzzle) => `課題は「${puzzle}」です。`,
  pegNames: (pairs) => `プログラムでの柱の名前：${pairs.join("、")}`,
  inOutput: {
    inCall: (move, { text }, call) =>
      `${moves(move)}目の「${excerpt(text)}」は、${call.line}行目で呼ばれた ${excerpt(call.text)} の中で出力されました。`,
    likelyCause: (slip) => `考えられる原因：${slip}。`,
    source: (move, { line, text }) => `${moves(move)}目は出力の${number(line)}行目です：「${excerpt(text)}」`,
    wasted: (move, { line, text }) =>
      `最初の無駄な手は${moves(move)}目で、出力の${number(line)}行目です：「${excerpt(text)}」`,
  },
  runaway: (depth, call) =>
    `呼び出しが${number(depth)}段まで深くなり、${call} に達しました。再帰を止める条件（ベースケース）に届いていますか？`,
  wasAt: (line) => `${line}行目を実行中でした。`,
  printedSoFar: (count) => `それまでに${moves(count)}を出力しました。`,

  marks: {
    title: "採点結果",
    files: (count) => `${number(count)}ファイル`,
    counts: (counts) => `枚数：${counts.join("、")}`,
    finding: "所見",
    notRun: "未実行",
    progress: (done, count) => `${number(count)}件中${number(done)}件を採点済み。`,
    forTask: (puzzle) => `課題：${puzzle}`,
    forBoard: (puzzle) => `出題：${puzzle}。リンクに課題がないため、別の柱でも合格になります。`,
    otherPuzzle: "その後、パズルが変更されています。「実行」を押すと採点し直します。",
    otherAnswers:
      "入力が変更されています。「実行」を押すと、手を出力しなかったファイルをこの入力で採点します。",
    download: "CSVをダウンロード",
    leave: "自分のプログラムに戻る",
    enter: "採点結果に戻る",
    needsLook: (why) => `要確認：${why}`,
    withDisks: (count, finding) => `円盤${count}枚のとき：${finding}`,
    sentences: (first, second) => `${first}${first.endsWith("。") ? "" : "。"}${second}`,
  },
  briefs: {
    verdicts: {
      optimal: "正解",
      "not-shortest": "手数が多い",
      unfinished: "未完了",
      "wrong-goal": "ゴールが違う",
      illegal: "反則の手",
    },
    slips: {
      "first-call-arguments": "1つ目の呼び出しの柱",
      "second-call-arguments": "2つ目の呼び出しの柱",
      "both-calls-arguments": "両方の呼び出しの柱",
      "first-call-missing": "1つ目の呼び出しがない",
      "second-call-missing": "2つ目の呼び出しがない",
      "both-calls-missing": "再帰していない",
      "prints-before-calls": "出力が早すぎる",
      "prints-after-calls": "出力が遅すぎる",
      "prints-twice": "2回出力している",
      "prints-only-base-case": "ベースケースだけが出力",
      "prints-same-line": "すべて同じ行",
      "base-case-early": "ベースケースが早い",
      "base-case-late": "ベースケースが遅い",
    },
    ignoresCount: "枚数を無視",
    pegsVary: "枚数で柱が変わる",
    refusesCount: "一部の枚数を拒否",
    otherCount: "別の枚数の解",
    solves: (puzzle) => `「${puzzle}」の解`,
    errorAt: (line, error) => `${error}（${line}行目）`,
    halts: {
      stopped: "停止",
      "time-limit": "時間切れ",
      "output-limit": "出力が多すぎる",
      lost: "Pythonが停止",
      "no-checker": "未チェック",
    },
    noMoves: "手がない",
    unreadable: "出力が不明確",
    answers: "別の入力が必要",
    drawing: "描画を使用",
    uncalled: (name) => `${name} の呼び出しがない`,
    noModule: (module) => `${module} を使用`,
    files: {
      "not-python": ".py ファイルではない",
      "too-large": "大きすぎる",
      "not-text": "テキストではない",
      "cannot-open": "開けない",
    },
  },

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

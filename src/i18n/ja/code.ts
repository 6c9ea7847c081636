import { FILE_LIMITS, PROGRAM_LIMITS as LIMITS } from "../../marking/limits";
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
    "Pythonのプログラムを書くか、貼り付けるか、開いてください。円盤の枚数を受け取る関数でも、input() で枚数を読むスクリプトでもかまいません。プログラムはこのブラウザーの外に出ません。",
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
  opening: "開いています…",
  unsaved: "未保存：ブラウザーの保存領域がいっぱいか、無効になっています。",
  teaching: {
    title: "先生へ",
    steps:
      "リンクをクラスに配ります。授業サイトからダウンロードしたZIP、フォルダー、または複数のファイルを開くかドロップすると、採点表ができます。",
    copyLink: "宿題のリンクをコピー",
    folder: "フォルダーを採点",
  },

  notOpened: (name, why) => `「${excerpt(name)}」は開きませんでした。${why}`,
  refusals: {
    "too-many": `1クラスのファイルは${number(FILE_LIMITS.count)}個までのため、何も開きませんでした。`,
    "too-much": `ZIPとプログラムの合計が上限の${FILE_LIMITS.totalMegabytes} MBを超えるため、何も開きませんでした。`,
    empty: "隠しファイルのほかに、開けるファイルがありませんでした。",
  },
  fileFaults: {
    "not-python":
      "Pythonではないため、採点していません。プログラムは .py ファイルかノートブックで提出します。",
    "too-large": `上限（プログラムは${FILE_LIMITS.kilobytes} kB、ノートブックは${FILE_LIMITS.notebookMegabytes} MB）を超えています。`,
    "not-text": "テキストではなくバイナリファイルです。プレーンテキストで保存してください。",
    "bad-notebook": "ノートブックが壊れているか、途中で切れています。保存し直してください。",
    "bad-zip": "ZIPが壊れているか、途中で切れているか、ZIPではありません。ダウンロードし直してください。",
    "too-deep": `ZIPの入れ子は${FILE_LIMITS.nesting}段まで開けます。先に展開してください。`,
    "cannot-open": "読み込めませんでした。ZIPにパスワードがある場合は、先に展開してください。",
  },

  disks: "枚数",
  sizes: "試した枚数",
  size: (count, standing) => `円盤${count}枚：${standing}`,
  standings: { passed: "合格", failed: "不合格", unclear: "判定できず", untried: "未実行" },

  right: {
    notCount: (count, asked) => `円盤${asked}枚を与えると、${count}枚の手順を出します。`,
    notTask: (own, task) => `「${own}」なら正解ですが、課題は「${task}」です。`,
    ownPuzzle: (own) => `正解です。「${own}」の最短解になっています。`,
    all: (counts) => `試した${counts}通りの枚数すべてで正解です。`,
    notAll: (count) => `円盤${count}枚では正解ですが、正しくない枚数があります。`,
    othersUnclear: (count) => `円盤${count}枚では正解ですが、判定できない枚数があります。`,
    pegsVary: (own) => `「${own}」は解けていますが、枚数によって使う柱が変わります。`,
    chooseUnclear: "「?」の付いた枚数を選ぶと理由がわかります。",
    chooseCross: "不合格の枚数を選んでください。最も少ない枚数がいちばん追いやすいはずです。",
  },
  doubts: {
    fixedSolution: (count) => `何枚を与えても、円盤${count}枚の解を出力します。`,
    fixedMoves: (count) => `何枚を与えても、同じ${moves(count)}を出力します。`,
    takeCount: "枚数を受け取る関数を書くか、int(input()) で枚数を読み取って使いましょう。",
    tied: "呼び出しの外で用意した柱や枚数を使っているため、別の枚数を与えられません。",
    untie: "関数が受け取った枚数から柱を作るか、int(input()) で枚数を読み取ってください。",
    sharedList:
      "デフォルト引数のリストに手をためているため、2回目の呼び出しでは1回目の手も返してしまいます。",
    newList: "デフォルトを None にして、関数の中で新しいリストを作ってください。",
    noCount: "入力にこの枚数が含まれていません。",
    addCount: (sign) => `「input() への入力」で、枚数の位置に ${sign} を書いてください。`,
    pegNames: (source, target) =>
      `手順は正しいのですが、塔を「${excerpt(source)}」から「${excerpt(target)}」へ移しています。`,
    checkNames: "それぞれの引数が名前どおりの役割になっているか確かめてください。",
    otherPegs: (call) => `この呼び出しでは正解ですが、${excerpt(call)} では正しくありません。`,
    useParameters: "決まった名前ではなく、関数が受け取った柱を使ってください。",
  },
  calledAs: (call) => `${excerpt(call, 120)} として呼び出しました。`,
  ownError: (error) => `この呼び出しとは別に、プログラムにエラーがあります。${error}`,
  outcomes: {
    silent: "プログラムは手を1つも出力しませんでした。",
    noMoves: "文字は出力されましたが、手がありません。",
    onePosition: "局面は出力されましたが、手がありません。",
    unclearLine: ({ line, text }) =>
      `出力の${number(line)}行目を1手として読み取れません：「${excerpt(text)}」`,
    unclearPegs: "どれがどの柱なのか、出力からは分かりません。",
    unreadable: "出力を手順として読み取れません。",
    python2: "これはPython 2のプログラムです。ここではPython 3だけが動きます。",
    drawing: (module) => `${excerpt(module)} による描画はここでは動きません。`,
    noModule: (module) => `モジュール「${excerpt(module)}」はここにはありません。`,
    unanswered: "プログラムが、用意された数より多くの入力を求めました。",
    errorAt: (line, message) => `${line}行目：${message}`,
  },
  halts: {
    stopped: "プログラムを停止しました。",
    "time-limit": "時間内に終わらなかったため停止しました。",
    "output-limit": `出力が上限（${number(LIMITS.lines)}行または${number(LIMITS.characters)}文字）に達したため停止しました。`,
    lost: "Pythonが応答しなくなりました。メモリーを使い切った可能性があります。",
    "no-checker":
      "出力をチェックできませんでした。ページを再読み込みして、もう一度「実行」を押してください。",
  },
  howToPrint: "「A -> C」のように、1行に1手ずつ出力してください。",
  howToGive:
    "「A -> C」のように手を出力するか、返してください。枚数と柱のほかにも引数が必要な関数は、呼び出しを書き加えてください。",
  howToUpdate: "print(…) にはかっこを付け、raw_input は input に、xrange は range に変えてください。",
  badPegs:
    "柱として名前を渡しましたが、この関数にはスタックが必要です。int(input()) で枚数を読み、柱を作ってから呼び出してください。",
  tooTall: "これほど高い塔では、誤りがなくても上限に達することがあります。枚数を減らして試してください。",
  refusesCount: (count) => `ほかの枚数は受け付けますが、円盤${count}枚は受け付けないようです。`,
  noSystem:
    "ここでは、手元のファイル、スレッド、ネットワークは使えません。input() で読み、print() で出力してください。",
  howToAnswer: "必要な値を「input() への入力」に書いて、もう一度「実行」を押してください。",
  onlyStandardLibrary:
    "インポートできるのはPythonの標準ライブラリーだけで、パッケージやほかのファイルは使えません。",
  asked: (prompt, answer) =>
    `「${excerpt(prompt)}」への入力${answer === undefined ? "はありませんでした" : `は「${excerpt(answer)}」でした`}。`,
  pegNames: (pairs) => `プログラムでの柱の名前：${pairs.join("、")}`,
  inOutput: {
    inCall: (move, { text }, call) =>
      `${moves(move)}目の「${excerpt(text)}」は、${call.line ? `${call.line}行目で呼ばれた ` : ""}${excerpt(call.text)} の中で出力されました。`,
    inResult: (move, { text }) => `返された${moves(move)}目は「${excerpt(text)}」です。`,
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
    mark: "得点",
    finding: "所見",
    message: "返却するコメント",
    notRun: "未実行",
    progress: (done, count) => `${number(count)}件中${number(done)}件を採点済み。`,
    totals: {
      passed: (count) => `正解 ${number(count)}件`,
      failed: (count) => `誤りあり ${number(count)}件`,
      unclear: (count) => `要確認 ${number(count)}件`,
    },
    forTask: (puzzle) => `課題：${puzzle}`,
    forBoard: (puzzle) => `出題：${puzzle}。リンクに課題がないため、別の柱でも合格になります。`,
    markFor: (puzzle) => `「${puzzle}」で採点し直す`,
    otherAnswers: "このファイルへの入力が変更されています。「実行」を押すと採点し直します。",
    shareAnswers: (count) => `別の入力が必要なほかの${number(count)}ファイルにも、この入力を使う`,
    crashedTab:
      "このプログラムの実行中にタブが閉じたか、クラッシュしました。選んで「実行」を押すと再試行します。",
    download: "CSVをダウンロード",
    all: "採点表全体",
    addFolder: "フォルダーを追加",
    discard: "採点結果を破棄",
    undoDiscard: "採点結果を元に戻す",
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
    doubts: {
      fixed: "枚数を無視",
      tied: "特定の枚数専用",
      "shared-list": "正しいのは1回目だけ",
      "no-count": "枚数が渡らない",
      "peg-names": "柱の役割が名前と違う",
      "other-pegs": "柱の引数を無視",
    },
    python2: "Python 2",
    badPegs: "柱にスタックが必要",
    crashedTab: "タブがクラッシュ",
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
    noModule: (module) => `${module} を使用`,
    files: {
      "not-python": "Pythonではない",
      "bad-notebook": "ノートブックが破損",
      "bad-zip": "ZIPが破損",
      "too-deep": "ZIPの入れ子が深すぎる",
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
    returned: "ありません。この手は呼び出しの戻り値に含まれています。",
    move: "ありません。この手は関数の外で出力されています。",
    end: "ありません。プログラムは終了しました。手を戻すと、各手の呼び出しを見られます。",
    halt: "ありません。関数の外を実行中でした。",
  },
  line: (line) => `${line}行目`,
  moreCalls: (count) => `… ほか${number(count)}件の呼び出し`,
  output: "出力",
  saveOutput: (lines) => `全${number(lines)}行を保存`,
};

import type { Gist, Source } from "../../checker/report";
import { describe } from "../describe";
import type { CheckText } from "../en/check";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, instruction, moves, illegal } from "./shared";

const line = (source: Source): string => `${source.line}行目「${excerpt(source.text)}」`;
const crashed = (source: Source): string => `プログラムがエラーで止まりました：${line(source)}`;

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

const DECIDES = {
  fields: "設定「fields」に from,to や disk,to,from のように値の順序を指定してください。",
  order: "設定「order」に、番号が最も小さい円盤（smallest または largest）を指定してください。",
  disks: "設定「disks」に円盤の枚数を指定してください。",
  pegs: "設定「pegs」に柱の本数を指定してください。",
};

const ROW_FAULTS = {
  "not-json": "は正しいJSONオブジェクトではありません。途中で切れているか、NaN を含んでいるかもしれません。",
  "no-text": "に、文字列の「text」がありません。",
  "too-deep": "は入れ子が深すぎて読み取れません。",
};

const GISTS = {
  optimal: "最短の解",
  "not-shortest": "最短ではない解",
  unfinished: "未完成",
  "wrong-goal": "ゴール違い",
  illegal: "ルール違反",
};

const gist = ({ firstLine, lastLine, moves: count, verdict }: Gist): string =>
  `${firstLine}〜${lastLine}行目の${moves(count)}（${GISTS[verdict]}）`;

export const check: CheckText = {
  causes: {
    "too-large": ({ limit }) => `手順のサイズが上限の${limit} MBを超えています。`,
    binary: () =>
      "テキストではなくバイナリファイルです。プログラムの出力をテキストファイルに保存してください。",
    "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `ファイルを読み込めません（${code}）。`,
    empty: () => "手順が空です。",
    "no-moves": () =>
      "手が見つかりません。「A -> C」や「円盤1をAからCへ移動」のように、2本の柱を書いてください。手が1つか2つで、柱に独自の名前がある場合は、設定「labels」を指定してください。",
    "no-answer": () => "テキストがモデルの思考の途中で終わっているため、解答がありません。",
    "one-position": ({ source }) =>
      `${line(source)}は配置を示していますが、手がありません。各手か、各手のあとの配置を出力してください。`,
    "same-line": ({ source }) =>
      `すべての行が同じです：「${excerpt(source.text)}」。1手ごとに変わる柱を出力してください。`,
    "source-code": () => "これは出力ではなくプログラムです。実行して、その出力を検証してください。",
    traceback: ({ source }) => crashed(source),
    rows: () => "1行ごとに別の手順が入っているようです。1行ずつ判定するには --jsonl を付けてください。",
    "not-unicode": () => "ファイルがUTF-8ではないため、文字化けします。JSON LinesはUTF-8で保存してください。",
    "bad-row": ({ line, fault }) => `${line}行目${ROW_FAULTS[fault]}`,
    "too-many-lines": ({ limit }) => `手数または行数が上限の${format.number(limit)}を超えています。`,
    "too-much-text": ({ limit }) =>
      `繰り返しのないテキストが上限の約${format.number(limit)}文字を超えています。設定「lines」で手順の範囲を指定してください。`,
    "long-line": ({ source, limit }) =>
      `${line(source)}は、1手ずつに区切れないまま${format.number(limit)}文字を超えています。`,
    "doubtful-line": ({ source, readings }) =>
      [
        `${line(source)}を手と見なすかどうかで判定が変わります。`,
        readings ? `${gist(readings[0])}とも、${gist(readings[1])}とも読めます。` : "",
        "この行を直すか、設定「lines」で手順の範囲を指定してください。",
      ].join(""),
    "disk-name": ({ source }) =>
      `${line(source)}の円盤の呼び名が、その柱のいちばん上の円盤と合いません。円盤に番号を付けるか、柱だけで判定するには設定「fields」に from,to を指定してください。`,
    drawing: ({ source }) =>
      `${line(source)}は、手ではなく塔の図の一部のようです。各手を出力するか、「A: 3 2」のように柱ごとの円盤を横に並べて出力してください。`,
    "rival-reading": ({ source, setting }) =>
      `${line(source)}には2通りの読み方があり、どちらを取るかで判定が変わります。${DECIDES[setting]}`,
    "cut-off": ({ source }) =>
      `塔がちょうど完成したところで、手順が${line(source)}で途切れています。続きが必要か分かるよう、設定「disks」を指定してください。`,
    direction: ({ source }) =>
      `${line(source)}は、柱ではなく方向を示しているようです。各手に2本の柱を書いてください。`,
    jump: ({ source }) => `${line(source)}は、直前の配置から1手では作れません。`,
    "disk-or-peg": ({ source }) =>
      `${line(source)}の数字は、移動元とも円盤とも読めます。設定「fields」に from,to や disk,to のように値の順序を指定してください。`,
    "unknown-peg": ({ source, label }) =>
      `${line(source)}の「${excerpt(label)}」に当たる柱がありません。柱の名前であれば、設定「pegs」または「labels」を指定してください。`,
    "peg-numbers": () =>
      "柱の番号が0から始まるか1から始まるかで判定が変わります。設定「labels」に 0,1,2 または 1,2,3 を指定してください。",
    "peg-order": ({ labels }) =>
      `柱（${excerpt(labels.join("、"))}）の並び順によって判定が変わります。設定「labels」に、柱の名前を左から順に（ふつうは出発、予備、目標の順）指定してください。`,
    "bad-reading": ({ name, value }) => `${name}に「${excerpt(value)}」は使えません。${EXPECTED[name]}`,
    "bad-setting": ({ fault }) => describe(settingFaults, fault),
  },
  instruction,

  optimal: (count, goal) => `最短です。${moves(count)}で${goal}に到達しています。`,
  notShortest: (count, goal, optimum) =>
    `解けていますが、最短ではありません。${goal}まで${moves(count)}かかっています（最短は${moves(optimum)}）。`,
  unfinished: (count, goal, remaining) =>
    `未完成です。${moves(count)}の時点で、${goal}まであと${moves(remaining)}必要です。`,
  bestKnown: (count, goal) =>
    `既知の最短です。${moves(count)}で${goal}に到達しています。これより短い手順は知られていませんが、証明はされていません。`,
  overBestKnown: (count, goal, best) =>
    `解けていますが、最短ではありません。${goal}まで${moves(count)}かかっています（既知の最短は${moves(best)}）。`,
  stopsShort: (count, goal) => `未完成です。${moves(count)}の時点で、${goal}に到達していません。`,
  wrongGoal: (reached, goal) => `ゴールが違います。塔が${goal}ではなく${reached}にできています。`,
  illegal,
  assuming: (verdict, disks) => `円盤${disks}枚と仮定すると、${verdict}`,
  assumingSmallest: (verdict, { text }) =>
    `${verdict}「${excerpt(text)}」の円盤を最小の円盤と仮定しています。`,
  solvesOther: (solved, task, verdict) => `「${solved}」の最短の解ですが、課題は「${task}」です。${verdict}`,
  readAs: (refusal, encoding) =>
    `${refusal}ファイルは正しいUnicodeではないため、${encoding}として読みました。違う場合はUTF-8で保存してください。`,

  source: (number, source) => `${moves(number)}目は${line(source)}です。`,
  before: (position) => `直前の配置：${position}`,
  wasted: (number, source) => `最初の無駄な手は${moves(number)}目、${line(source)}です。`,
  better: (move) => `より良い手：${move}`,
  alreadySolved: "その手の前に、すでに完成していました。",
  excess: (count) => `最短より${moves(count)}多くなっています。`,
  ends: (position) => `最後の配置：${position}`,
  remaining: (count) => `そこからゴールまでは${moves(count)}です。`,
  cuts: {
    "cut-off": (source) => `手順は${line(source)}で途切れています。その前の手だけを判定しました。`,
    traceback: crashed,
  },
  tooFew: (count, optimum) => `必要な${moves(optimum)}のうち、${moves(count)}しかありません。`,
  noSuchDisk: (disk) => `この手は円盤${disk}を動かそうとしていますが、このパズルにその円盤はありません。`,
  idleDisk: (disk) => `円盤${disk}が一度も動いていません。`,

  likelyCause: (slip) => `考えられる原因：${slip}。この誤りのある再帰は、まったく同じ手順を出力します。`,
  eitherCause: (slip) =>
    `考えられる原因：その別の塔に対して実行したか、${slip}。どちらもまったく同じ手順を出力します。`,
  diagnoses: {
    "first-call-arguments": "1つ目の再帰呼び出しで、柱の順番が違います",
    "second-call-arguments": "2つ目の再帰呼び出しで、柱の順番が違います",
    "both-calls-arguments": "両方の再帰呼び出しで、柱の順番が違います",
    "first-call-missing": "1つ目の再帰呼び出しがありません",
    "second-call-missing": "2つ目の再帰呼び出しがありません",
    "both-calls-missing": "関数が自分自身を呼び出していません",
    "prints-before-calls": "手の出力が早すぎて、2つの再帰呼び出しより前にあります",
    "prints-after-calls": "手の出力が遅すぎて、2つの再帰呼び出しより後にあります",
    "prints-twice": "同じ手を2回出力しています",
    "prints-only-base-case": "ベースケースでしか手を出力していません",
    "prints-same-line": "すべての行が同じで、出力される柱が変わっていません",
    "base-case-early": "ベースケースで止まるのが円盤1枚分早すぎます",
    "base-case-late": "ベースケースで止まるのが円盤1枚分遅すぎます",
  },

  judgedAs: (puzzle) => `判定に使ったパズル：${puzzle}`,
  puzzle: (disks, from, to, more) => [`円盤${disks}枚を${from}から${to}へ`, ...more].join("、"),
  pegCount: (pegs) => `柱${pegs}本`,
  ruleName: (rules) => `${rules}ルール`,

  settings: { disks: "円盤の枚数", pegs: "柱の本数", rules: "ルール", from: "スタート", to: "ゴール" },
  rules: { classic: "標準", adjacent: "隣接", cyclic: "巡回" },
  origins: { given: "指定", stated: "本文に記載", inferred: "推定" },
  setting: (name, value, origin) => `${name}：${value}（${origin}）`,
  labels: (pairs) => `柱の名前：${pairs.join("、")}`,
  fromPositions: "出力された配置の変化から手を読み取りました。",
  swapped: "各手の移動元と移動先を入れ替えて読みました。",
  largestFirst: "円盤の番号は大きい順に付いています。この結果では、最小の円盤を1としています。",
};

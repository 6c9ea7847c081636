import type { CheckPanelText } from "../en/checkPanel";
import { excerpt } from "../format";
import { format } from "./shared";

const { number } = format;

export const checkPanel: CheckPanelText = {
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
  wasted: (move) => `${number(move)}手目は無駄な手です。ルール違反ではありませんが、ゴールに近づきません。`,
  optimalFor: (puzzle) => `「${puzzle}」なら最短ですが、あなたのゲームのパズルとは別のものです。`,
  bestKnownFor: (puzzle) => `「${puzzle}」なら既知の最短ですが、あなたのゲームのパズルとは別のものです。`,
  stale: "このチェックのあとで課題が変わりました。",
  otherPuzzle: (puzzle) => `あなたのゲームは「${puzzle}」です。`,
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
};

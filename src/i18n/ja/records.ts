import type { RecordsText } from "../en/records";
import { format, moves } from "./shared";

const { number } = format;

export const records: RecordsText = {
  about: "アシストなしのベスト記録です。円盤が増えると、手数はどう増えるでしょう？",
  caption: (layout, from, to) => `${layout}：${from}から${to}へ`,
  moves: "自己ベスト手数",
  time: "最速タイム",
  inMoves: moves,
  undos: (count) => `戻し${number(count)}回`,
  columns: {
    disks: "円盤",
    moves: "最少手数",
    movesUndos: "その回に戻した回数",
    seconds: "ベストタイム（秒）",
    timeUndos: "最速の回に戻した回数",
    pegs: "柱",
    rules: "ルール",
    start: "スタート",
    goal: "ゴール",
    milliseconds: "ベストタイム（ミリ秒）",
    daily: "今日のパズル",
  },
  date: "日付",
  showRuns: (puzzle) => `${puzzle}のプレイ履歴を表示`,
  chart: (count, first, last, fastest) =>
    `直近${count}回のタイムの推移。最初は${first}、最新は${last}、最速は${fastest}です。`,
  runs: (count) => `${number(count)}回のクリア`,
  earlier: "以前のプレイ",
  csv: "CSVをダウンロード",
  clear: "記録を消去",
  question: "すべての記録を、星・クリアの印・連続日数とともに消去しますか？元には戻せません。",
  yes: "消去する",
  no: "やめる",
};

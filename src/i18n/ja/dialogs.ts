import { MAX_BACKUP_MB } from "../../formats/backup";
import type { DialogText } from "../en/dialogs";
import { format, moves } from "./shared";

const { number } = format;

export const dialogs: DialogText = {
  puzzles: {
    chapters: ["コツをつかむ", "ほどく", "ほかのルール"],
    play: "プレイ",
    resume: "続ける",
    unfinished: "途中のゲーム",
    more: (count) => `ほかの途中のゲーム（${count}件）`,
    progress: (count, secondTry) => `${moves(count)}${secondTry ? "（再挑戦）" : "まで"}`,
  },
  maker: {
    pegs: "柱の本数",
    disks: "円盤の枚数",
    rule: "ルール",
    rules: {
      classic: "どの柱へも動かせます。",
      adjacent: "隣の柱へだけ動かせます。",
      cyclic: "右隣の柱へだけ動かせます。右端からはAへ戻ります。",
    },
    endpoints: { from: "スタート", to: "ゴール" },
    typed: { from: "スタートの配置", to: "ゴールの配置" },
    notation: "小さい円盤から順に柱の名前を1文字ずつ。塔なら1文字",
    pegOf: (disk) => `円盤${disk}の柱`,
    random: "ランダム",
    optimum: (count) => `最短：${moves(count)}`,
    bestKnown: (count) => `既知の最短：${moves(count)}`,
    useMost: (disks) => `${disks}枚にする`,
    play: "プレイ",
  },
  records: {
    about: "アシストなしのベスト記録です。円盤が増えると、手数はどう増えるでしょう？",
    caption: (layout, from, to) => `${layout}：${from}から${to}へ`,
    moves: "自己ベスト手数",
    time: "ベストタイム",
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
    chart: (count, first, last, best) =>
      `${count}回のタイムの推移。最初は${first}、最新は${last}、ベストは${best}です。`,
    runs: (count) => `${number(count)}回のクリア`,
    csv: "CSVをダウンロード",
    clear: "記録を消去",
    question: "すべての記録を消去しますか？元には戻せません。",
    yes: "消去する",
    no: "やめる",
  },
  backup: {
    save: "バックアップを保存",
    load: "バックアップを読み込む",
    loaded: (runs, games) =>
      runs + games === 0
        ? "新しいクリア記録やゲームはありませんでした。"
        : `クリア記録${number(runs)}件とゲーム${number(games)}件を追加しました。`,
    programKept:
      "今のプログラムはそのままです。バックアップのものを使うには、エディタを空にして読み込み直してください。",
    unstored: "ブラウザの保存領域がいっぱいか無効のため、一部を保存できませんでした。",
    faults: {
      "not-a-backup": "ハノイのバックアップではありません。何も変更していません。",
      corrupt: "バックアップが壊れているか、途中で切れています。何も変更していません。",
      newer: "新しいバージョンのバックアップです。何も変更していません。",
      "too-large": `${MAX_BACKUP_MB} MBを超えるファイルはバックアップではありません。何も変更していません。`,
      unreadable: "ファイルを開けませんでした。何も変更していません。",
    },
  },
  settings: {
    language: "言語",
    theme: "テーマ",
    themes: { system: "システム", light: "ライト", dark: "ダーク" },
    show: "表示する情報",
    modes: { optimum: "最短手数", coach: "コーチ", none: "なし" },
    modeDetails: {
      optimum: "パズルを解く最短の手数を表示します。",
      coach: "計画と残りの手数も表示します。アシスト扱いです。",
      none: "最短手数もアシストもなし。規則を自分で見つけます。",
    },
    locked: "このタブを開いたリンクの指定により、最短手数は表示されません。",
    shortcuts: "1キーのショートカット（1〜6、H、R、?）",
  },
  keys: {
    rows: {
      peg: { keys: ["1–6"], action: "その柱から取る・その柱に置く" },
      arrows: { keys: ["←", "→"], action: "柱を選ぶ" },
      choose: { keys: ["Enter", "Space"], action: "選んだ柱で取る・置く" },
      cancel: { keys: ["Esc"], action: "持った円盤を戻す" },
      undo: { keys: ["Ctrl/⌘ Z"], action: "1手戻す" },
      redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "やり直す" },
      hint: { keys: ["H"], action: "ヒント" },
      restart: { keys: ["R"], action: "最初から" },
      list: { keys: ["?"], action: "この一覧" },
    },
    on: "1キーのショートカットは設定でオフにできます。",
    off: "1キーのショートカットは設定でオフになっています。",
  },
};

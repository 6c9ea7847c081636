import type { AppText } from "../en/app";

export const app: AppText = {
  title: "ハノイの塔",
  name: "ハノイ",
  close: "閉じる",
  loading: "読み込み中…",
  update: { ready: "新しいバージョンがあります。", install: "更新", later: "あとで" },
  panels: { moves: "手順", recursion: "再帰", map: "マップ", code: "コード", check: "チェック" },
  dialogs: { puzzles: "パズル", maker: "自分で作る", records: "記録", settings: "設定", keys: "キー操作" },
  failure: {
    loading: "この部分を読み込めませんでした。ゲームが更新された可能性があります。",
    offline: "オフラインのため、この部分を読み込めませんでした。",
    drawing: "画面の表示中に問題が起きました。ゲームは保存されています。",
    reload: "再読み込み",
  },
  show: "表示する（アシスト扱い）",
  table: { building: "距離表を作成中…", failed: "距離表を作れませんでした。" },
};

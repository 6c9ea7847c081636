import type { ToolbarText } from "../en/toolbar";

export const toolbar: ToolbarText = {
  disks: "円盤",
  unit: () => "枚",
  levels: "レベル",
  today: (name, done) => `${name}：${done ? "クリア済み" : "新しいパズルがあります"}`,
  fewer: "円盤を減らす",
  more: "円盤を増やす",
  undo: "戻す",
  redo: "やり直す",
  restart: "最初から",
  hint: "ヒント",
  solve: "解く",
  pause: "一時停止",
  explore: "調べる",
  menu: "メニュー",
  copyLink: "リンクをコピー",
  sound: "サウンド",
  puzzles: (playing) => `パズル：${playing}`,
};

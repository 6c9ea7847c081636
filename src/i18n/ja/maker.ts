import type { MakerText } from "../en/maker";
import { moves } from "./shared";

export const maker: MakerText = {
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
};

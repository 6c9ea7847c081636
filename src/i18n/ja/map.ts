import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { MapText } from "../en/map";
import { moves } from "./shared";

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `円盤${disk}：${pegLetter(from)} → ${pegLetter(to)}`;

export const map: MapText = {
  about: {
    classic: "点が配置、線が1手を表します。",
    adjacent: "点が配置、線が1手を表します。隣接ルールでは長い一本道になります。",
    cyclic: "点が配置、線が一方通行の1手を表します。",
  },
  morePegs: "マップは柱が3本のときのものです。4本以上の配置は平面の三角形に収まりません。",
  spoiler: "ここからの最短経路も表示できます。",
  whole: "すべての配置のマップ",
  overview: (disks) => `全体図：大きい円盤${disks}枚`,
  neighbourhood: (disks) => `現在地の周辺：小さい円盤${disks}枚`,
  start: "スタート",
  goal: "ゴール",
  played: (count) => `これまでの${moves(count)}`,
  wayOn: (count) => `ここからの最短：${moves(count)}`,
  wholeWay: (count) => `最短経路：${moves(count)}`,
  leftPath: (index) => `${moves(index)}目で最短経路を外れました。`,
  where: "ここから進める手：",
  neighbours: "隣の配置",
  move: shortMove,
};

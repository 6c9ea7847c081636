import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { MapText } from "../en/map";
import { moves } from "./shared";

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `${disk} 号盘：${pegLetter(from)} → ${pegLetter(to)}`;

export const map: MapText = {
  about: {
    classic: "每个顶点是一个局面，每条线是一步。",
    adjacent: "每个顶点是一个局面，每条线是一步。相邻规则下只剩一条长路。",
    cyclic: "每个顶点是一个局面，每条线是单向的一步。",
  },
  morePegs: "地图适用于三根柱子；柱子更多时，局面无法画在平面三角形上。",
  spoiler: "地图还可以画出接下来的最短路线。",
  whole: "所有局面的地图",
  overview: (disks) => `总览：最大的 ${disks} 个圆盘`,
  neighbourhood: (disks) => `当前附近：最小的 ${disks} 个圆盘`,
  start: "起点",
  goal: "目标",
  played: (count) => `已走 ${moves(count)}`,
  wayOn: (count) => `最短还需 ${moves(count)}`,
  wholeWay: (count) => `最短路线：${moves(count)}`,
  leftPath: (index) => `你在第 ${moves(index)}偏离了最短路线。`,
  where: "从这里可以走：",
  neighbours: "相邻的局面",
  move: shortMove,
};

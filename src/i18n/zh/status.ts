import type { StatusText } from "../en/status";
import { roughTime } from "../phrases";
import { moves } from "./shared";

/** This catalog sets digits off from characters, which `Intl` does not. */
const duration = (time: number): string =>
  roughTime("zh", time).replace(/(?<=\P{sc=Han}) ?(?=\p{sc=Han})/u, " ");

export const status: StatusText = {
  building: "正在计算距离",
  estimate: (time) => `每秒走一步，大约需要 ${duration(time)}。`,
  assisted: "使用了辅助",
  unsaved: "未保存",
  tryIt: "我也试试",
  ownGame: "回到我的游戏",
  backTo: (cursor) => `回到已知最佳走法的${cursor === 0n ? "起点" : `第 ${moves(cursor)}`}`,
  backToMove: (cursor) => `回到第 ${moves(cursor)}`,
  backToClear: "回到结果",
  reviewedGame: "回到原来的一局",
  previousGame: "回到上一局",
  unfinishedGame: (cursor) => `从第 ${moves(cursor)}继续`,
  playOn: "继续播放",
  trick: { show: "看看窍门", again: "再看一遍", skip: "跳过", done: "你来试试" },
  newDaily: "今天的谜题来了",
};

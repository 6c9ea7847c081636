import type { TimelineText } from "../en/timeline";
import { roughTime } from "../phrases";
import { format, moves } from "./shared";

/** This catalog sets digits off from characters, which `Intl` does not. */
const duration = (time: number): string =>
  roughTime("zh", time).replace(/(?<=\P{sc=Han}) ?(?=\p{sc=Han})/u, " ");

export const timeline: TimelineText = {
  label: "时间轴",
  back: "上一步",
  forward: "下一步",
  replay: "回放",
  stop: "停止",
  goTo: "跳到第几步",
  of: (length) => `/ ${format.number(length)}`,
  position: (cursor, length) => `第 ${moves(cursor)}，共 ${moves(length)}`,
  speed: "速度",
  rate: (perSecond) => `${moves(perSecond)}/秒`,
  topSpeed: "最快",
  left: (time) => `还需 ${duration(time)}`,
};

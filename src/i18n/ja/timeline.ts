import type { TimelineText } from "../en/timeline";
import { roughTime } from "../phrases";
import { format, moves } from "./shared";

/** `Intl` puts a space before the unit, which running Japanese does without. */
const duration = (time: number): string => roughTime("ja", time).replace(/ (?=\p{sc=Han})/u, "");

export const timeline: TimelineText = {
  label: "タイムライン",
  back: "前の手",
  forward: "次の手",
  replay: "再生",
  stop: "停止",
  goTo: "指定した手へ移動",
  of: (length) => `/ ${format.number(length)}`,
  position: (cursor, length) => `全${moves(length)}中${moves(cursor)}目`,
  speed: "速さ",
  rate: (perSecond) => `${moves(perSecond)}/秒`,
  topSpeed: "最速",
  left: (time) => `残り${duration(time)}`,
};

import { roughTime } from "../phrases";
import { format } from "./shared";

export const timeline = {
  label: "Timeline",
  back: "Step back",
  forward: "Step forward",
  replay: "Replay",
  stop: "Stop",
  goTo: "Go to move",
  of: (length: bigint) => `of ${format.number(length)}`,
  position: (cursor: bigint, length: bigint) => `Move ${format.number(cursor)} of ${format.number(length)}`,
  speed: "Speed",
  rate: (perSecond: number) => `${format.plural(perSecond, "move", "moves")}/s`,
  topSpeed: "Top speed",
  left: (time: number) => `${roughTime("en", time)} left`,
};

export type TimelineText = typeof timeline;

import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import type { CoachText } from "../en/coach";

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} 号盘要${via === undefined ? "" : `经 ${pegLetter(via)} `}到 ${pegLetter(to)}`;

function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined) return [`${aim(step)}。路已腾空：`, `把它移到 ${pegLetter(via ?? to)}`, "。"];
  const task = disk === 2 ? "把 1 号盘移到" : `把 1 到 ${disk - 1} 号盘集中到`;
  return [`${aim(step)}，所以先`, `${task} ${pegLetter(gatherOn)}`, "。"];
}

export const coach: CoachText = {
  plan: { step, inner: (inner) => `为此，${aim(inner)}。` },
  coachCounts: "在教练指导下再走一步，就算使用了辅助。",
};

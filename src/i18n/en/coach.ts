import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} must reach ${pegLetter(to)}${via === undefined ? "" : ` by way of ${pegLetter(via)}`}`;

/** In three parts, of which the middle one is stressed. */
function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined)
    return [`Disk ${aim(step)}. The way is clear: `, `move it to ${pegLetter(via ?? to)}`, "."];
  const task = disk === 2 ? "get disk 1 to" : `gather disks 1 ${disk === 3 ? "and" : "to"} ${disk - 1} on`;
  return [`Disk ${aim(step)}. So first `, `${task} ${pegLetter(gatherOn)}`, "."];
}

export const coach = {
  plan: { step, inner: (inner: PlanStep) => `For that, disk ${aim(inner)}.` },
  coachCounts: "Your next move with the coach counts as help.",
};

export type CoachText = typeof coach;

import { pegLetter } from "../../formats/notation";
import { nextPegOf, type PlanStep } from "../../game/plan";
import type { CoachText } from "../en/coach";

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} 号盘要${via === undefined ? "" : `经 ${pegLetter(via)} `}到 ${pegLetter(to)}`;

const link = ({ disk, to, via }: PlanStep): string =>
  `${disk} ${via === undefined ? "" : `经 ${pegLetter(via)} `}去 ${pegLetter(to)}`;

export const coach: CoachText = {
  reason({ disk, to, via }, waiting) {
    const cause = waiting
      ? `${waiting.disk} 号盘要${waiting.via === undefined ? "" : "先"}用 ${pegLetter(nextPegOf(waiting))}，所以`
      : "路已腾空，所以";
    return via === undefined
      ? `${cause} *${disk} 号盘去 ${pegLetter(to)}*。`
      : `${cause} ${disk} 号盘要去 ${pegLetter(to)}，*先到 ${pegLetter(via)}*。`;
  },
  noRule: ({ disk, to }) => `*${disk} 号盘去 ${pegLetter(to)}*。柱子这么多时，没有简单的规律可讲。`,
  wastes: {
    "in-the-way": ({ disk, of }) => `现在 *${disk} 号盘挡住了* ${of} 号盘。`,
    "wrong-peg": ({ step }) => `绕远了：*${step.disk} 号盘该去 ${pegLetter(nextPegOf(step))}*。`,
    "was-home": ({ disk }) => `*${disk} 号盘已经到位*，不必再动。`,
    "no-nearer": () => "这一步*没有更接近目标*。",
  },
  chain: (steps) => `原因：${steps.map((step) => (step ? link(step) : "依此类推")).join("，所以")}。`,
  step(step) {
    const { disk, gatherOn } = step;
    if (gatherOn === undefined) return `${aim(step)}。路已腾空：把它移到 ${pegLetter(nextPegOf(step))}。`;
    const task = disk === 2 ? "把 1 号盘移到" : `把 1 到 ${disk - 1} 号盘集中到`;
    return `${aim(step)}，所以先${task} ${pegLetter(gatherOn)}。`;
  },
  takeBack: "退回这一步",
  coachCounts: "在教练指导下再走一步，就算使用了辅助。",
  trick: [
    "三个盘你已经会了，那就*把它们看成一个*。",
    "先*把三个盘挪开*。",
    "再*把最大的移过去*。",
    "最后*把三个盘放上去*：共 7 + 1 + 7 步。",
  ],
};

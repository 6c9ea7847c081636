import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import type { CoachText } from "../en/coach";

const aim = ({ disk, to, via }: PlanStep): string =>
  `円盤${disk}を${via === undefined ? "" : `${pegLetter(via)}経由で`}${pegLetter(to)}へ運びます。`;

function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined)
    return [`${aim(step)}道は空いているので、`, `${pegLetter(via ?? to)}へ動かしましょう`, "。"];
  const peg = pegLetter(gatherOn);
  return [
    `${aim(step)}まず`,
    disk === 2 ? `円盤1を${peg}へ移しましょう` : `円盤1〜${disk - 1}を${peg}に集めましょう`,
    "。",
  ];
}

export const coach: CoachText = {
  plan: { step, inner: (inner) => `そのために、${aim(inner)}` },
  coachCounts: "コーチ付きで次の手を指すと、アシスト扱いになります。",
};

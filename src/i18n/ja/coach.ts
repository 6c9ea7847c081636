import { pegLetter } from "../../formats/notation";
import { nextPegOf, type PlanStep } from "../../game/plan";
import type { CoachText } from "../en/coach";

const aim = ({ disk, to, via }: PlanStep): string =>
  `円盤${disk}を${via === undefined ? "" : `${pegLetter(via)}経由で`}${pegLetter(to)}へ運びます。`;

const link = ({ disk, to, via }: PlanStep): string =>
  `${disk}は${via === undefined ? "" : `${pegLetter(via)}経由で`}${pegLetter(to)}へ`;

export const coach: CoachText = {
  reason({ disk, to, via }, waiting) {
    const cause = waiting
      ? `円盤${waiting.disk}が${waiting.via === undefined ? "" : "先に"}${pegLetter(nextPegOf(waiting))}を使うので、`
      : "道は空いているので、";
    return via === undefined
      ? `${cause}*円盤${disk}は${pegLetter(to)}へ*。`
      : `${cause}円盤${disk}は${pegLetter(to)}を目指します。*まず${pegLetter(via)}へ*。`;
  },
  noRule: ({ disk, to }) => `*円盤${disk}は${pegLetter(to)}へ*。柱がこれだけ多いと、簡単な法則はありません。`,
  wastes: {
    "in-the-way": ({ disk, of }) => `*円盤${disk}が円盤${of}の邪魔*になりました。`,
    "wrong-peg": ({ step }) =>
      `遠回りです。*円盤${step.disk}の行き先は${pegLetter(nextPegOf(step))}*でした。`,
    "was-home": ({ disk }) => `*円盤${disk}はもうゴール*にありました。動かさなくて大丈夫。`,
    "no-nearer": () => "その手では*ゴールに近づきません*。",
  },
  chain: (steps) => `理由：${steps.map((step) => (step ? link(step) : "順に続けて")).join("、だから")}。`,
  step(step) {
    const { disk, gatherOn } = step;
    if (gatherOn === undefined)
      return `${aim(step)}道は空いているので、${pegLetter(nextPegOf(step))}へ動かしましょう。`;
    const peg = pegLetter(gatherOn);
    return `${aim(step)}まず${disk === 2 ? `円盤1を${peg}へ移しましょう` : `円盤1〜${disk - 1}を${peg}に集めましょう`}。`;
  },
  takeBack: "1手やり直す",
  coachCounts: "コーチ付きで次の手を指すと、アシスト扱いになります。",
  trick: [
    "3枚ならもう動かせます。*3枚をひとまとめ*と考えましょう。",
    "まず、*3枚をよけます*。",
    "次に、*最大の円盤をゴールへ*。",
    "最後に、*3枚をその上へ*。7 + 1 + 7手です。",
  ],
};

import { pegLetter } from "../../formats/notation";
import type { LevelsText } from "../en/levels";

export const levels: LevelsText = {
  ideas: [
    { start: "2 号盘要去 C。*1 号盘该去哪？*" },
    { start: "3 号盘要去 C，所以 2 号盘要去 B。*1 号盘该去哪？*" },
    { start: "这次 3 号盘要去 B，所以 2 号盘要去 C。*1 号盘该去哪？*" },
    { start: "4 号盘已经到位，*不用管它*。3 号要去 C，所以 2 号要去 A。1 号呢？" },
    { start: "4 号盘要去 C，所以 3 号去 B，2 号去 C。*1 号呢？*" },
    { start: "5 号盘要去 C，所以 4 号去 B，3 号去 C……*一直推到 1 号盘*。" },
    { always: "找出还没到位的最大圆盘：是什么挡住了它？" },
    { always: "从最大的起依次到位的圆盘，不必再动。" },
    { always: "先让最大的圆盘到位，再是第二大的，依此类推。" },
    { always: "任何目标都从最大的圆盘摆起。" },
    { always: "常规走法要 15 步。你能找到更短的吗？", tried: "有时让最大的圆盘走两步反而更快。" },
    { always: "给最大的圆盘腾出路，移动它，再摆其余的。" },
    { always: "圆盘只能去旁边的柱子，所以必须经过 B。" },
    { always: "最短的路会经过每一个局面。不要回头。" },
    { always: "圆盘只能向右走，从 C 绕回 A。" },
    { always: "要前进两根柱子就得走两步，其余圆盘也得让两次路。" },
    { always: "把几个圆盘停在一根柱子上，用另外三根移动其余的。" },
    { always: "该停几个圆盘？太少或太多都会多花步数。" },
  ],
  aim: {
    wrongAnswer: (disk, peg) => `${disk} 号盘要去 ${pegLetter(peg)}，可 *1 号盘挡住了它*。按“撤销”退回。`,
    forget: (smallest, largest) =>
      `${smallest === largest ? largest : `${smallest} 到 ${largest}`} 号盘已到位，不用再管。`,
    canGoHome: (disk) => `现在 *${disk} 号盘可以到位*了。`,
    needs: (disk, peg) => `*${disk} 号盘要去 ${pegLetter(peg)}*。是什么挡住了它？`,
    waits: (disk, peg, aside) =>
      `${disk} 号盘要去 ${pegLetter(peg)}，*其余的盘得先叠在 ${pegLetter(aside)}*，${disk - 1} 号盘在最下面。`,
  },
  chapterEnds: [
    "第一章到此结束：15 + 1 + 15 就是 31。现在多高的塔你都能移了。",
    "第二章到此结束。现在你能从任何局面走到任何局面了。",
    "这是最后一关！每天都有新题。",
  ],
};

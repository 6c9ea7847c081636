import type { DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { MovesPanelText } from "../en/movesPanel";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `${disk} 号盘：${pegLetter(from)} → ${pegLetter(to)}`;

const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `${disk} 号盘从 ${pegLetter(from)} 到 ${pegLetter(to)}`;

export const movesPanel: MovesPanelText = {
  instruction,
  none: "你走的每一步都会列在这里。",
  spoiler: "复盘会标出每一步没有接近目标的走法。",
  list: "本局的步骤",
  start: "起点",
  row: shortMove,
  rowLabel: (index, move, cost) =>
    `第 ${moves(index)}：${spokenMove(move)}${cost ? `，多花 ${moves(cost)}` : ""}`,
  flawless: "没有浪费：每一步都更接近目标。",
  total: (count, optimum) => `共 ${moves(count)}。其实 ${moves(optimum)}就够了。`,
  soFar: (wasted) => `目前已多花 ${moves(wasted)}。`,
  mistake: ({ first, last, cost }, move) =>
    `${first === last ? `第 ${moves(first)}（${spokenMove(move)}）` : `第 ${number(first)} 到 ${moves(last)}`}多花了 ${moves(cost)}。`,
  reasons: {
    "against-plan"({ step: { disk, to, via, gatherOn } }) {
      const way = via === undefined ? pegLetter(to) : `${pegLetter(via)}，再去 ${pegLetter(to)}`;
      if (gatherOn === undefined) return `${disk} 号盘本可以移到 ${way}。`;
      return `${disk} 号盘要到 ${way}，所以${disk === 2 ? " 1 号盘" : "较小的圆盘"}应该放在 ${pegLetter(gatherOn)}。`;
    },
    "left-its-place": ({ disk }) => `${disk} 号盘本来不必移动。`,
    "better-move": ({ move }) => `更好的走法：${spokenMove(move)}。`,
  },
  unknown: "本局偏离了已知的最短路线，偏离期间的走法不作评判。",
  unproved: "复盘以已知的最佳走法为准，但它尚未被证明是最短的。",
  retry: "重走这一步",
  showMistake: (index) => `查看第 ${moves(index)}的失误`,
  nextMistake: "下一处失误",
  lookForBetter: (index) => `这是第 ${moves(index)}之前的局面，请走出更好的一步。`,
  found: "对了，这是最佳走法。可以接着玩，也可以回到复盘。",
  missed: (cost) => `还不对：这一步会多花 ${moves(cost)}。`,
  notJudged: "这一步偏离了已知的最短路线，因此无法评判。",
  reveal: "查看答案",
  chart: "到目标的距离",
  chartSummary: (first, peak, last) =>
    `距离从 ${number(first)} 开始，最高约 ${number(peak)}，最后是 ${number(last)}。`,
  copy: "复制",
  download: "下载",
  copied: "已复制。",
  notCopied: "浏览器不允许复制，请改用下载。",
  tooLong: (max) => `复制和下载最多支持 ${moves(max)}。命令“hanoi solve”可以输出任意多步。`,
};

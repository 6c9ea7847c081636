import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import { describe } from "../describe";
import type { GameText } from "../en/game";
import { stopwatch } from "../format";
import { format, instruction, moves, refusals } from "./shared";

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "从下往上是 " : ""}${disks.join("、")} 号圆盘`;

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} 号盘要${via === undefined ? "" : `经 ${pegLetter(via)} `}到 ${pegLetter(to)}`;

function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined) return [`${aim(step)}。路已腾空：`, `把它移到 ${pegLetter(via ?? to)}`, "。"];
  const task = disk === 2 ? "把 1 号盘移到" : `把 1 到 ${disk - 1} 号盘集中到`;
  return [`${aim(step)}，所以先`, `${task} ${pegLetter(gatherOn)}`, "。"];
}

export const game: GameText = {
  format,
  narrations: {
    opened: () => "",
    hinted: () => "",
    playing: () => "正在播放。",
    lifted: ({ disk, peg }) => `已从 ${pegLetter(peg)} 拿起 ${disk} 号圆盘。`,
    "put-back": ({ disk, peg }) => `已把 ${disk} 号圆盘放回 ${pegLetter(peg)}。`,
    moved: ({ move }) => `已${instruction(move)}。`,
    undone: ({ move }) => `已撤销：${move.disk} 号圆盘回到 ${pegLetter(move.from)}。`,
    jumped: ({ cursor }) => (cursor === 0n ? "现在是初始局面。" : `现在是第 ${moves(cursor)}之后。`),
    paused: ({ cursor }) => `已在第 ${moves(cursor)}暂停。`,
    resumed: ({ cursor }) => `已恢复上次的进度，走了 ${moves(cursor)}。`,
  },
  slips: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `${disk} 号圆盘压在 ${top} 号下面。只有最上面的圆盘能移动。`,
  },
  title: "汉诺塔",
  goal: (peg) => (peg === undefined ? "摆出图中的目标局面。" : `把整座塔移到 ${pegLetter(peg)}。`),
  begin: { tap: "拖动圆盘，或依次点两根柱子。", click: "拖动圆盘，或依次点击两根柱子。" },
  ruleInWords: {
    classic: "每次移动一个圆盘，大盘不能压在小盘上。",
    adjacent: "每次把一个圆盘移到旁边的柱子，大盘不能压在小盘上。",
    cyclic: "每次把一个圆盘右移一根柱子（最右边的回到 A），大盘不能压在小盘上。",
  },
  plan: { step, inner: (inner) => `为此，${aim(inner)}。` },
  hint: (move) => `${instruction(move)}。`,
  wrongPeg: (peg, goal) => `塔搭好了，但它在 ${pegLetter(peg)}，而目标是 ${pegLetter(goal)}。`,
  coachCounts: "在教练指导下再走一步，就算使用了辅助。",
  secondTry: "这是再次尝试：不计入纪录，原来的一局保持不变。",
  nothingToSolve: "起点就是目标，无需求解。",
  wasted: "下一步不违规，但没有更接近目标。",
  watching: {
    list: "正在观看检查过的步骤。",
    program: "正在观看你的程序。",
    run: "正在观看别人分享的一局。",
  },
  cleared: "通关！",
  score(count, time, optimum, proved) {
    const done = `共 ${moves(count)}${time ? `，用时 ${stopwatch(time, true)}` : ""}。`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}其实 ${moves(optimum)}就够了。`;
    return `${done}${proved ? "不可能更少了。" : "还没有人找到更短的走法。"}`;
  },
  counters: {
    moves: "步数",
    optimum: "最优",
    bestKnown: "已知最优",
    remaining: "剩余",
    time: "用时",
    unknown: "未知",
  },
  board: {
    label: "盘面",
    goal: "目标",
    peg: (peg, disks) => `${pegLetter(peg)} 柱：${stack(disks)}。`,
    goalPeg: "这是目标柱。",
    goalStack: (disks) => `目标：${stack(disks)}。`,
    holding: (disk) => `已拿起 ${disk} 号圆盘。`,
    role: (name) => `它是这次调用的${name}柱。`,
    roles: { from: "起始", to: "目的", via: "辅助" },
  },
  failure: {
    loading: "这部分未能加载，游戏可能已经更新。",
    offline: "你处于离线状态，这部分未能加载。",
    drawing: "页面显示出了问题，你的进度已保存。",
    reload: "重新加载",
  },
};

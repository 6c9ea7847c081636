import type { Disk } from "../../engine/position";
import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import { describe, type Sentences } from "../describe";
import type { GameText } from "../en/game";
import { excerpt, stopwatch } from "../format";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `没有第“${excerpt(value)}”关（level）。请使用 1 到 ${max}。`,
  "bad-day": ({ value }) => `“${excerpt(value)}”不是日期（daily）。请写成 2026-12-25 的形式。`,
  "bad-time": ({ value }) => `“${excerpt(value)}”不是用时（time）。请使用整数毫秒。`,
  "bad-run": ({ value, move }) => `无法回放：moves 的第 ${moves(move)}“${excerpt(value)}”不合规则。`,
};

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
  complaints: {
    refused: ({ refusal }) => describe(refusals, refusal),
    buried: ({ disk, top }) => `${disk} 号圆盘压在 ${top} 号下面。只有最上面的圆盘能移动。`,
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) => `没有第“${excerpt(value)}”步。请输入 0 到 ${format.number(max)}。`,
    corrupt: () => "有一份存档无法读取，已原样另行保管。",
    newer: () => "有一份存档来自更新的版本，已原样另行保管。",
    "cannot-save": () => "浏览器存储已满或被禁用，无法保存，但仍可继续玩。",
    "no-table": () => "无法生成距离表，提示和求解暂不可用。点“重来”可重试。",
    "no-language": () => "该语言未能加载。请联网后重新加载页面。",
  },
  remarks: {
    link: ({ link }) => `浏览器不允许复制。链接如下：${link}`,
    "link-copied": () => "链接已复制。",
    "best-unknown": () => "圆盘和柱子这么多时，从这个局面出发的最佳走法尚不可知。",
    "read-only": () => "这些步骤仅供观看，圆盘只随时间轴移动。",
    waiting: () => "正在等待距离表，你可以继续玩。",
    "caught-up": () => "这一局在另一个标签页里继续过，这是最新的局面。",
  },
  title: "汉诺塔",
  goal: (peg) => (peg === undefined ? "摆出图中的目标局面。" : `把整座塔移到 ${pegLetter(peg)}。`),
  begin: { tap: "拖动圆盘，或依次点两根柱子。", click: "拖动圆盘，或依次点击两根柱子。" },
  ruleInWords: {
    classic: "每次移动一个圆盘，大盘不能压在小盘上。",
    adjacent: "每次把一个圆盘移到旁边的柱子，大盘不能压在小盘上。",
    cyclic: "每次把一个圆盘右移一根柱子（最右边的回到 A），大盘不能压在小盘上。",
  },
  ideas: [
    "先把小盘挪开，给大盘让路。",
    "只有另外两个盘都在空闲柱上等着，3 号盘才能动。",
    "目标变了，空闲柱也变了。1 号和 2 号该在哪里等？",
    "4 号盘已经到位，不用管它。剩下的你已经会了。",
    "把三个盘挪开，移动 4 号盘，再把三个盘放回去。",
    "挪开四个，移动最大的，再放回四个。多高的塔都一样。",
    "从最大的圆盘想起：是什么挡住了它？",
    "已经到位的大盘不必再动。",
    "先让最大的圆盘到位，再是第二大的，依此类推。",
    "任何目标都从最大的圆盘摆起。",
    "有时让最大的圆盘走两步反而更快。",
    "给最大的圆盘腾出路，移动它，再摆其余的。",
    "圆盘只能去旁边的柱子，所以必须经过 B。",
    "最短的路会经过每一个局面。不要回头。",
    "圆盘只能向右走，从 C 绕回 A。",
    "要前进两根柱子就得走两步，其余圆盘也得让两次路。",
    "把几个圆盘停在一根柱子上，用另外三根移动其余的。",
    "该停几个圆盘？太少或太多都会多花步数。",
  ],
  plan: { step, inner: (inner) => `为此，${aim(inner)}。` },
  hint: (move) => `${instruction(move)}。`,
  wrongPeg: (peg, goal) => `塔搭好了，但它在 ${pegLetter(peg)}，而目标是 ${pegLetter(goal)}。`,
  coachCounts: "在教练指导下再走一步，就算使用了辅助。",
  secondTry: "这是再次尝试：不计入纪录，原来的一局保持不变。",
  nothingToSolve: "起点就是目标，无需求解。",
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

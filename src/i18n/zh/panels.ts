import { type DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Task } from "../../game/split";
import type { PanelText } from "../en/panels";
import { excerpt } from "../format";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `${disk} 号盘：${pegLetter(from)} → ${pegLetter(to)}`;
const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `${disk} 号盘从 ${pegLetter(from)} 到 ${pegLetter(to)}`;
const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest ? `${largest} 号盘` : `${smallest} 到 ${largest} 号盘`;

export const panels: PanelText = {
  show: "显示（算作辅助）",
  table: { building: "正在生成距离表…", failed: "无法生成距离表。" },
  moves: {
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
  },
  recursion: {
    moves,
    spoilers: {
      program: "看看解汉诺塔的递归程序如何在这个盘面上运行。",
      plan: "看看接下来的计划：哪个圆盘在等哪个。",
      split: "看看柱子更多时，如何分三步移动整座塔。",
    },
    secret: "此模式下不显示递归。你能自己找出规律吗？",
    noSplit: "柱子多于三根时，递归只适用于至少有两个圆盘的经典整塔。",
    offPath: "这个局面不在程序的路线上，但同样的思路能给出接下来的计划。",
    otherPuzzle: "递归程序针对经典的整塔；在这里，同样的思路给出如下计划。",
    fromStart: "从头查看程序",
    program: "程序",
    baseCase: "这是递归的终止条件：没有圆盘要移动，T(0) = 0。",
    cost: (disks, smaller, total) =>
      `这次调用需要 T(${disks}) = 2·T(${disks - 1}) + 1 = 2·${number(smaller)} + 1 = ${moves(total)}。`,
    stepOver: "单步跳过",
    stepInto: "单步进入",
    plays: (count) => `将走 ${moves(count)}`,
    finished: "程序已结束。",
    stack: "调用栈",
    line: (line) => `第 ${line} 行`,
    wholeStack: (depth) => `全部 ${depth} 层调用`,
    tree: "调用树",
    inside: (call) => `${call} 内部的调用`,
    disk: (disk) => `${disk} 号盘`,
    binary: "用二进制看步数",
    inBinary: (index, next) => `${next ? "下一步" : "最后一步"}是第 ${moves(index)}：`,
    lowestBit: (disk) => `最低位的 1 是右起第 ${disk} 位，所以移动 ${disk} 号盘。`,
    plan: "接下来的计划",
    atGoal: "所有圆盘都已到达目标。",
    split: {
      label: "三个步骤",
      park: (task) => `用所有柱子，把 ${disksOf(task)}暂放到 ${pegLetter(task.to)}。`,
      rest: (task) => `少用一根柱子，把 ${disksOf(task)}移到 ${pegLetter(task.to)}。`,
      back: (task) => `再用所有柱子，把 ${disksOf(task)}放回上面。`,
      total: (park, rest) => `2·${number(park)} + ${number(rest)} = ${moves(2 * park + rest)}。`,
      proved: "不可能更少了。",
      unproved: "目前没有已知的更短走法，但这一点尚未得到证明。",
      idea: "每个步骤都是一座更小的塔，用同样的思路来移。把暂放的圆盘数逐一试过，取最好的：这就是 Frame–Stewart 算法。",
      otherWays: "提示和求解可能会走另一条同样短的路线。",
    },
  },
  map: {
    about: {
      classic: "每个顶点是一个局面，每条线是一步。",
      adjacent: "每个顶点是一个局面，每条线是一步。相邻规则下只剩一条长路。",
      cyclic: "每个顶点是一个局面，每条线是单向的一步。",
    },
    morePegs: "地图适用于三根柱子；柱子更多时，局面无法画在平面三角形上。",
    spoiler: "地图还可以画出接下来的最短路线。",
    whole: "所有局面的地图",
    overview: (disks) => `总览：最大的 ${disks} 个圆盘`,
    neighbourhood: (disks) => `当前附近：最小的 ${disks} 个圆盘`,
    start: "起点",
    goal: "目标",
    played: (count) => `已走 ${moves(count)}`,
    wayOn: (count) => `最短还需 ${moves(count)}`,
    wholeWay: (count) => `最短路线：${moves(count)}`,
    leftPath: (index) => `你在第 ${moves(index)}偏离了最短路线。`,
    where: (start, here, goal) =>
      `从 ${start} 到 ${goal}，你现在位于 ${here}（从最小的圆盘起，各自所在的柱子）。从这里可以走：`,
    neighbours: "相邻的局面",
    move: shortMove,
  },
  check: {
    list: "步骤列表",
    placeholder: "粘贴程序或模型的输出，或把文件拖到这里。",
    pasted: "粘贴的文本",
    file: (name, bytes) => `${excerpt(name)}（${number(Math.ceil(bytes / 1024))} kB）`,
    onlyFirst: (count) =>
      `${number(count)} 个文件中只检查了第一个。要一次检查多个，请使用“hanoi check”命令。`,
    removeFile: "移除文件",
    run: "检查",
    chooseFile: "选择文件",
    tryExample: "试试示例",
    examples: { correct: "正确", illegal: "有错误", wasteful: "绕远路" },
    privacy: "列表不会离开这个浏览器。",
    checking: "正在检查",
    cancel: "取消",
    cancelled: "已取消检查。",
    failed: "检查未能运行。请确认网络连接，再点“检查”重试。",
    task: (puzzle) => `题目：${puzzle}`,
    otherPuzzle: (puzzle) => `这与盘面上的题目（${puzzle}）不同。`,
    judgeAgainst: "按盘面上的题目判定",
    showOnBoard: "在盘面上显示",
    howRead: "解读方式",
    firstMoves: "开头几步",
    line: (index) => `第 ${number(index)} 行`,
    ignored: (count, shown) => `忽略了 ${number(count)} 行${shown < count ? `，以下是前 ${shown} 行` : ""}`,
    correct: (set) => `更正解读方式${set > 0 ? `（已设 ${set} 项）` : ""}`,
    automatic: "自动",
    settings: {
      disks: "圆盘数",
      pegs: "柱子数",
      from: "起点",
      to: "目标",
      labels: "柱名（labels）",
      fields: "字段（fields）",
      lines: "行范围（lines）",
      rules: "规则",
      order: "1 号盘是",
      swap: "对调起始柱和目的柱",
    },
    orders: { smallest: "最小的", largest: "最大的" },
    settingsHelp: "柱名从左到右填写（L,M,R）；字段按一步中各值的顺序填写（disk,from,to）；行范围形如 12-40。",
  },
};

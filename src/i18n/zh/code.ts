import { PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
import type { CodeText } from "../en/code";
import { excerpt } from "../format";
import { format, moves } from "./shared";

const { number } = format;

export const code: CodeText = {
  skeleton: `def hanoi(n, source, target, spare):
    # 把 n 个盘从 source 移到 target
    # 每一步这样输出：
    #   print(source, "->", target)
    pass

disks = int(input())
hanoi(disks, "A", "C", "B")
`,
  restoreSkeleton: "从模板开始",
  introduction: "补全函数，或粘贴你自己的程序。input() 会返回当前的圆盘数。程序只保存在这个浏览器里。",
  program: "程序",
  keys: "Ctrl+Enter 运行。先按 Esc 再按 Tab 可离开编辑器。",
  language: "Python",
  run: "运行",
  stop: "停止",
  loading: "正在加载 Python…",
  running: "正在运行…",
  edited: "这次运行之后，程序已有改动。",
  showOnBoard: "在盘面上显示",

  noPython: "无法加载 Python。它需要较新的浏览器，首次运行还需要联网。按“运行”可重试。",
  noChecker: "无法检查输出。请刷新页面后再按“运行”。",
  printedNothing: "程序没有输出任何一步。",
  howToPrint: "请每行输出一步，例如“A -> C”，并确认调用了这个函数。",
  inOutput: {
    source: (move, { line, text }) => `第 ${moves(move)}在输出的第 ${number(line)} 行：“${excerpt(text)}”`,
    wasted: (move, { line, text }) =>
      `第一个多余的步骤是第 ${moves(move)}，在输出的第 ${number(line)} 行：“${excerpt(text)}”`,
  },
  unclearLine: ({ line, text }) => `输出的第 ${number(line)} 行无法读作一步：“${excerpt(text)}”`,
  unclearPegs: "从输出中看不出哪根柱子是哪根。",
  otherDisks: (disks) =>
    `这些步骤是 ${disks} 个圆盘的最短解。如果程序本意如此，请把圆盘数设为 ${disks}，或用 int(input()) 读取圆盘数。`,
  errorAt: (line, message) => `第 ${line} 行：${message}`,
  runaway: (depth, call) => `调用深达 ${number(depth)} 层，一直到了 ${call}。递归有能到达的终止条件吗？`,
  stopped: {
    stopped: "你停止了程序。",
    "time-limit": `已达到 ${LIMITS.seconds} 秒的上限，程序已停止。`,
    "output-limit": `输出已达到上限（${number(LIMITS.lines)} 行或 ${number(LIMITS.characters)} 个字符），程序已停止。`,
  },
  wasAt: (line) => `当时正在执行第 ${line} 行。`,
  printedSoFar: (count) => `此前已输出 ${moves(count)}。`,

  calls: {
    move: (move) => `第 ${moves(move)}正在进行的调用`,
    end: "正在进行的调用",
    halt: "停止时正在进行的调用",
  },
  noCalls: {
    move: "没有：这一步是在函数之外输出的。",
    end: "没有：程序已结束。后退可查看每一步的调用。",
    halt: "没有：当时在函数之外。",
  },
  line: (line) => `第 ${line} 行`,
  moreCalls: (count) => `… 另有 ${number(count)} 次调用`,
  output: "输出",
  saveOutput: (lines) => `保存全部 ${number(lines)} 行`,
};

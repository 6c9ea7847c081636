import { FILE_LIMITS, PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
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
  restoreProgram: "恢复之前的程序",
  introduction:
    "请编写、粘贴或打开一个 Python 程序。input() 会给出圆盘数。打开多个文件可批改全班作业。程序只留在这个浏览器里。",
  program: "程序",
  keys: "Ctrl+Enter 运行。先按 Esc 再按 Tab 可离开编辑器。",
  run: "运行",
  stop: "停止",
  open: "打开",
  save: "保存",
  done: "完成",
  loading: "正在加载 Python…",
  running: "正在运行…",
  showOnBoard: "在盘面上显示",
  stale: {
    program: "这次运行之后，程序已有改动。",
    puzzle: "这次运行之后，题目已有改动。",
    answers: "这次运行之后，输入已有改动。",
  },
  answers: {
    title: "给 input() 的输入",
    help: (sign) => `按程序询问的顺序，每行写一个。${sign} 代表圆盘数，例如“${sign} 1 3”。`,
  },

  noPython: "无法加载 Python。它需要较新的浏览器，首次运行还需要联网。按“运行”可重试。",
  notOpened: (name, why) => `没有打开“${excerpt(name)}”。${why}`,
  tooManyFiles: (count) =>
    `${number(count)} 个文件超过了一次 ${FILE_LIMITS.count} 个的上限，因此都没有打开。`,
  fileFaults: {
    "not-python": "文件名不以 .py 结尾。请把程序保存为 Python 文件。",
    "too-large": `文件超过了 ${FILE_LIMITS.kilobytes} kB 的上限。`,
    "not-text": "这是二进制文件，不是文本。请把程序保存为纯文本。",
    "cannot-open": "无法读取。如果这是文件夹，请打开其中的文件。",
  },

  disks: "圆盘数",
  sizes: "试过的数量",
  size: (count, standing) => `${count} 个圆盘：${standing}`,
  standings: { passed: "通过", failed: "未通过", unclear: "无法判定", untried: "未运行" },

  right: {
    only: (count) => `只有 ${count} 个圆盘时正确。`,
    notCount: (count, asked) => `这是 ${count} 个圆盘的正确解，而不是 ${asked} 个的。`,
    notTaskCount: (count, task) => `这是 ${count} 个圆盘的正确解，但题目是 ${task} 个。`,
    notTask: (own, task) => `这是“${own}”的正确解，但题目是“${task}”。`,
    ownPuzzle: (own) => `正确：这是“${own}”的最短解。`,
    all: (counts) => `试过的 ${counts} 种圆盘数全部正确。`,
    notAll: (count) => `${count} 个圆盘时正确，但并非每个圆盘数都正确。`,
    othersUnclear: (count) => `${count} 个圆盘时正确，但有的圆盘数无法判定。`,
    pegsVary: (own) => `它解出了“${own}”，但圆盘数不同时用的柱子也不同。`,
    chooseUnclear: "选一个带问号的圆盘数即可看到原因。",
    sameMoves: (count) =>
      `无论给出几个圆盘，它都输出同样的 ${moves(count)}。请用 int(input()) 读取圆盘数并使用它。`,
    chooseCross: "请选一个未通过的圆盘数，最小的那个最容易看懂。",
  },
  outcomes: {
    silent: "程序没有输出任何一步。",
    noMoves: "程序输出了文字，但没有步骤。",
    onePosition: "程序输出了一个局面，但没有步骤。",
    unclearLine: ({ line, text }) => `输出的第 ${number(line)} 行无法读作一步：“${excerpt(text)}”`,
    unclearPegs: "从输出中看不出哪根柱子是哪根。",
    unreadable: "输出无法读作步骤列表。",
    uncalled: (name) => `函数 ${excerpt(name)} 从未被调用。`,
    drawing: (module) => `这里不能用 ${excerpt(module)} 绘图。`,
    noModule: (module) => `这里没有模块“${excerpt(module)}”。`,
    unanswered: "程序要求的输入比给出的多。",
    errorAt: (line, message) => `第 ${line} 行：${message}`,
  },
  halts: {
    stopped: "你停止了程序。",
    "time-limit": `已达到 ${LIMITS.seconds} 秒的上限，程序已停止。`,
    "output-limit": `输出已达到上限（${number(LIMITS.lines)} 行或 ${number(LIMITS.characters)} 个字符），程序已停止。`,
    lost: "Python 不再响应。程序可能耗尽了内存。",
    "no-checker": "无法检查输出。请刷新页面后再按“运行”。",
  },
  howToPrint: "请每行输出一步，例如“A -> C”。",
  howToCall: (example) => `请在末尾加一行（不要缩进），例如：${excerpt(example, 120)}`,
  skippedCall: (line) => `第 ${line} 行会调用它，但程序没有执行到那里。`,
  skippedByAnswer: (line) =>
    `第 ${line} 行本会调用它，但程序没有执行到那里。如果需要别的输入，请写在“给 input() 的输入”中。`,
  refusesCount: (count) => `它接受其他圆盘数，但似乎不接受 ${count} 个。`,
  noSystem: "这里的程序不能使用你的文件、线程或网络。请用 input() 读取，用 print() 输出。",
  howToAnswer: "请在“给 input() 的输入”中写下它需要的内容，再按“运行”。",
  onlyStandardLibrary: "只能导入 Python 标准库，不能导入第三方包或其他文件。",
  asked: (prompt, answer) =>
    `它询问“${excerpt(prompt)}”，${answer === undefined ? "没有得到回答" : `得到的回答是“${excerpt(answer)}”`}。`,
  wasAskedFor: (puzzle) => `题目是“${puzzle}”。`,
  pegNames: (pairs) => `程序中柱子的名字：${pairs.join("，")}。`,
  inOutput: {
    inCall: (move, { text }, call) =>
      `第 ${moves(move)}“${excerpt(text)}”是在 ${excerpt(call.text)} 中输出的，该调用在第 ${call.line} 行。`,
    likelyCause: (slip) => `可能的原因：${slip}。`,
    source: (move, { line, text }) => `第 ${moves(move)}在输出的第 ${number(line)} 行：“${excerpt(text)}”`,
    wasted: (move, { line, text }) =>
      `第一个多余的步骤是第 ${moves(move)}，在输出的第 ${number(line)} 行：“${excerpt(text)}”`,
  },
  runaway: (depth, call) => `调用深达 ${number(depth)} 层，一直到了 ${call}。递归有能到达的终止条件吗？`,
  wasAt: (line) => `当时正在执行第 ${line} 行。`,
  printedSoFar: (count) => `此前已输出 ${moves(count)}。`,

  marks: {
    title: "批改结果",
    files: (count) => `${number(count)} 个文件`,
    counts: (counts) => `圆盘数：${counts.join("、")}`,
    finding: "结论",
    notRun: "尚未运行",
    progress: (done, count) => `已批改 ${number(done)} 个，共 ${number(count)} 个。`,
    forTask: (puzzle) => `题目：${puzzle}。`,
    forBoard: (puzzle) => `要求：${puzzle}。链接没有指定题目，所以用其他柱子也算通过。`,
    otherPuzzle: "此后题目已有改动。按“运行”可重新批改。",
    otherAnswers: "输入已有改动。按“运行”会用它重新批改没有输出步骤的文件。",
    download: "下载 CSV",
    leave: "返回我的程序",
    enter: "返回批改结果",
    needsLook: (why) => `需人工查看：${why}`,
    withDisks: (count, finding) => `${count} 个圆盘时：${finding}`,
    sentences: (first, second) => `${first}${first.endsWith("。") ? "" : "。"}${second}`,
  },
  briefs: {
    verdicts: {
      optimal: "正确",
      "not-shortest": "步数过多",
      unfinished: "未完成",
      "wrong-goal": "目标错误",
      illegal: "有违规的一步",
    },
    slips: {
      "first-call-arguments": "第一次调用的柱子",
      "second-call-arguments": "第二次调用的柱子",
      "both-calls-arguments": "两次调用的柱子",
      "first-call-missing": "缺少第一次调用",
      "second-call-missing": "缺少第二次调用",
      "both-calls-missing": "没有调用自身",
      "prints-before-calls": "输出太早",
      "prints-after-calls": "输出太晚",
      "prints-twice": "输出了两次",
      "prints-only-base-case": "只有基本情况输出",
      "prints-same-line": "每行都相同",
      "base-case-early": "基本情况太早",
      "base-case-late": "基本情况太晚",
    },
    ignoresCount: "忽略了圆盘数",
    pegsVary: "柱子随圆盘数而变",
    refusesCount: "拒绝某些圆盘数",
    otherCount: "解的是别的圆盘数",
    solves: (puzzle) => `解的是“${puzzle}”`,
    errorAt: (line, error) => `${error}，第 ${line} 行`,
    halts: {
      stopped: "已停止",
      "time-limit": "超时",
      "output-limit": "输出过多",
      lost: "Python 已停止",
      "no-checker": "未能检查",
    },
    noMoves: "没有步骤",
    unreadable: "输出不明确",
    answers: "需要其他输入",
    drawing: "使用了绘图",
    uncalled: (name) => `未调用 ${name}`,
    noModule: (module) => `导入了 ${module}`,
    files: {
      "not-python": "不是 .py 文件",
      "too-large": "文件过大",
      "not-text": "不是文本",
      "cannot-open": "无法打开",
    },
  },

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

import type { Diagnosis, Source } from "../../checker/report";
import { FILE_LIMITS, PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
import { excerpt } from "../format";
import { format, moves } from "./shared";

const { number, plural } = format;
const disks = (count: number): string => plural(count, "disk", "disks");

export const code = {
  skeleton: `def hanoi(n, source, target, spare):
    # Move n disks, source to target.
    # Print each move like this:
    #   print(source, "->", target)
    pass

disks = int(input())
hanoi(disks, "A", "C", "B")
`,
  restoreSkeleton: "Start from the skeleton",
  restoreProgram: "Bring back the earlier program",
  introduction:
    "Write, paste or open a Python program. input() gives the disk count. Open several files to mark a class. Programs stay in this browser.",
  program: "Program",
  keys: "Ctrl+Enter runs. Escape, then Tab, leaves.",
  run: "Run",
  stop: "Stop",
  open: "Open",
  save: "Save",
  done: "Done",
  loading: "Loading Python…",
  running: "Running…",
  showOnBoard: "Show on the board",
  stale: {
    program: "The program has changed since this run.",
    puzzle: "The puzzle has changed since this run.",
    answers: "The answers have changed since this run.",
  },
  answers: {
    title: "Answers to input()",
    help: (sign: string) =>
      `One answer a line, in the order that the program asks. ${sign} stands for the disk count, as in “${sign} 1 3”.`,
  },

  noPython:
    "Python could not be loaded. It needs a recent browser, and a connection the first time. Press Run to try again.",
  notOpened: (name: string, why: string) => `“${excerpt(name)}” was not opened. ${why}`,
  tooManyFiles: (count: number) =>
    `${number(count)} files are over the limit of ${FILE_LIMITS.count} at once, so none was opened.`,
  fileFaults: {
    "not-python": "Its name does not end in .py. Save the program as a Python file.",
    "too-large": `It is over the limit of ${FILE_LIMITS.kilobytes} kB.`,
    "not-text": "It is a binary file, not text. Save the program as plain text.",
    "cannot-open": "It could not be read. If it is a folder, open the files in it.",
  },

  disks: "Disks",
  sizes: "Counts tried",
  size: (count: number, standing: string) => `${disks(count)}: ${standing}`,
  standings: { passed: "passed", failed: "failed", unclear: "could not be judged", untried: "not tried" },

  /** What a shortest solution is right for. */
  right: {
    only: (count: number) => `Right for ${disks(count)} only.`,
    notCount: (count: number, asked: number) => `Right for ${disks(count)}, but not for ${asked}.`,
    notTaskCount: (count: number, task: number) => `Right for ${disks(count)}; the task is ${task}.`,
    notTask: (own: string, task: string) => `Right for ${own}; the task is ${task}.`,
    ownPuzzle: (own: string) => `Right: a shortest solution for ${own}.`,
    all: (counts: number) => `It is right for all ${counts} counts.`,
    notAll: (count: number) => `Right for ${disks(count)}, but not for every count.`,
    othersUnclear: (count: number) => `Right for ${disks(count)}, but not every count could be judged.`,
    pegsVary: (own: string) => `It solves ${own}, but uses other pegs for other counts.`,
    chooseUnclear: "Choose a count with a question mark to see why.",
    sameMoves: (count: number) =>
      `It prints the same ${moves(count)} whatever count it is given. Read the count with int(input()), and use it.`,
    chooseCross: "Choose a count that fails. The smallest is the easiest to follow.",
  },
  outcomes: {
    silent: "The program printed no moves.",
    noMoves: "The program printed text, but no moves.",
    onePosition: "The program printed a position, but no moves.",
    unclearLine: ({ line, text }: Source) =>
      `Line ${number(line)} of the output can't be read as one move: “${excerpt(text)}”`,
    unclearPegs: "The output does not tell which peg is which.",
    unreadable: "The output can't be read as a list of moves.",
    uncalled: (name: string) => `The function ${excerpt(name)} is never called.`,
    drawing: (module: string) => `Drawing with ${excerpt(module)} does not run here.`,
    noModule: (module: string) => `There is no module “${excerpt(module)}” here.`,
    unanswered: "The program asked more than it was told.",
    errorAt: (line: number, message: string) => `Line ${line}: ${message}`,
  },
  halts: {
    stopped: "You stopped the program.",
    "time-limit": `Stopped at the limit of ${LIMITS.seconds} seconds.`,
    "output-limit": `Stopped at the limit of ${number(LIMITS.lines)} lines, or ${number(LIMITS.characters)} characters, of output.`,
    lost: "Python stopped answering. The program may have run out of memory.",
    "no-checker": "The output could not be checked. Reload the page, and press Run again.",
  },
  howToPrint: "Print the moves, one a line, such as “A -> C”.",
  howToCall: (example: string) => `Add a line at the end, not indented, such as: ${excerpt(example, 120)}`,
  skippedCall: (line: number) => `Line ${line} would call it, but the program never gets there.`,
  skippedByAnswer: (line: number) =>
    `Line ${line} would call it, but the program never gets there. If it needs other input, type that under “Answers to input()”.`,
  refusesCount: (count: number) => `It seems to refuse ${disks(count)}, though it takes other counts.`,
  noSystem: "A program here has no files of yours, no threads and no network. It reads input(), and prints.",
  howToAnswer: "Type what it needs under “Answers to input()”, and press Run again.",
  onlyStandardLibrary: "Only Python's standard library can be imported, with no packages or other files.",
  asked: (prompt: string, answer?: string) =>
    `It asked “${excerpt(prompt)}” and ${answer === undefined ? "got no answer" : `was told “${excerpt(answer)}”`}.`,
  wasAskedFor: (puzzle: string) => `The task is ${puzzle}.`,
  pegNames: (pairs: readonly string[]) => `Its names for the pegs: ${pairs.join(", ")}.`,
  /** In place of the checker's own sentences, whose "line" would be taken for the program's. */
  inOutput: {
    inCall: (move: number, { text }: Source, call: { text: string; line: number }) =>
      `Move ${number(move)}, “${excerpt(text)}”, was printed in ${excerpt(call.text)}, called at line ${call.line}.`,
    likelyCause: (slip: string) => `Likely cause: ${slip}.`,
    source: (move: number, { line, text }: Source) =>
      `Move ${number(move)} is line ${number(line)} of the output: “${excerpt(text)}”`,
    wasted: (move: number, { line, text }: Source) =>
      `The first wasted move is move ${number(move)}, line ${number(line)} of the output: “${excerpt(text)}”`,
  },
  runaway: (depth: number, call: string) =>
    `The calls went ${number(depth)} deep, as far as ${call}. Is there a base case that they reach?`,
  wasAt: (line: number) => `It was at line ${line}.`,
  printedSoFar: (count: number) => `It had printed ${moves(count)}.`,

  marks: {
    title: "Marks",
    files: (count: number) => `${number(count)} files`,
    counts: (counts: readonly number[]) => `Disks: ${counts.join(", ")}`,
    finding: "Finding",
    notRun: "Not run yet",
    progress: (done: number, count: number) => `${number(done)} of ${number(count)} marked.`,
    forTask: (puzzle: string) => `The task: ${puzzle}.`,
    forBoard: (puzzle: string) => `Asked for ${puzzle}. With no task in the link, other pegs pass too.`,
    otherPuzzle: "The puzzle has changed since. Press Run to mark again.",
    otherAnswers: "The answers have changed. Run gives them to the files that printed no moves.",
    download: "Download CSV",
    leave: "Back to my program",
    enter: "Back to the marks",
    needsLook: (why: string) => `Needs a look: ${why}`,
    withDisks: (count: number, finding: string) => `With ${disks(count)}: ${finding}`,
    /** Python's own messages have no full stop. */
    sentences: (first: string, second: string) => `${first}${/[.?”]$/.test(first) ? "" : "."} ${second}`,
  },
  /** A finding in a few words. */
  briefs: {
    verdicts: {
      optimal: "Right",
      "not-shortest": "Too many moves",
      unfinished: "Unfinished",
      "wrong-goal": "Wrong goal",
      illegal: "Illegal move",
    },
    slips: {
      "first-call-arguments": "First call's pegs",
      "second-call-arguments": "Second call's pegs",
      "both-calls-arguments": "Both calls' pegs",
      "first-call-missing": "First call missing",
      "second-call-missing": "Second call missing",
      "both-calls-missing": "Never calls itself",
      "prints-before-calls": "Prints too early",
      "prints-after-calls": "Prints too late",
      "prints-twice": "Prints twice",
      "prints-only-base-case": "Only the base case prints",
      "prints-same-line": "Every line the same",
      "base-case-early": "Base case too early",
      "base-case-late": "Base case too late",
    } satisfies Record<Diagnosis, string>,
    ignoresCount: "Ignores the count",
    pegsVary: "Pegs vary with the count",
    refusesCount: "refuses a count",
    otherCount: "Solves another count",
    solves: (puzzle: string) => `Solves ${puzzle}`,
    errorAt: (line: number, error: string) => `${error}, line ${line}`,
    halts: {
      stopped: "Stopped",
      "time-limit": "Out of time",
      "output-limit": "Too much output",
      lost: "Python stopped",
      "no-checker": "not checked",
    },
    noMoves: "no moves",
    unreadable: "unclear output",
    answers: "wants other input",
    drawing: "it draws",
    uncalled: (name: string) => `${name} is never called`,
    noModule: (module: string) => `imports ${module}`,
    files: {
      "not-python": "not a .py file",
      "too-large": "too large",
      "not-text": "not text",
      "cannot-open": "not opened",
    },
  },

  calls: {
    move: (move: number) => `Calls under way at move ${number(move)}`,
    end: "Calls under way",
    halt: "Calls under way when it stopped",
  },
  noCalls: {
    move: "None: this move is printed outside any function.",
    end: "None: the program has ended. Step back to see each move's calls.",
    halt: "None: it was outside any function.",
  },
  line: (line: number) => `line ${line}`,
  moreCalls: (count: number) => `… ${number(count)} more calls`,
  output: "Output",
  saveOutput: (lines: number) => `Save all ${number(lines)} lines`,
};

export type CodeText = typeof code;

import type { Diagnosis, Source } from "../../checker/report";
import type { Doubt } from "../../marking/doubt";
import type { FileFault } from "../../marking/files/handedIn";
import { FILE_LIMITS, PROGRAM_LIMITS as LIMITS } from "../../marking/limits";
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
    "Write, paste or open a Python program: a function that takes a disk count, or a script that reads one with input(). Programs stay in this browser.",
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
  opening: "Opening…",
  unsaved: "Not saved: this browser's storage is full or turned off.",
  teaching: {
    title: "For teachers",
    steps:
      "Send the link to your class. Then open or drop the zip that your course site gives, a folder, or several files, and get a table of marks.",
    copyLink: "Copy homework link",
    folder: "Mark a folder",
  },

  notOpened: (name: string, why: string) => `“${excerpt(name)}” was not opened. ${why}`,
  refusals: {
    "too-many": `A class is limited to ${number(FILE_LIMITS.count)} files, so nothing was opened.`,
    "too-much": `That is over the limit of ${FILE_LIMITS.totalMegabytes} MB of zips and programs, so nothing was opened.`,
    empty: "There were no files to open, but for hidden ones.",
  },
  fileFaults: {
    "not-python": "It is not Python, so it was not marked. A program goes in a .py file or a notebook.",
    "too-large": `It is over the limit of ${FILE_LIMITS.kilobytes} kB for a program, or ${FILE_LIMITS.notebookMegabytes} MB for a notebook.`,
    "not-text": "It is a binary file, not text. Save the program as plain text.",
    "bad-notebook": "The notebook is damaged or cut short. Save it again.",
    "bad-zip": "The zip is damaged or cut short, or is no zip. Download it again.",
    "too-deep": `Zips are opened only ${FILE_LIMITS.nesting} deep. Unpack it first.`,
    "cannot-open": "It could not be read. If its zip has a password, unpack that first.",
  } satisfies Record<FileFault, string>,

  disks: "Disks",
  sizes: "Counts tried",
  size: (count: number, standing: string) => `${disks(count)}: ${standing}`,
  standings: { passed: "passed", failed: "failed", unclear: "could not be judged", untried: "not tried" },

  /** What a shortest solution is right for. */
  right: {
    notCount: (count: number, asked: number) => `It solves ${disks(count)} when it is given ${asked}.`,
    notTask: (own: string, task: string) => `Right for ${own}; the task is ${task}.`,
    ownPuzzle: (own: string) => `Right: a shortest solution for ${own}.`,
    all: (counts: number) => `It is right for all ${counts} counts.`,
    notAll: (count: number) => `Right for ${disks(count)}, but not for every count.`,
    othersUnclear: (count: number) => `Right for ${disks(count)}, but not every count could be judged.`,
    pegsVary: (own: string) => `It solves ${own}, but uses other pegs for other counts.`,
    chooseUnclear: "Choose a count with a question mark to see why.",
    chooseCross: "Choose a count that fails. The smallest is the easiest to follow.",
  },
  doubts: {
    fixedSolution: (count: number) => `It prints a solution for ${disks(count)}, whatever the count.`,
    fixedMoves: (count: number) => `It prints the same ${moves(count)}, whatever the count.`,
    takeCount: "Write a function that takes the count, or read it with int(input()), and use it.",
    tied: "It uses pegs or a count that were set up outside the call, so it cannot be given another count.",
    untie: "Build the pegs from the count that the function is given, or read the count with int(input()).",
    sharedList: "It keeps its moves in a default list, so a second call would return the first call's too.",
    newList: "Make the default None, and start a new list inside the function.",
    noCount: "The answers do not pass this count on.",
    addCount: (sign: string) => `Under “Answers to input()”, put ${sign} where the count goes.`,
    pegNames: (source: string, target: string) =>
      `The moves are right, but they take the tower from “${excerpt(source)}” to “${excerpt(target)}”.`,
    checkNames: "Check that each parameter does what its name says.",
    otherPegs: (call: string) => `Right for this call, but not for ${excerpt(call)}.`,
    useParameters: "Use the pegs that the function is given, and no fixed names.",
  },
  calledAs: (call: string) => `Called as ${excerpt(call, 120)}.`,
  ownError: (error: string) => `Apart from this call, the program has an error. ${error}`,
  outcomes: {
    silent: "The program printed no moves.",
    noMoves: "The program printed text, but no moves.",
    onePosition: "The program printed a position, but no moves.",
    unclearLine: ({ line, text }: Source) =>
      `Line ${number(line)} of the output can't be read as one move: “${excerpt(text)}”`,
    unclearPegs: "The output does not tell which peg is which.",
    unreadable: "The output can't be read as a list of moves.",
    python2: "This is Python 2, and only Python 3 runs here.",
    drawing: (module: string) => `Drawing with ${excerpt(module)} does not run here.`,
    noModule: (module: string) => `There is no module “${excerpt(module)}” here.`,
    unanswered: "The program asked more than it was told.",
    errorAt: (line: number, message: string) => `Line ${line}: ${message}`,
  },
  halts: {
    stopped: "You stopped the program.",
    "time-limit": "Stopped: it did not end in time.",
    "output-limit": `Stopped at the limit of ${number(LIMITS.lines)} lines, or ${number(LIMITS.characters)} characters, of output.`,
    lost: "Python stopped answering. The program may have run out of memory.",
    "no-checker": "The output could not be checked. Reload the page, and press Run again.",
  },
  howToPrint: "Print the moves, one a line, such as “A -> C”.",
  howToGive:
    "Print or return the moves, such as “A -> C”. If a function needs more than a count and the pegs, add a call of it.",
  howToUpdate: "Write print(…) with brackets, input for raw_input, and range for xrange.",
  badPegs:
    "It was given names for its pegs, but needs stacks. Read the count with int(input()), build them, and call it.",
  tooTall: "So tall a tower may reach the limit with no fault. Try fewer disks.",
  refusesCount: (count: number) => `It seems to refuse ${disks(count)}, though it takes other counts.`,
  noSystem: "A program here has no files of yours, no threads and no network. It reads input(), and prints.",
  howToAnswer: "Type what it needs under “Answers to input()”, and press Run again.",
  onlyStandardLibrary: "Only Python's standard library can be imported, with no packages or other files.",
  asked: (prompt: string, answer?: string) =>
    `It asked “${excerpt(prompt)}” and ${answer === undefined ? "got no answer" : `was told “${excerpt(answer)}”`}.`,
  pegNames: (pairs: readonly string[]) => `Its names for the pegs: ${pairs.join(", ")}.`,
  /** In place of the checker's own sentences, whose "line" would be taken for the program's. */
  inOutput: {
    inCall: (move: number, { text }: Source, call: { text: string; line: number }) =>
      `Move ${number(move)}, “${excerpt(text)}”, was printed in ${excerpt(call.text)}${call.line ? `, called at line ${call.line}` : ""}.`,
    inResult: (move: number, { text }: Source) =>
      `Move ${number(move)} that it gave back is “${excerpt(text)}”.`,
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
    files: (count: number) => plural(count, "file", "files"),
    counts: (counts: readonly number[]) => `Disks: ${counts.join(", ")}`,
    mark: "Mark",
    finding: "Finding",
    message: "To hand back",
    notRun: "Not run yet",
    progress: (done: number, count: number) => `${number(done)} of ${number(count)} marked.`,
    totals: {
      passed: (count: number) => `${number(count)} right`,
      failed: (count: number) => `${number(count)} with a fault`,
      unclear: (count: number) => `${number(count)} to look at`,
    },
    forTask: (puzzle: string) => `The task: ${puzzle}.`,
    forBoard: (puzzle: string) => `Asked for ${puzzle}. With no task in the link, other pegs pass too.`,
    markFor: (puzzle: string) => `Mark again for ${puzzle}`,
    otherAnswers: "This file's answers have changed. Press Run to mark it again.",
    shareAnswers: (count: number) =>
      `Give these answers to ${plural(count, "more file that wants", "more files that want")} other input`,
    crashedTab: "The tab closed or crashed while this program ran. Choose it and press Run to try again.",
    download: "Download CSV",
    all: "All marks",
    addFolder: "Add a folder",
    discard: "Discard marks",
    undoDiscard: "Bring back the marks",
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
    doubts: {
      fixed: "ignores the count",
      tied: "built for one count",
      "shared-list": "right only once",
      "no-count": "not given the count",
      "peg-names": "pegs unlike their names",
      "other-pegs": "ignores its pegs",
    } satisfies Record<Doubt["kind"], string>,
    python2: "Python 2",
    badPegs: "needs stacks for pegs",
    crashedTab: "the tab crashed",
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
    noModule: (module: string) => `imports ${module}`,
    files: {
      "not-python": "not Python",
      "bad-notebook": "damaged notebook",
      "bad-zip": "damaged zip",
      "too-deep": "zip nested too deep",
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
    returned: "None: this move is in what the call returned.",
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

import type { Source } from "../../checker/report";
import { PROGRAM_LIMITS as LIMITS } from "../../game/programLimits";
import { excerpt } from "../format";
import { format, moves } from "./shared";

const { number, plural } = format;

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
  introduction:
    "Complete the function, or paste your own program. input() gives the board's disk count. Your program stays in this browser.",
  program: "Program",
  keys: "Ctrl+Enter runs. Escape, then Tab, leaves.",
  language: "Python",
  run: "Run",
  stop: "Stop",
  loading: "Loading Python…",
  running: "Running…",
  edited: "The program has changed since this run.",
  showOnBoard: "Show on the board",

  noPython:
    "Python could not be loaded. It needs a recent browser, and a connection the first time. Press Run to try again.",
  noChecker: "The output could not be checked. Reload the page, and press Run again.",
  printedNothing: "The program printed no moves.",
  howToPrint: "Print one move a line, such as “A -> C”, and make sure that the function is called.",
  /** In place of the checker's own sentences, whose "line" would be taken for the program's. */
  inOutput: {
    source: (move: number, { line, text }: Source) =>
      `Move ${number(move)} is line ${number(line)} of the output: “${excerpt(text)}”`,
    wasted: (move: number, { line, text }: Source) =>
      `The first wasted move is move ${number(move)}, line ${number(line)} of the output: “${excerpt(text)}”`,
  },
  unclearLine: ({ line, text }: Source) =>
    `Line ${number(line)} of the output can't be read as one move: “${excerpt(text)}”`,
  unclearPegs: "The output does not tell which peg is which.",
  otherDisks: (disks: number) =>
    `These moves are a shortest solution for ${plural(disks, "disk", "disks")}. If the program means that, set Disks to ${disks}, or read the count with int(input()).`,
  errorAt: (line: number, message: string) => `Line ${line}: ${message}`,
  runaway: (depth: number, call: string) =>
    `The calls went ${number(depth)} deep, as far as ${call}. Is there a base case that they reach?`,
  stopped: {
    stopped: "You stopped the program.",
    "time-limit": `Stopped at the limit of ${LIMITS.seconds} seconds.`,
    "output-limit": `Stopped at the limit of ${number(LIMITS.lines)} lines, or ${number(LIMITS.characters)} characters, of output.`,
  },
  wasAt: (line: number) => `It was at line ${line}.`,
  printedSoFar: (count: number) => `It had printed ${moves(count)}.`,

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

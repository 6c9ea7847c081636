import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Task } from "../../game/split";
import { format, moves } from "./shared";

const { number } = format;

const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest
    ? `disk ${largest}`
    : `disks ${smallest} ${largest - smallest === 1 ? "and" : "to"} ${largest}`;

export const recursion = {
  moves,
  spoilers: {
    program: "See the recursive program that solves the tower, running on this board.",
    plan: "See the plan from here: which disk waits on which.",
    split: "See the three steps that move a tower with more pegs.",
  },
  secret: "The recursion is hidden in this mode. Can you find the pattern yourself?",
  homework: "This link sets the program as a task, so the answer is hidden here.",
  noSplit: "With more than three pegs, the recursion is for a classic tower of two disks or more.",
  offPath: "This position is off the program's path, but the same idea gives the plan from here.",
  otherPuzzle: "The recursive program moves a classic tower; here the same idea gives this plan.",
  fromStart: "Show the program from its start",
  program: "Program",
  baseCase: "The base case: with no disk to move, T(0) = 0.",
  cost: (disks: number, smaller: bigint, total: bigint) =>
    `This call costs T(${disks}) = 2·T(${disks - 1}) + 1 = 2·${number(smaller)} + 1 = ${moves(total)}.`,
  stepOver: "Step over",
  stepInto: "Step into",
  plays: (count: bigint) => `plays ${moves(count)}`,
  finished: "The program has ended.",
  stack: "Call stack",
  line: (line: number) => `line ${line}`,
  wholeStack: (depth: number) => `All ${depth} calls`,
  tree: "Call tree",
  inside: (call: string) => `Calls inside ${call}`,
  disk: (disk: Disk) => `disk ${disk}`,
  binary: "The moves in binary",
  inBinary: (index: bigint, next: boolean): string =>
    `The ${next ? "next" : "last"} move is number ${number(index)}:`,
  lowestBit: (disk: Disk) => `The lowest 1 is bit ${disk} from the right, so disk ${disk} moves.`,
  plan: "The plan from here",
  atGoal: "Every disk is at its goal.",
  split: {
    label: "The three steps",
    park: (task: Task) => `Park ${disksOf(task)} on ${pegLetter(task.to)}, with every peg to use.`,
    rest: (task: Task) => `Move ${disksOf(task)} to ${pegLetter(task.to)}, with one peg fewer.`,
    back: (task: Task) => `Bring ${disksOf(task)} back on top, with every peg again.`,
    total: (park: number, rest: number) => `2·${number(park)} + ${number(rest)} = ${moves(2 * park + rest)}.`,
    proved: "It can't be done in fewer.",
    unproved: "No shorter way is known, but that is not proved.",
    idea: "Each step is a smaller tower, moved by the same idea. Try every number of disks to park, and keep the best: this is the Frame–Stewart method.",
    otherWays: "Hint and Solve may take another way that is just as short.",
  },
};

export type RecursionText = typeof recursion;

import { type Disk, type DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Mistake, Reason } from "../../game/mistakes";
import type { Task } from "../../game/split";
import type { Sentences } from "../describe";
import { excerpt } from "../format";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `Disk ${disk}: ${pegLetter(from)} → ${pegLetter(to)}`;
const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}`;
const extra = (count: bigint): string => format.plural(count, "extra move", "extra moves");
const disksOf = ({ smallest, largest }: Task): string =>
  smallest === largest
    ? `disk ${largest}`
    : `disks ${smallest} ${largest - smallest === 1 ? "and" : "to"} ${largest}`;
const reasons: Sentences<Reason> = {
  "against-plan"({ step: { disk, to, via, gatherOn } }) {
    const way = via === undefined ? pegLetter(to) : `${pegLetter(via)} on its way to ${pegLetter(to)}`;
    if (gatherOn === undefined) return `Disk ${disk} was free to go to ${way}.`;
    return `Disk ${disk} needed to go to ${way}, so ${disk === 2 ? "disk 1" : "the smaller disks"} belonged on ${pegLetter(gatherOn)}.`;
  },
  "left-its-place": ({ disk }) => `Disk ${disk} was already where it was needed.`,
  "better-move": ({ move }) => `It was better to move ${spokenMove(move)}.`,
};

export const panels = {
  show: "Show (counts as help)",
  table: { building: "Waiting for the distance table…", failed: "The distance table could not be built." },
  moves: {
    instruction,
    none: "Your moves will be listed here.",
    spoiler: "The review marks each move that did not bring the goal nearer.",
    list: "Moves of this game",
    start: "Start",
    row: shortMove,
    rowLabel: (index: bigint, move: DiskMove, cost?: bigint) =>
      `Move ${number(index)}: ${spokenMove(move)}${cost ? `, cost ${extra(cost)}` : ""}`,
    flawless: "No move is wasted: each one brings the goal nearer.",
    total: (count: bigint, optimum: bigint) => `${moves(count)}. It can be done in ${number(optimum)}.`,
    soFar: (wasted: bigint) => `${extra(wasted)} so far.`,
    mistake: ({ first, last, cost }: Mistake, move: DiskMove) =>
      `${first === last ? `Move ${number(first)}, ${spokenMove(move)},` : `Moves ${number(first)} to ${number(last)}`} cost ${extra(cost)}.`,
    reasons,
    unknown: "This game leaves the known shortest ways. Moves off them are not judged.",
    unproved: "The review measures against the best known way, which is not proved shortest.",
    retry: "Try that move again",
    nextMistake: "Next mistake",
    lookForBetter: (index: bigint) => `This is the position before move ${number(index)}. Make a better one.`,
    found: "Yes, that move is as good as any. Play on, or go back.",
    missed: (cost: bigint) => `Not that one: it costs ${extra(cost)}.`,
    notJudged: "That move leaves the known shortest ways, so it can't be judged.",
    reveal: "Reveal it",
    chart: "Distance to the goal",
    chartSummary: (first: bigint, peak: bigint, last: bigint) =>
      `The distance starts at ${number(first)}, peaks near ${number(peak)} and ends at ${number(last)}.`,
    copy: "Copy",
    download: "Download",
    copied: "Copied.",
    notCopied: "The browser would not copy them. Download them instead.",
    tooLong: (max: bigint) =>
      `Copy and download stop at ${moves(max)}. The command “hanoi solve” prints any number.`,
  },
  recursion: {
    moves,
    spoilers: {
      program: "See the recursive program that solves the tower, running on this board.",
      plan: "See the plan from here: which disk waits on which.",
      split: "See the three steps that move a tower with more pegs.",
    },
    secret: "The recursion is hidden in this mode. Can you find the pattern yourself?",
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
      total: (park: number, rest: number) =>
        `2·${number(park)} + ${number(rest)} = ${moves(2 * park + rest)}.`,
      proved: "It can't be done in fewer.",
      unproved: "No shorter way is known, but that is not proved.",
      idea: "Each step is a smaller tower, moved by the same idea. Try every number of disks to park, and keep the best: this is the Frame–Stewart method.",
      otherWays: "Hint and Solve may take another way that is just as short.",
    },
  },
  map: {
    about: {
      classic: "Each corner is a position, each line a move.",
      adjacent: "Each corner is a position, each line a move. The adjacent rule leaves one long road.",
      cyclic: "Each corner is a position, each line a move that goes one way.",
    },
    morePegs: "The map is for three pegs; with more, the positions do not fit on a flat triangle.",
    spoiler: "The map can also draw a shortest way on.",
    whole: "Map of every position",
    overview: (disks: number) => `Overview: the ${disks} largest disks`,
    neighbourhood: (disks: number) => `Around you: the ${disks} smallest disks`,
    start: "Start",
    goal: "Goal",
    played: (count: bigint) => `Your ${moves(count)}`,
    wayOn: (count: bigint) => `Shortest way on: ${number(count)}`,
    wholeWay: (count: bigint) => `Shortest way: ${number(count)}`,
    leftPath: (index: bigint) => `You left the shortest path at move ${number(index)}.`,
    where: (start: string, here: string, goal: string) =>
      `From ${start} to ${goal}, you are at ${here}: each disk's peg, smallest first. These lines lead on:`,
    neighbours: "Neighbouring positions",
    move: shortMove,
  },
  check: {
    list: "Move list",
    placeholder: "Paste what a program or a model printed, or drop a file here.",
    pasted: "Pasted text",
    file: (name: string, bytes: number) => `${excerpt(name)} (${number(Math.ceil(bytes / 1024))} kB)`,
    onlyFirst: (count: number) =>
      `Only the first of the ${number(count)} files is checked. The command “hanoi check” takes many at once.`,
    removeFile: "Remove the file",
    run: "Check",
    chooseFile: "Choose a file",
    tryExample: "Try an example",
    examples: { correct: "Correct", illegal: "With a bug", wasteful: "Too long" },
    privacy: "The list never leaves this browser.",
    checking: "Checking",
    cancel: "Cancel",
    cancelled: "The check was cancelled.",
    failed: "The checker could not run. Check the connection, and press Check to try again.",
    task: (puzzle: string) => `The task: ${puzzle}.`,
    otherPuzzle: (puzzle: string) => `The board was set to ${puzzle}.`,
    judgeAgainst: "Judge against the board's puzzle",
    showOnBoard: "Show it on the board",
    howRead: "How it was read",
    firstMoves: "First moves",
    line: (index: number) => `line ${number(index)}`,
    ignored: (count: number, shown: number) =>
      `${format.plural(count, "line", "lines")} ignored${shown < count ? `, the first ${shown} here` : ""}`,
    correct: (set: number) => `Correct the reading${set > 0 ? ` (${set} set)` : ""}`,
    automatic: "Automatic",
    settings: {
      disks: "Disk count",
      pegs: "Pegs",
      from: "Start",
      to: "Goal",
      labels: "Labels",
      fields: "Fields",
      lines: "Lines",
      rules: "Rules",
      order: "Disk 1 is",
      swap: "Swap source and target",
    },
    orders: { smallest: "the smallest", largest: "the largest" },
    settingsHelp:
      "Labels name the pegs from the left (L,M,R). Fields name the values in a move (disk,from,to). Lines choose a part of the text (12-40).",
  },
};

export type PanelText = typeof panels;

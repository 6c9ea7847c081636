import { type Disk, type DiskMove } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Mistake, Reason } from "../../game/mistakes";
import type { Call } from "../../game/recursion";
import type { Sentences } from "../describe";
import { excerpt } from "../format";
import { format, instruction, moves } from "./shared";

const { number } = format;

const shortMove = ({ disk, from, to }: DiskMove): string =>
  `Disk ${disk}: ${pegLetter(from)} → ${pegLetter(to)}`;
const spokenMove = ({ disk, from, to }: DiskMove): string =>
  `disk ${disk} from ${pegLetter(from)} to ${pegLetter(to)}`;
const extra = (count: bigint): string => format.plural(count, "extra move", "extra moves");
const call = ({ disks, from, to, via }: Call): string =>
  `move(${disks}, from ${pegLetter(from)}, to ${pegLetter(to)}, via ${pegLetter(via)})`;
const reasons: Sentences<Reason> = {
  "against-plan": ({ step: { disk, to, via, gatherOn } }) =>
    gatherOn === undefined
      ? `Disk ${disk} was free to go to ${pegLetter(via ?? to)}.`
      : `Disk ${disk} had to get to ${pegLetter(via ?? to)}, so ${disk === 2 ? "disk 1" : "the smaller disks"} belonged on ${pegLetter(gatherOn)}.`,
  "left-its-place": ({ disk }) => `Disk ${disk} was already where it was needed.`,
  "better-move": ({ move }) => `Better: ${spokenMove(move)}.`,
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
    unknown: "From here the best moves are not known, so there is no review.",
    retry: "Try that move again",
    nextMistake: "Next mistake",
    lookForBetter: (index: bigint) => `This is the position before move ${number(index)}. Make a better one.`,
    found: "Yes, that move is as good as any. Play on, or go back.",
    missed: (cost: bigint) => `Not that one: it costs ${extra(cost)}.`,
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
    call,
    moves,
    spoiler: "See the three-step program that solves the tower, running on this board.",
    secret: "The recursion is hidden in this mode. Can you find the pattern yourself?",
    morePegs: "The recursion is for three pegs; with more, a search finds the shortest way.",
    offPath: "This position is off the program's path, but the same idea gives the plan from here.",
    otherPuzzle: "The three-step program moves a classic tower; here the same idea gives this plan.",
    signature: "move(n, from, to, via)",
    steps: ["move(n − 1, from, via, to)", "move disk n", "move(n − 1, via, to, from)"],
    moveDisk: spokenMove,
    baseCase: "With n = 0 it does nothing.",
    cost: (disks: number, smaller: bigint, total: bigint) =>
      `This call costs T(${disks}) = 2·T(${disks - 1}) + 1 = 2·${number(smaller)} + 1 = ${moves(total)}.`,
    stepOver: "Step over",
    plays: (count: bigint) => `plays ${moves(count)}`,
    finished: "The program has finished.",
    stack: "Call stack",
    atStep: (step: number) => `step ${step}`,
    wholeStack: (depth: number) => `All ${depth} calls`,
    tree: "Call tree",
    inside: (parent: Call) => `Calls inside ${call(parent)}`,
    binary: (index: bigint, next: boolean): string =>
      `The ${next ? "next" : "last"} move, ${number(index)}, in binary`,
    lowestBit: (disk: Disk) => `The lowest 1 is bit ${disk} from the right, so disk ${disk} moves.`,
    plan: "The plan from here",
    atGoal: "Every disk is at its goal.",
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
    neighbourhood: "Around you: the 3 smallest disks",
    start: "Start",
    goal: "Goal",
    played: (count: bigint) => `Your ${moves(count)}`,
    wayOn: (count: bigint) => `Shortest way on: ${number(count)}`,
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
    showOnBoard: "Show it on the board",
    howRead: "How it was read",
    firstMoves: "First moves",
    line: (index: number) => `line ${number(index)}`,
    ignored: (count: number, shown: number) =>
      `${format.plural(count, "line", "lines")} ignored${shown < count ? `, the first ${shown} here` : ""}`,
    correct: "Correct the reading",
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

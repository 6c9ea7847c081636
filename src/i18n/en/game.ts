import type { Disk, DiskMove, Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import type { Narration, Slip } from "../../state/message";
import { describe, type Sentences } from "../describe";
import { stopwatch } from "../format";
import { format, instruction, moves, refusals } from "./shared";

const narrations: Sentences<Narration> = {
  opened: () => "",
  hinted: () => "",
  playing: () => "Playing the moves.",
  lifted: ({ disk, peg }) => `Disk ${disk} lifted from ${pegLetter(peg)}.`,
  "put-back": ({ disk, peg }) => `Disk ${disk} put back on ${pegLetter(peg)}.`,
  moved: ({ move }) => `Disk ${move.disk} moved from ${pegLetter(move.from)} to ${pegLetter(move.to)}.`,
  undone: ({ move }) => `Undone: disk ${move.disk} is back on ${pegLetter(move.from)}.`,
  jumped: ({ cursor }) => (cursor === 0n ? "At the start." : `After move ${format.number(cursor)}.`),
  paused: ({ cursor }) => `Paused after ${moves(cursor)}.`,
  resumed: ({ cursor }) => `Your game is as you left it, after ${moves(cursor)}.`,
};

const slips: Sentences<Slip> = {
  refused: ({ refusal }) => describe(refusals, refusal),
  buried: ({ disk, top }) => `Disk ${disk} is under disk ${top}. Only a top disk can move.`,
};

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0
    ? "empty"
    : disks.length === 1
      ? `disk ${disks.join()}`
      : `disks ${disks.join(", ")} from the bottom`;

const aim = ({ disk, to, via }: PlanStep): string =>
  `${disk} must reach ${pegLetter(to)}${via === undefined ? "" : ` by way of ${pegLetter(via)}`}`;

/** In three parts, of which the middle one is stressed. */
function step(step: PlanStep): [string, string, string] {
  const { disk, to, via, gatherOn } = step;
  if (gatherOn === undefined)
    return [`Disk ${aim(step)}. The way is clear: `, `move it to ${pegLetter(via ?? to)}`, "."];
  const task = disk === 2 ? "get disk 1 to" : `gather disks 1 ${disk === 3 ? "and" : "to"} ${disk - 1} on`;
  return [`Disk ${aim(step)}. So first `, `${task} ${pegLetter(gatherOn)}`, "."];
}

/** All that the board says before the controls have loaded. */
export const game = {
  format,
  narrations,
  slips,
  title: "Tower of Hanoi",
  goal: (peg: Peg | undefined) =>
    peg === undefined ? "Build the goal in the picture." : `Move the tower to ${pegLetter(peg)}.`,
  begin: { tap: "Drag a disk, or tap two pegs.", click: "Drag a disk, or click two pegs." },
  ruleInWords: {
    classic: "One disk at a time, never onto a smaller one.",
    adjacent: "One disk at a time, to a neighbouring peg, never onto a smaller disk.",
    cyclic: "One disk at a time, one peg to the right or from the last to A, never onto a smaller disk.",
  },
  plan: { step, inner: (inner: PlanStep) => `For that, disk ${aim(inner)}.` },
  hint: (move: DiskMove) => `${instruction(move)}.`,
  wrongPeg: (peg: Peg, goal: Peg) =>
    `A whole tower, but on ${pegLetter(peg)}. It belongs on ${pegLetter(goal)}.`,
  coachCounts: "Your next move with the coach counts as help.",
  secondTry: "A second try: it sets no record, and the first game stays as it was.",
  nothingToSolve: "The start is already the goal, so there is nothing to solve.",
  wasted: "The next move is legal, but brings the goal no nearer.",
  watching: {
    list: "You are watching a checked list.",
    program: "You are watching your program.",
    run: "You are watching someone's run.",
  },
  cleared: "Cleared!",
  score(count: bigint, time: number, optimum: bigint | undefined, proved: boolean): string {
    const done = `${moves(count)}${time ? ` in ${stopwatch(time, true)}` : ""}.`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}\nIt can be done in ${format.number(optimum)}.`;
    return `${done}\n${proved ? "It can't be done in fewer." : "No shorter way is known."}`;
  },
  counters: {
    moves: "Moves",
    optimum: "Optimum",
    bestKnown: "Best known",
    remaining: "Remaining",
    time: "Time",
    unknown: "Not known",
  },
  board: {
    label: "Board",
    goal: "Goal",
    peg: (peg: Peg, disks: readonly Disk[]) => `Peg ${pegLetter(peg)}: ${stack(disks)}.`,
    goalPeg: "This is the goal.",
    goalStack: (disks: readonly Disk[]) => `In the goal: ${stack(disks)}.`,
    holding: (disk: Disk) => `Disk ${disk} is held.`,
    role: (name: string) => `It is the call's ${name}.`,
    roles: { from: "source", to: "target", via: "spare" },
  },
  failure: {
    loading: "This part could not be loaded. The game may have been updated.",
    offline: "This part could not be loaded, as you are offline.",
    drawing: "Something went wrong while drawing the page. Your game is saved.",
    reload: "Reload",
  },
};

export type GameText = typeof game;

import type { Disk, DiskMove, Peg } from "../../engine/position";
import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import type { PlanStep } from "../../game/plan";
import type { Complaint, Narration, Remark } from "../../state/message";
import { describe, type Sentences } from "../describe";
import { excerpt, stopwatch } from "../format";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `There is no level “${excerpt(value)}”. Use 1 to ${max}.`,
  "bad-day": ({ value }) => `“${excerpt(value)}” is not a date for daily. Write it as 2026-12-25.`,
  "bad-time": ({ value }) => `“${excerpt(value)}” is not a time. Use whole milliseconds.`,
  "bad-run": ({ value, move }) =>
    `This run can't be shown: move ${move} of its moves, “${excerpt(value)}”, is not a legal one.`,
};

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

const complaints: Sentences<Complaint> = {
  refused: ({ refusal }) => describe(refusals, refusal),
  buried: ({ disk, top }) => `Disk ${disk} is under disk ${top}. Only a top disk can move.`,
  "bad-setting": ({ fault }) => describe(linkFaults, fault),
  "bad-move-number": ({ value, max }) =>
    `There is no move “${excerpt(value)}”. Use 0 to ${format.number(max)}.`,
  corrupt: () => "A save could not be read. It has been set aside, untouched.",
  newer: () => "A save comes from a newer version of the game. It has been set aside, untouched.",
  "cannot-save": () =>
    "The browser's storage is full or blocked, so the game can't be saved. You can still play.",
  "no-table": () =>
    "The distance table could not be built, so hints and the solver are missing. Restart tries again.",
  "no-language": () => "That language could not be loaded. Reload the page once you are online.",
};

const remarks: Sentences<Remark> = {
  link: ({ link }) => `The browser would not copy the link. Here it is: ${link}`,
  "link-copied": () => "Link copied.",
  "best-unknown": () => "With this many disks and pegs, the best move from here is not known.",
  "read-only": () => "These moves are only watched, so the disks follow the timeline.",
  waiting: () => "Waiting for the distance table. You can keep playing.",
  "caught-up": () => "This game went on in another tab. Here it is as it stands.",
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
  complaints,
  remarks,
  title: "Tower of Hanoi",
  goal: (peg: Peg | undefined) =>
    peg === undefined ? "Build the goal in the picture." : `Move the tower to ${pegLetter(peg)}.`,
  begin: { tap: "Drag a disk, or tap two pegs.", click: "Drag a disk, or click two pegs." },
  ruleInWords: {
    classic: "One disk at a time, never onto a smaller one.",
    adjacent: "One disk at a time, to a neighbouring peg, never onto a smaller disk.",
    cyclic: "One disk at a time, one peg to the right or from the last to A, never onto a smaller disk.",
  },
  /** One for each level. */
  ideas: [
    "Put the small disk out of the large one's way.",
    "Disk 3 can move only when both others wait on the spare peg.",
    "A new goal makes a new spare peg. Where must disks 1 and 2 wait?",
    "Disk 4 is home, so forget it. What is left is a puzzle you know.",
    "Move three disks aside, then disk 4, then the three back on top.",
    "Four aside, the largest over, four back. It works for any tower.",
    "Begin with the largest disk, and ask what stands in its way.",
    "A large disk that is home never needs to move.",
    "Get the largest disk home, then the next largest, and so on.",
    "Build any goal from its largest disk down.",
    "Now and then the largest disk does best to move twice.",
    "Clear the way for the largest disk, move it, then build the rest.",
    "A disk goes only to the peg next door, so it stops on B.",
    "The shortest way passes through every position. Never turn back.",
    "Disks go only to the right, and from C round to A.",
    "To go two pegs on, a disk moves twice, and the rest must make way twice.",
    "Park a few disks on one peg, and move the rest with the other three.",
    "How many disks should you park? Too few and too many both cost moves.",
  ],
  plan: { step, inner: (inner: PlanStep) => `For that, disk ${aim(inner)}.` },
  hint: (move: DiskMove) => `${instruction(move)}.`,
  wrongPeg: (peg: Peg, goal: Peg) =>
    `A whole tower, but on ${pegLetter(peg)}. It belongs on ${pegLetter(goal)}.`,
  coachCounts: "Your next move with the coach counts as help.",
  secondTry: "A second try: it sets no record, and the first game stays as it was.",
  nothingToSolve: "The start is already the goal, so there is nothing to solve.",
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

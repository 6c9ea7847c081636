import type { DiskMove, Peg } from "../../engine/position";
import type { LinkFault } from "../../formats/link";
import { pegLetter } from "../../formats/notation";
import type { Narration, Remark, Slip, Trouble } from "../../state/message";
import { describe, type Sentences } from "../describe";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, illegal, instruction, moves, refusals } from "./shared";

const afterMove = ({ cursor }: { cursor: bigint }): string =>
  cursor === 0n ? "At the start." : `After move ${format.number(cursor)}.`;

const narrations: Sentences<Narration> = {
  opened: () => "",
  hinted: () => "",
  playing: () => "Playing the moves.",
  lifted: ({ disk, peg }) => `Disk ${disk} lifted from ${pegLetter(peg)}.`,
  "put-back": ({ disk, peg }) => `Disk ${disk} put back on ${pegLetter(peg)}.`,
  moved: ({ move }) => `Disk ${move.disk} moved from ${pegLetter(move.from)} to ${pegLetter(move.to)}.`,
  undone: ({ move }) => `Undone: disk ${move.disk} is back on ${pegLetter(move.from)}.`,
  jumped: afterMove,
  stepped: afterMove,
  reviewed: () => "",
  paused: ({ cursor }) => `Paused after ${moves(cursor)}.`,
  resumed: ({ cursor }) => `Your game is as you left it, after ${moves(cursor)}.`,
};

const slips: Sentences<Slip> = {
  refused: ({ refusal }) => describe(refusals, refusal),
  buried: ({ disk, top }) => `Disk ${disk} is under disk ${top}. Only a top disk can move.`,
};

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `There is no level “${excerpt(value)}”. Use 1 to ${max}.`,
  "bad-day": ({ value }) => `“${excerpt(value)}” is not a date for daily. Write it as 2026-12-25.`,
  "bad-time": ({ value }) => `“${excerpt(value)}” is not a time. Use whole milliseconds.`,
  "bad-run": ({ value, move }) =>
    `This run can't be shown: move ${move} of its moves, “${excerpt(value)}”, is not a legal one.`,
};

const troubles: Sentences<Trouble> = {
  "bad-setting": ({ fault }) => describe(linkFaults, fault),
  "bad-move-number": ({ value, max }) =>
    `There is no move “${excerpt(value)}”. Use 0 to ${format.number(max)}.`,
  corrupt: () => "A save could not be read. It has been set aside, untouched.",
  newer: () => "A save comes from a newer version of the game. It has been set aside, untouched.",
  "cannot-save": () =>
    "The browser's storage is full or blocked, so your work can't be saved. A backup, in Records, still holds it.",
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
  "no-code": () =>
    "Code needs Python, which is too large for the one-file game. Open this link on the hosted site.",
  "caught-up": () => "This game went on in another tab. Here it is as it stands.",
};

export const message = {
  narrations,
  slips,
  troubles,
  remarks,
  goal: (peg: Peg | undefined) =>
    peg === undefined ? "Match the picture under each peg." : `Move the tower to ${pegLetter(peg)}.`,
  ruleInWords: {
    classic: "Never put a disk on a smaller one.",
    adjacent: "A disk goes only next door, and never on a smaller one.",
    cyclic: "A disk goes one peg to the right, or round to A, and never on a smaller one.",
  },
  instruction: (move: DiskMove) => `${instruction(move)}.`,
  inBrief: ({ disk, to }: DiskMove) => `${disk} to ${pegLetter(to)}`,
  wrongPeg: (peg: Peg, goal: Peg) =>
    `A whole tower, but on ${pegLetter(peg)}. It belongs on ${pegLetter(goal)}.`,
  lookingBack: (cursor: bigint, reached: bigint) =>
    `Looking back at move ${format.number(cursor)} of ${format.number(reached)}. A move from here replaces the rest.`,
  beforeClear: "This game is cleared. A move from here begins a second try.",
  secondTry: "A second try: it sets no record, and the first game stays as it was.",
  nothingToSolve: "The start is already the goal, so there is nothing to solve.",
  illegal,
  wasted: "The next move is legal, but brings the goal no nearer.",
  watching: {
    list: "You are watching a checked list.",
    program: "You are watching the program's moves.",
    run: "You are watching someone's run.",
  },
};

export type MessageText = typeof message;

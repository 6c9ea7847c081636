import type { Disk, Peg } from "../../engine/position";
import type { Layout, Rules } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { HintReason } from "../../game/hint";
import type { NewRecord } from "../../game/records";
import { describe, type Sentences } from "../describe";
import { excerpt, stopwatch } from "../format";
import type { Clear, Message } from "../message";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const rules: Record<Rules, string> = { classic: "Classic", adjacent: "Adjacent", cyclic: "Cyclic" };

const directions: Record<Rules, string> = {
  classic: "",
  adjacent: " to a neighbouring peg",
  cyclic: ", one peg to the right",
};

const records: Record<NewRecord, string> = {
  first: "New record!",
  moves: "New record: fewest moves!",
  time: "New record: best time!",
  both: "New record: fewest moves and best time!",
};

const reasons: Sentences<HintReason> = {
  "clears-way": ({ next, last }) =>
    `That clears the way for disk ${next.disk} to reach ${pegLetter(next.to)}` +
    (last ? `, and in the end for disk ${last.disk} to reach ${pegLetter(last.to)}.` : "."),
  "reaches-goal": () => "It is the largest disk out of place, and its way is clear.",
  "passes-through": () => "It is the largest disk out of place, and its shortest way leads through there.",
  searched: () => "With more than three pegs a search finds the move, and there is no simple reason.",
};

const score = ({ moves: count, time, optimum }: Clear): string =>
  `${moves(count)} in ${stopwatch(time)}.` +
  (optimum === undefined
    ? ""
    : optimum === count
      ? " That is the optimum."
      : ` The optimum is ${format.number(optimum)}.`);

const remark = ({ assisted, record }: Clear): string =>
  assisted ? "Assisted, so it sets no record." : record ? records[record] : "";

const messages: Sentences<Message> = {
  rules: ({ rules, goal }) =>
    `${goal === undefined ? "Build the goal" : `Get the tower to ${pegLetter(goal)}`}: move one top disk at a time${directions[rules]}, never onto a smaller one.`,
  lifted: ({ disk, peg }) => `Disk ${disk} lifted from ${pegLetter(peg)}.`,
  "put-back": ({ disk, peg }) => `Disk ${disk} put back on ${pegLetter(peg)}.`,
  moved: ({ move }) => `Disk ${move.disk} moved from ${pegLetter(move.from)} to ${pegLetter(move.to)}.`,
  undone: ({ move }) => `Undone: disk ${move.disk} is back on ${pegLetter(move.from)}.`,
  refused: ({ refusal }) => describe(refusals, refusal),
  "bad-setting": ({ fault }) => describe(settingFaults, fault),
  "bad-move-number": ({ value, max }) =>
    `There is no move “${excerpt(value)}”. Use 0 to ${format.number(max)}.`,
  jumped: ({ cursor }) => (cursor === 0n ? "At the start." : `After move ${format.number(cursor)}.`),
  paused: ({ cursor }) => `Paused after ${moves(cursor)}.`,
  resumed: ({ cursor }) => `Your game is as you left it, after ${moves(cursor)}.`,
  retry: ({ cursor }) => `Find a better move ${format.number(cursor + 1n)} on the board.`,
  cleared: (clear) => `Cleared with ${score(clear)} ${remark(clear)}`,
  hint: ({ move, reason }) => `${instruction(move)}. ${describe(reasons, reason)}`,
  link: ({ link }) => `The browser would not copy the link. Here it is: ${link}`,
  "link-copied": () => "Link copied.",
  "nothing-to-solve": () => "The start is already the goal, so there is nothing to solve.",
  playing: () => "Playing the moves. Touch the board to take over.",
  "read-only": () => "This is a checked list, so its disks follow only the timeline.",
  waiting: () => "Waiting for the distance table. You can keep playing.",
  "no-table": () =>
    "The distance table could not be built, so the optimum, hints and the solver are missing. Restart tries again.",
  corrupt: () => "A save could not be read. It has been set aside, untouched.",
  newer: () => "A save comes from a newer version of the game. It has been set aside, untouched.",
  "cannot-save": () =>
    "The browser's storage is full or blocked, so the game can't be saved. You can still play.",
};

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0
    ? "empty"
    : disks.length === 1
      ? `disk ${disks.join()}`
      : `disks ${disks.join(", ")} from the bottom`;

export const game = {
  format,
  messages,
  rules,
  name: "Hanoi",
  title: "Tower of Hanoi",
  layout: (layout: Layout) => `${rules[layout.rules]}, ${layout.pegs} pegs`,
  close: "Close",
  loading: "Loading…",
  loadFailed: "This part could not be loaded. Check the connection.",
  tryAgain: "Try again",
  crashed: "Something went wrong while drawing the page. Your game is safe.",
  backToGame: "Back to the game",
  update: { ready: "A new version is ready.", install: "Update", later: "Later" },
  toolbar: {
    disks: "Disks",
    fewer: "Remove a disk",
    more: "Add a disk",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
    solve: "Solve",
    pause: "Pause",
    explore: "Explore",
    menu: "Menu",
    copyLink: "Copy link",
  },
  dialogs: { puzzle: "Choose a puzzle", records: "Records", settings: "Settings", keys: "Keys" },
  panels: { moves: "Moves", recursion: "Recursion", map: "Map", check: "Check" },
  counters: {
    moves: "Moves",
    optimum: "Optimum",
    remaining: "Remaining",
    time: "Time",
    building: "Working out the distances",
    unknown: "Not known",
    estimate: (seconds: number) =>
      `At one move a second: about ${format.duration(seconds).replace(/^1 hour/, "an hour")}.`,
    assisted: "Assisted",
    unsaved: "Not saved",
    checkedList: "Checked list",
    previousGame: "Back to previous game",
    ownGame: "Back to my game",
  },
  board: {
    label: "Board",
    goal: "Goal",
    peg: (peg: Peg, disks: readonly Disk[]) => `Peg ${pegLetter(peg)}: ${stack(disks)}.`,
    goalPicture: "The goal position. Each peg tells its part of it.",
    goalPeg: "This is the goal.",
    goalStack: (disks: readonly Disk[]) => `In the goal: ${stack(disks)}.`,
    holding: (disk: Disk) => `Disk ${disk} is held.`,
    role: (name: string) => `It is the call's ${name}.`,
    roles: { from: "source", to: "target", via: "spare" },
  },
  clear: {
    label: "Result",
    title: "CLEAR!!",
    score,
    remark,
    again: "Play again",
    oneMore: "One more disk",
    review: "Review moves",
  },
  timeline: {
    label: "Timeline",
    back: "Step back",
    forward: "Step forward",
    replay: "Replay",
    stop: "Stop",
    goTo: "Go to move",
    of: (length: bigint) => `of ${format.number(length)}`,
    position: (cursor: bigint, length: bigint) => `Move ${format.number(cursor)} of ${format.number(length)}`,
    speed: "Speed",
    rate: (perSecond: number) => `${format.plural(perSecond, "move", "moves")}/s`,
    topSpeed: "Top speed",
    left: (seconds: number) => `${format.duration(seconds)} left`,
  },
};

export type GameText = typeof game;

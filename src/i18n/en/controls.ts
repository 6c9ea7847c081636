import type { Layout } from "../../engine/puzzle";
import type { Day } from "../../game/day";
import type { Score } from "../../game/game";
import type { Difference } from "../../game/runs";
import { stopwatch } from "../format";
import { dayName, roughTime, seconds } from "../phrases";
import { format, moves } from "./shared";

const rules = { classic: "Classic", adjacent: "Adjacent", cyclic: "Cyclic" };

function againstBest({ moves: extra, time }: Difference): string {
  if (extra < 0n) return `New record: ${moves(-extra)} fewer than before.`;
  if (time < 0) return `New record: ${seconds(time)} s faster than before.`;
  return `${extra > 0n ? `${moves(extra)} and ` : ""}${seconds(time)} s over your best.`;
}

export const controls = {
  rules,
  name: "Hanoi",
  close: "Close",
  loading: "Loading…",
  update: { ready: "A new version is ready.", install: "Update", later: "Later" },
  panels: { moves: "Moves", recursion: "Recursion", map: "Map", code: "Code", check: "Check" },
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
    sound: "Sound",
    puzzles: (playing: string) => `Puzzles: ${playing}`,
  },
  dialogs: {
    puzzles: "Puzzles",
    maker: "Make your own",
    records: "Records",
    settings: "Settings",
    keys: "Keys",
  },
  watched: { list: "Checked list", program: "Your program", run: "Shared run" },
  names: {
    daily: "Puzzle of the day",
    day: (day: Day) => dayName("en", day, "short"),
    dayInFull: (day: Day, streak: number) =>
      dayName("en", day, "long") + (streak > 1 ? ` · ${streak} days in a row` : ""),
    level: (level: number) => `Level ${level}`,
    levels: [
      "Two disks",
      "Three disks",
      "To the middle",
      "Halfway",
      "Four disks",
      "Five disks",
      "Gather",
      "Already home",
      "Scattered",
      "Spread out",
      "Twice",
      "Far apart",
      "Next door",
      "The long way",
      "One way",
      "Round again",
      "A fourth peg",
      "Where to split",
    ],
    disks: (disks: number) => format.plural(disks, "disk", "disks"),
    layout: (layout: Layout) => `${rules[layout.rules]}, ${layout.pegs} pegs`,
  },
  stars: (count: number, of: number) => `${count} of ${of} stars`,
  status: {
    building: "Working out the distances",
    estimate: (time: number) =>
      `At one move a second: about ${roughTime("en", time).replace(/^1 hour/, "an hour")}.`,
    assisted: "Assisted",
    unsaved: "Not saved",
    tryIt: "Try this puzzle",
    ownGame: "Back to my game",
    backTo: (cursor: bigint) =>
      cursor === 0n
        ? "Back to the start, where it was known"
        : `Back to move ${format.number(cursor)}, where it was known`,
    reviewedGame: "Back to the first game",
    previousGame: "Back to previous game",
    newDaily: "Today's puzzle is here",
  },
  clear: {
    label: "Result",
    title: "CLEAR!!",
    again: "Play again",
    alone: "Now without help",
    oneMore: "One more disk",
    nextLevel: "Next level",
    morePuzzles: "More puzzles",
    tryFor: (optimum: bigint) => `Try for ${format.number(optimum)}`,
    learn: "Learn the trick",
    review: "Review moves",
    share: "Share",
    secondTry: (first: bigint | undefined) =>
      `A second try sets no record${first === undefined ? "" : `: the first clear, in ${moves(first)}, stands`}.`,
    assisted: "With help, so it sets no record.",
    unsaved: "The browser would not store this result.",
    tomorrow: "Come back tomorrow for the next one.",
    firstRecord: "New record!",
    againstBest,
    shared: (name: string, rating: string, score: Score, assisted: boolean) =>
      `Tower of Hanoi · ${name}\n${rating}${moves(score.moves)} in ${stopwatch(score.time, true)}${assisted ? ", with help" : ""}`,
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
    left: (time: number) => `${roughTime("en", time)} left`,
  },
};

export type ControlText = typeof controls;

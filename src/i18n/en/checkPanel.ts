import { excerpt } from "../format";
import { format } from "./shared";

const { number } = format;

export const checkPanel = {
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
  wasted: (move: number) => `Move ${number(move)} is wasted: it is legal, but brings the goal no nearer.`,
  optimalFor: (puzzle: string) => `Optimal for ${puzzle}, but that is not your game's puzzle.`,
  bestKnownFor: (puzzle: string) => `Best known for ${puzzle}, but that is not your game's puzzle.`,
  stale: "The task has changed since this check.",
  otherPuzzle: (puzzle: string) => `Your game is ${puzzle}.`,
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
};

export type CheckPanelText = typeof checkPanel;

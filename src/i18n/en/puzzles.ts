import { moves } from "./shared";

export const puzzles = {
  chapters: ["The trick", "Untangle", "Other rules"],
  done: "done",
  doneOutsideStreak: "done, but late or with help",
  week: "The last seven days",
  play: "Play",
  resume: "Go on",
  unfinished: "Unfinished games",
  more: (count: number) => `Other unfinished games (${count})`,
  progress: (count: bigint, secondTry: boolean) => `${moves(count)}${secondTry ? ", second try" : " so far"}`,
};

export type PuzzlesText = typeof puzzles;

import { format, moves } from "./shared";

export const records = {
  about: "Your best games without help. How do the moves grow with the disks?",
  caption: (layout: string, from: string, to: string) => `${layout}: ${from} to ${to}`,
  moves: "Your fewest moves",
  time: "Fastest time",
  inMoves: (count: bigint) => `in ${moves(count)}`,
  undos: (count: number) => format.plural(count, "undo", "undos"),
  columns: {
    disks: "Disks",
    moves: "Fewest moves",
    movesUndos: "Undos in that game",
    seconds: "Best time (seconds)",
    timeUndos: "Undos in the fastest game",
    pegs: "Pegs",
    rules: "Rules",
    start: "Start",
    goal: "Goal",
    milliseconds: "Best time (milliseconds)",
    daily: "Puzzle of the day",
  },
  date: "Date",
  showRuns: (puzzle: string) => `Show the runs of ${puzzle}`,
  chart: (count: number, first: string, last: string, fastest: string) =>
    `The times of the last ${count} runs. First ${first}, latest ${last}, fastest ${fastest}.`,
  runs: (count: number) => format.plural(count, "run", "runs"),
  earlier: "Earlier runs",
  csv: "Download CSV",
  clear: "Clear records",
  question: "Delete every record, with your stars, your ticks and your streak? They cannot be brought back.",
  yes: "Delete them",
  no: "Keep them",
};

export type RecordsText = typeof records;

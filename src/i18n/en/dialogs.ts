import type { Disk } from "../../engine/position";
import { MAX_BACKUP_MB } from "../../formats/backup";
import { format, moves } from "./shared";

export const dialogs = {
  puzzles: {
    chapters: ["The trick", "Untangle", "Other rules"],
    play: "Play",
    resume: "Go on",
    unfinished: "Unfinished games",
    more: (count: number) => `Other unfinished games (${count})`,
    progress: (count: bigint, secondTry: boolean) =>
      `${moves(count)}${secondTry ? ", second try" : " so far"}`,
  },
  maker: {
    pegs: "Pegs",
    disks: "Disk count",
    rule: "Rule",
    rules: {
      classic: "A disk may go to any other peg.",
      adjacent: "A disk may go only to a neighbouring peg.",
      cyclic: "A disk goes one peg to the right, and from the last to A.",
    },
    endpoints: { from: "Start", to: "Goal" },
    typed: { from: "Start position", to: "Goal position" },
    notation: "A peg letter for each disk, smallest first, or one letter for a tower",
    pegOf: (disk: Disk) => `Peg of disk ${disk}`,
    random: "Random",
    optimum: (count: bigint) => `Optimum: ${moves(count)}`,
    bestKnown: (count: bigint) => `Best known: ${moves(count)}`,
    useMost: (disks: number) => `Use ${disks} disks`,
    play: "Play",
  },
  records: {
    about: "Your best games without help. How do the moves grow with the disks?",
    caption: (layout: string, from: string, to: string) => `${layout}: ${from} to ${to}`,
    moves: "Your fewest moves",
    time: "Best time",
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
    chart: (count: number, first: string, last: string, best: string) =>
      `The times of ${count} runs, from ${first} to ${last}. The best is ${best}.`,
    runs: (count: number) => format.plural(count, "run", "runs"),
    csv: "Download CSV",
    clear: "Clear records",
    question: "Delete every record? They cannot be brought back.",
    yes: "Delete them",
    no: "Keep them",
  },
  backup: {
    save: "Save a backup",
    load: "Load a backup",
    loaded: (runs: number, games: number) =>
      runs + games === 0
        ? "The backup holds no run or game that was not here already."
        : `Added ${format.plural(runs, "run", "runs")} and ${format.plural(games, "game", "games")}.`,
    programKept: "The program here was kept. To take the backup's, empty the editor and load it again.",
    unstored: "The browser's storage is full or blocked, so part of the backup is missing.",
    faults: {
      "not-a-backup": "That file is not a Hanoi backup. Nothing was changed.",
      corrupt: "That backup is damaged or cut short. Nothing was changed.",
      newer: "That backup comes from a newer version of the game. Nothing was changed.",
      "too-large": `That file is over ${MAX_BACKUP_MB} MB, which no backup is. Nothing was changed.`,
      unreadable: "That file could not be opened. Nothing was changed.",
    },
  },
  settings: {
    language: "Language",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    show: "What the game tells you",
    modes: { optimum: "Optimum", coach: "Coach", none: "Nothing" },
    modeDetails: {
      optimum: "The fewest moves that solve the puzzle.",
      coach: "Also the plan and the moves that remain. Counts as help.",
      none: "No optimum and no help: find the pattern yourself.",
    },
    locked: "The link that opened this tab keeps the optimum secret.",
    shortcuts: "Single-key shortcuts (1 to 6, H, R, ?)",
  },
  keys: {
    rows: {
      peg: { keys: ["1–6"], action: "Pick up from that peg, or put down on it" },
      arrows: { keys: ["←", "→"], action: "Go from peg to peg" },
      choose: { keys: ["Enter", "Space"], action: "Pick up or put down there" },
      cancel: { keys: ["Esc"], action: "Put the disk back" },
      undo: { keys: ["Ctrl/⌘ Z"], action: "Undo" },
      redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "Redo" },
      hint: { keys: ["H"], action: "Hint" },
      restart: { keys: ["R"], action: "Restart" },
      list: { keys: ["?"], action: "This list" },
    },
    on: "The single keys can be turned off in Settings.",
    off: "The single keys are turned off in Settings.",
  },
};

export type DialogText = typeof dialogs;

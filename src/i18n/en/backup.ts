import { MAX_BACKUP_MB } from "../../formats/backup";
import { format } from "./shared";

export const backup = {
  save: "Save a backup",
  load: "Load a backup",
  loaded: (runs: number, games: number) =>
    runs + games === 0
      ? "The backup holds no run or unfinished game that was not here already."
      : `Added ${format.plural(runs, "run", "runs")} and ${format.plural(games, "unfinished game", "unfinished games")}.`,
  program: {
    taken: "Its program is now in Code.",
    left: "The program here was kept. To take the backup's, empty the editor and load it again.",
  },
  unstored:
    "The browser's storage is full or blocked, so part of the backup lasts only while this page is open.",
  faults: {
    "not-a-backup": "That file is not a Hanoi backup. Nothing was changed.",
    "not-unicode":
      "That file is not UTF-8 text, as a backup is. If an editor saved it again, load the original. Nothing was changed.",
    corrupt: "That backup is damaged or cut short. Nothing was changed.",
    newer: "That backup comes from a newer version of the game. Nothing was changed.",
    "too-large": `That file is over ${MAX_BACKUP_MB} MB, which no backup is. Nothing was changed.`,
    unreadable: "That file could not be opened. Nothing was changed.",
  },
};

export type BackupText = typeof backup;

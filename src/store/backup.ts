import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { makeBackup, MAX_BACKUP_MB, parseBackup, type Backup, type BackupFault } from "../formats/backup";
import { fail, ok, type Result } from "../formats/result";
import { newsAmong, wasPlayed } from "../game/shelf";
import { allGames } from "../state/queries";
import { saveProgram, useProgram } from "./program";
import { saveRuns, useRuns } from "./runs";
import { dispatch, getState } from "./store";

interface Merged {
  /** How many were new. */
  readonly runs: number;
  readonly games: number;
  readonly stored: boolean;
  /** Whether the backup's program was left out, so as not to overwrite another. */
  readonly programKept: boolean;
}

export type Loading = Result<Merged, BackupFault | "unreadable">;

export function backupText(): string {
  const backup = {
    runs: useRuns.getState(),
    games: allGames(getState()).filter(wasPlayed),
    program: useProgram.getState().source,
  };
  return makeBackup(backup, performance.now());
}

function merge(backup: Backup): Merged {
  const known = new Set(useRuns.getState().map(({ id }) => id));
  const runs = backup.runs.filter(({ id }) => !known.has(id));
  const games = newsAmong(backup.games, allGames(getState()));
  const runsStored = saveRuns(runs).length === 0;
  dispatch({ kind: "found", games });

  const [theirs, ours] = [backup.program, useProgram.getState().source];
  if (theirs && !ours?.trim()) saveProgram(theirs);
  const programKept = !!theirs && theirs !== useProgram.getState().source;
  return { runs: runs.length, games: games.length, stored: runsStored && !getState().unsaved, programKept };
}

export async function loadBackup(file: Blob): Promise<Loading> {
  if (file.size > MAX_BACKUP_MB * 1e6) return fail("too-large");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail("unreadable");
  const backup = parseBackup(legacyHookDecode(new Uint8Array(bytes), "utf-8"));
  return backup.ok ? ok(merge(backup.value)) : backup;
}

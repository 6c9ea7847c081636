import { makeBackup, MAX_BACKUP_MB, parseBackup, type Backup, type BackupFault } from "../../formats/backup";
import { fail, ok, type Result } from "../../formats/result";
import { decodeUnicode } from "../../formats/unicode";
import { gamesToImport } from "../../game/copies";
import { doneIn } from "../../game/progress";
import { isUnderWay, wasPlayed } from "../../game/shelf";
import { allGames, tellsSecret } from "../../state/queries";
import { markDone, useDone } from "../../store/done";
import { saveProgram, useProgram } from "../../store/program";
import { addRuns, useRuns } from "../../store/runs";
import { dispatch, getState } from "../../store/store";
import { useUnsaved } from "../../store/unsaved";

interface Merged {
  /** How many were new. Only games that Puzzles lists are counted. */
  readonly runs: number;
  readonly games: number;
  /** Whether the backup's program was taken, or left out so as not to overwrite another. */
  readonly program?: "taken" | "left";
  readonly stored: boolean;
}

export type Loading = Result<Merged, BackupFault | "unreadable">;

/** From what this page holds, which includes whatever storage refused. */
export function backupText(): string {
  const backup = {
    runs: useRuns.getState(),
    games: allGames(getState()).filter(wasPlayed),
    done: [...useDone.getState()],
    program: useProgram.getState().source,
  };
  return makeBackup(backup, performance.now());
}

function mergeProgram(theirs: string | undefined): Merged["program"] {
  const ours = useProgram.getState().source;
  if (!theirs || theirs === ours) return undefined;
  if (ours?.trim()) return "left";
  saveProgram(theirs);
  return "taken";
}

function merge(backup: Backup): Merged {
  const known = new Set(useRuns.getState().map(({ id }) => id));
  const runs = backup.runs.filter(({ id }) => !known.has(id));
  const games = gamesToImport(backup.games, allGames(getState()));
  addRuns(runs);
  markDone([...backup.done, ...doneIn(backup.games, runs)]);
  dispatch({ kind: "found", games });
  return {
    runs: runs.length,
    games: games.filter((game) => isUnderWay(game) && !tellsSecret(getState(), game)).length,
    program: mergeProgram(backup.program),
    stored: useUnsaved.getState().size === 0,
  };
}

export async function loadBackup(file: Blob): Promise<Loading> {
  if (file.size > MAX_BACKUP_MB * 1e6) return fail("too-large");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail("unreadable");
  const text = decodeUnicode(new Uint8Array(bytes));
  if (text === undefined) return fail("not-unicode");
  const backup = parseBackup(text);
  return backup.ok ? ok(merge(backup.value)) : backup;
}

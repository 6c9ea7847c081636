import * as v from "valibot";
import type { Game, Run } from "../game/game";
import type { DoneId } from "../game/progress";
import { fail, type Result } from "./result";
import { DoneIdSchema } from "./savedDone";
import { gameFields, GameSchema } from "./savedGame";
import { runFields, RunSchema } from "./savedRuns";
import { makeVersioned, parseVersioned, type SaveFault } from "./versioned";

export interface Backup {
  readonly runs: readonly Run[];
  readonly games: readonly Game[];
  readonly done: readonly DoneId[];
  readonly program?: string;
}

export type BackupFault = SaveFault | "not-a-backup" | "not-unicode" | "too-large";

/** Several times what a browser stores for a site. */
export const MAX_BACKUP_MB = 20;
const KIND = "hanoi-backup";

const BackupSchema = v.object({
  kind: v.literal(KIND),
  runs: v.array(RunSchema),
  games: v.array(GameSchema),
  done: v.optional(v.array(DoneIdSchema), []),
  program: v.optional(v.string()),
});

export function makeBackup({ runs, games, done, program }: Backup, now: number): string {
  return makeVersioned({
    kind: KIND,
    runs: runs.map(runFields),
    games: games.map((game) => gameFields(game, now)),
    done,
    program,
  });
}

/** All of it or none of it. */
export function parseBackup(text: string): Result<Backup, BackupFault> {
  return text.includes(`"${KIND}"`) ? parseVersioned(text, BackupSchema) : fail("not-a-backup");
}

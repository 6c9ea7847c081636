import { makeSavedRun } from "../../formats/savedRuns";
import type { Run } from "../../game/runs";
import { ownGame } from "../../state/queries";
import { reportSaving, writeText } from "../storage";
import { follow } from "../store";

/** A key for each run, so that tabs that clear together cannot overwrite each other. */
export const RUN_PREFIX = "hanoi:run:";

export function saveRun(run: Run): boolean {
  return writeText(RUN_PREFIX + run.id, makeSavedRun(run));
}

/** Stores each unaided clear. */
export function followClears(): void {
  follow(ownGame, ({ id, puzzle, daily, playedAt, assisted, result }, before) => {
    if (!result || assisted || before?.id !== id || before.result) return;
    if (!saveRun({ id, clearedAt: playedAt, puzzle, daily, ...result })) reportSaving(false);
  });
}

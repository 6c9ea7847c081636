import * as v from "valibot";
import type { Run } from "../game/game";
import { makePuzzle } from "./puzzle";
import type { Result } from "./result";
import {
  DaySchema,
  makeVersioned,
  MomentSchema,
  parseVersioned,
  PuzzleSchema,
  ScoreSchema,
  type SaveFault,
} from "./versioned";

export const RunSchema = v.object({
  id: v.string(),
  clearedAt: MomentSchema,
  puzzle: PuzzleSchema,
  daily: v.optional(DaySchema),
  begunOn: v.optional(DaySchema),
  ...ScoreSchema.entries,
});

export function runFields(run: Run): object {
  return { ...run, puzzle: makePuzzle(run.puzzle) };
}

export function makeSavedRun(run: Run): string {
  return makeVersioned(runFields(run));
}

export function parseSavedRun(text: string): Result<Run, SaveFault> {
  return parseVersioned(text, RunSchema);
}

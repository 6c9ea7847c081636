import * as v from "valibot";
import type { DoneId } from "../game/progress";
import type { Result } from "./result";
import { DaySchema, makeVersioned, parseVersioned, type SaveFault } from "./versioned";

export const DoneIdSchema = v.union([v.pipe(v.string(), v.regex(/^level-\d+$/)), DaySchema]);

const DoneSchema = v.pipe(
  v.object({ done: DoneIdSchema }),
  v.transform(({ done }) => done),
);

export function makeSavedDone(done: DoneId): string {
  return makeVersioned({ done });
}

export function parseSavedDone(text: string): Result<DoneId, SaveFault> {
  return parseVersioned(text, DoneSchema);
}

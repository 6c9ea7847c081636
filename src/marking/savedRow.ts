import * as v from "valibot";
import { makePuzzle } from "../formats/puzzle";
import type { Result } from "../formats/result";
import {
  makeVersioned,
  parseVersioned,
  PuzzleSchema,
  WholeSchema,
  type SaveFault,
} from "../formats/versioned";
import { LANGUAGES } from "../game/settings";
import { FILE_FAULTS } from "./files/handedIn";
import type { Row } from "./row";
import { STANDINGS, VERDICTS } from "./standing";

const MarkSchema = v.object({
  answers: v.string(),
  marked: v.picklist(["program", "function"]),
  standings: v.array(v.picklist(STANDINGS)),
  passed: v.optional(WholeSchema),
  verdict: v.picklist(VERDICTS),
  diagnosis: v.optional(v.string()),
  wantsAnswers: v.boolean(),
  words: v.record(v.picklist(LANGUAGES), v.object({ finding: v.string(), message: v.string() })),
});

const RowSchema = v.object({
  path: v.string(),
  source: v.variant("ok", [
    v.object({ ok: v.literal(true), value: v.string() }),
    v.object({ ok: v.literal(false), fault: v.picklist(FILE_FAULTS) }),
  ]),
  assignment: v.object({ puzzle: PuzzleSchema, isTask: v.boolean(), answers: v.string() }),
  mark: v.optional(MarkSchema),
  hasCrashed: v.optional(v.boolean()),
});

export function makeSavedRow({ path, source, assignment, mark, hasCrashed }: Row): string {
  const puzzle = makePuzzle(assignment.puzzle);
  return makeVersioned({ path, source, assignment: { ...assignment, puzzle }, mark, hasCrashed });
}

export const parseSavedRow = (text: string): Result<Row, SaveFault> => parseVersioned(text, RowSchema);

/** The path of the file that is running, which only a crash leaves behind. */
export const makeSavedRunning = (path: string): string => makeVersioned({ path });

export function parseSavedRunning(text: string): string | undefined {
  const parsed = parseVersioned(text, v.object({ path: v.string() }));
  return parsed.ok ? parsed.value.path : undefined;
}

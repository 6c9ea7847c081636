import * as v from "valibot";
import type { PuzzleRecord } from "../game/records";
import { makePuzzle, parsePuzzle } from "./puzzle";
import { fail, ok, type Result } from "./result";
import { makeVersioned, parseVersioned, PuzzleSchema, ScoreSchema, type SaveFault } from "./versioned";

const RecordsSchema = v.object({
  records: v.array(v.object({ puzzle: PuzzleSchema, fewest: ScoreSchema, fastest: ScoreSchema })),
});

export function makeSavedRecords(records: readonly PuzzleRecord[]): string {
  return makeVersioned({
    records: records.map((record) => ({ ...record, puzzle: makePuzzle(record.puzzle) })),
  });
}

export function parseSavedRecords(text: string): Result<readonly PuzzleRecord[], SaveFault> {
  const saved = parseVersioned(text, RecordsSchema);
  if (!saved.ok) return saved;
  const records: PuzzleRecord[] = [];
  for (const record of saved.value.records) {
    const puzzle = parsePuzzle(record.puzzle);
    if (!puzzle.ok) return fail("corrupt");
    records.push({ ...record, puzzle: puzzle.value });
  }
  return ok(records);
}

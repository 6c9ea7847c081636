import type { Puzzle } from "../engine/puzzle";
import { makeSavedRecords, parseSavedRecords } from "../formats/savedRecords";
import type { Score } from "../game/game";
import { withScore, type NewRecord, type PuzzleRecord } from "../game/records";
import { readStored, updateStored } from "./storage";

const RECORDS_KEY = "hanoi:records";

export function loadRecords(): readonly PuzzleRecord[] {
  return readStored(RECORDS_KEY, parseSavedRecords).value ?? [];
}

export function saveScore(puzzle: Puzzle, score: Score): NewRecord | undefined {
  const { records, broken } = withScore(loadRecords(), puzzle, score);
  updateStored(RECORDS_KEY, parseSavedRecords, () => makeSavedRecords(records));
  return broken;
}

export function clearRecords(): void {
  updateStored(RECORDS_KEY, parseSavedRecords, () => makeSavedRecords([]));
}

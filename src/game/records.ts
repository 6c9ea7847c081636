import { samePuzzle, type Puzzle } from "../engine/puzzle";
import type { Score } from "./game";

/** The best unassisted games of one puzzle. */
export interface PuzzleRecord {
  readonly puzzle: Puzzle;
  readonly fewest: Score;
  readonly fastest: Score;
}

export type NewRecord = "first" | "moves" | "time" | "both";

/** The records with a score counted in, and which of them it broke. */
export function withScore(
  records: readonly PuzzleRecord[],
  puzzle: Puzzle,
  score: Score,
): { records: readonly PuzzleRecord[]; broken?: NewRecord } {
  const old = records.find((record) => samePuzzle(record.puzzle, puzzle));
  if (!old) return { records: [...records, { puzzle, fewest: score, fastest: score }], broken: "first" };

  const fewer = score.moves < old.fewest.moves;
  const faster = score.time < old.fastest.time;
  const cleaner = score.moves === old.fewest.moves && score.undos < old.fewest.undos;
  const updated = {
    puzzle,
    fewest: fewer || cleaner ? score : old.fewest,
    fastest: faster ? score : old.fastest,
  };
  return {
    records: records.map((record) => (record === old ? updated : record)),
    broken: fewer && faster ? "both" : fewer ? "moves" : faster ? "time" : undefined,
  };
}

import { samePuzzle, type Puzzle } from "../engine/puzzle";
import type { Run, Subject } from "./game";
import { countsForStreak } from "./streak";

export interface PuzzleRecord extends Subject {
  readonly fewest: Run;
  readonly fastest: Run;
  /** The oldest first. */
  readonly runs: readonly Run[];
}

const RUNS_KEPT = 50;

function recordFrom(runs: readonly Run[]): PuzzleRecord {
  const fewest = runs.reduce((best, run) =>
    (Number(run.moves - best.moves) || run.undos - best.undos) < 0 ? run : best,
  );
  const fastest = runs.reduce((best, run) => (run.time < best.time ? run : best));
  return { puzzle: fewest.puzzle, daily: runs.find((run) => run.daily)?.daily, fewest, fastest, runs };
}

export function recordsOf(runs: readonly Run[]): PuzzleRecord[] {
  const byPuzzle = new Map<string, Run[]>();
  for (const run of runs.toSorted((a, b) => a.clearedAt - b.clearedAt)) {
    const { pegs, rules, start, goal } = run.puzzle;
    const key = [pegs, rules, start, goal].join();
    const ofPuzzle = byPuzzle.get(key) ?? [];
    ofPuzzle.push(run);
    byPuzzle.set(key, ofPuzzle);
  }
  return Array.from(byPuzzle.values(), recordFrom);
}

export function recordOf(runs: readonly Run[], puzzle: Puzzle): PuzzleRecord | undefined {
  return recordsOf(runs.filter((run) => samePuzzle(run.puzzle, puzzle)))[0];
}

/** Past its latest runs, a puzzle keeps its first, its two records, and any on which a streak rests. */
export function surplusRuns(runs: readonly Run[], puzzle: Puzzle): Run[] {
  const record = recordOf(
    runs.filter((run) => !run.imported),
    puzzle,
  );
  if (!record) return [];
  const older = record.runs.slice(1, -RUNS_KEPT);
  return older.filter((run) => run !== record.fewest && run !== record.fastest && !countsForStreak(run));
}

/** Against the best of a puzzle's other runs. Less than nothing is better. */
export interface Difference {
  readonly moves: bigint;
  readonly time: number;
}

export function differenceFromBest(run: Run, runs: readonly Run[]): Difference | undefined {
  const best = recordOf(
    runs.filter(({ id }) => id !== run.id),
    run.puzzle,
  );
  return best && { moves: run.moves - best.fewest.moves, time: run.time - best.fastest.time };
}

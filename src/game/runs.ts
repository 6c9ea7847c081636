import { knownOptimum } from "../engine/optimum";
import { samePuzzle, type Puzzle } from "../engine/puzzle";
import { dayAt, dayBefore, type Day } from "./day";
import type { Run, Subject } from "./game";
import { starsFor } from "./stars";

export interface PuzzleRecord extends Subject {
  readonly fewest: Run;
  readonly fastest: Run;
  /** The oldest first. */
  readonly runs: readonly Run[];
}

export const RUNS_KEPT = 50;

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
    byPuzzle.set(key, [...(byPuzzle.get(key) ?? []), run]);
  }
  return Array.from(byPuzzle.values(), recordFrom);
}

export function recordOf(runs: readonly Run[], puzzle: Puzzle): PuzzleRecord | undefined {
  return recordsOf(runs.filter((run) => samePuzzle(run.puzzle, puzzle)))[0];
}

/** Past its latest runs, a puzzle keeps its two records, and its first run, on which a streak may rest. */
export function surplusRuns(runs: readonly Run[]): Run[] {
  return recordsOf(runs).flatMap(({ runs: all, fewest, fastest }) =>
    all.slice(1, -RUNS_KEPT).filter((run) => run !== fewest && run !== fastest),
  );
}

/** Against the records that stood before a run. Less than nothing is better. */
export interface Difference {
  readonly moves: bigint;
  readonly time: number;
}

export function differenceFromBest(run: Run, runs: readonly Run[]): Difference | undefined {
  const best = recordOf(
    runs.filter(({ clearedAt }) => clearedAt < run.clearedAt),
    run.puzzle,
  );
  return best && { moves: run.moves - best.fewest.moves, time: run.time - best.fastest.time };
}

/** Days in a row whose puzzle was played on its day. Today's may still be waiting. */
export function streakOf(runs: readonly Run[], today: Day): number {
  const onTime = runs.filter(({ daily, clearedAt, time }) =>
    [dayAt(clearedAt), dayAt(Math.max(0, clearedAt - time))].some((day) => day === daily),
  );
  const days = new Set(onTime.map(({ daily }) => daily));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}

/** The most that any run has earned at a level or a puzzle of the day, whose optimum needs no table. */
export function starsEarned(runs: readonly Run[], puzzle: Puzzle): number {
  const record = recordOf(runs, puzzle);
  const optimum = record && knownOptimum(puzzle);
  return record && optimum ? starsFor(record.fewest.moves, optimum) : 0;
}

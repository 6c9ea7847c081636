import type { Puzzle } from "../engine/puzzle";
import { runIdOf, type Game, type Rival, type Run, type Subject } from "./game";

export interface PuzzleRecord extends Subject {
  readonly fewest: Run;
  readonly fastest: Run;
  /** The oldest first. */
  readonly runs: readonly Run[];
}

/** One score against another. Less than nothing is better. */
export interface Difference {
  readonly moves: bigint;
  readonly time: number;
}

export const AVERAGED_RUNS = 5;

const keyOf = ({ pegs, rules, start, goal }: Puzzle): string => [pegs, rules, start, goal].join();

/** Times are compared as they are shown, to a hundredth. */
export function differenceOf(score: Rival, other: Rival): Difference {
  const shown = ({ time }: Rival): number => time - (time % 10);
  return { moves: score.moves - other.moves, time: shown(score) - shown(other) };
}

const isBetter = ({ moves, time }: Difference): boolean => (Number(moves) || time) < 0;

/** The one to beat has the fewest moves, and of those the best time. */
function bestOf(runs: readonly Run[]): Run {
  return runs.reduce((best, run) => (isBetter(differenceOf(run, best)) ? run : best));
}

function recordFrom(runs: readonly Run[]): PuzzleRecord {
  const fewest = runs.reduce((best, run) =>
    (Number(run.moves - best.moves) || run.undos - best.undos) < 0 ? run : best,
  );
  const fastest = runs.reduce((best, run) => (run.time < best.time ? run : best));
  return { puzzle: fewest.puzzle, daily: runs.find((run) => run.daily)?.daily, fewest, fastest, runs };
}

/** A list of runs never changes, and may hold thousands, so it is sorted into records once. */
const sorted = new WeakMap<readonly Run[], ReadonlyMap<string, PuzzleRecord>>();

function recordsByPuzzle(runs: readonly Run[]): ReadonlyMap<string, PuzzleRecord> {
  const known = sorted.get(runs);
  if (known) return known;
  const byPuzzle = new Map<string, Run[]>();
  for (const run of runs.toSorted((a, b) => a.clearedAt - b.clearedAt)) {
    const key = keyOf(run.puzzle);
    const ofPuzzle = byPuzzle.get(key) ?? [];
    ofPuzzle.push(run);
    byPuzzle.set(key, ofPuzzle);
  }
  const records = new Map(Array.from(byPuzzle, ([key, ofPuzzle]) => [key, recordFrom(ofPuzzle)]));
  sorted.set(runs, records);
  return records;
}

export function recordsOf(runs: readonly Run[]): PuzzleRecord[] {
  return [...recordsByPuzzle(runs).values()];
}

export function recordOf(runs: readonly Run[], puzzle: Puzzle): PuzzleRecord | undefined {
  return recordsByPuzzle(runs).get(keyOf(puzzle));
}

/** How a game stands among the other runs of its puzzle. */
export interface Standing {
  /** The game's own run, once it has one. */
  readonly run?: Run;
  /** The best of the others. */
  readonly best?: Run;
  /** Whether that is at the optimum, so that only the clock is left to beat. */
  readonly isRace: boolean;
  readonly difference?: Difference;
  readonly isRecord: boolean;
  /** The mean time of this run and the four before it. */
  readonly average?: number;
}

export function standingOf(
  game: Pick<Game, "id" | "puzzle" | "result">,
  runs: readonly Run[],
  optimum: bigint | undefined,
): Standing {
  const ofPuzzle = recordOf(runs, game.puzzle)?.runs ?? [];
  const id = game.result && runIdOf(game, game.result);
  const run = ofPuzzle.find((candidate) => candidate.id === id);
  const others = ofPuzzle.filter((other) => other !== run);
  const best = others.length > 0 ? bestOf(others) : undefined;
  const difference = run && best && differenceOf(run, best);
  const latest = run ? [...others.slice(1 - AVERAGED_RUNS), run] : [];
  return {
    run,
    best,
    isRace: best !== undefined && best.moves === optimum,
    difference,
    isRecord: difference !== undefined && isBetter(difference),
    average:
      latest.length === AVERAGED_RUNS
        ? latest.reduce((sum, { time }) => sum + time, 0) / AVERAGED_RUNS
        : undefined,
  };
}

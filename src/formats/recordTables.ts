import type { Subject } from "../game/game";
import type { PuzzleRecord } from "../game/runs";
import { makeCsv } from "./csv";
import { makeEndpoint } from "./notation";

/** The records of puzzles that differ only in their disk count, fewest first; or of all dailies, latest first. */
export interface RecordTable extends Subject {
  readonly key: string;
  readonly records: readonly PuzzleRecord[];
}

function tableKey({ puzzle: { pegs, rules, start, goal }, daily }: Subject): string {
  return daily ? "daily" : [pegs, rules, makeEndpoint(start), makeEndpoint(goal)].join();
}

/** The table of the `current` puzzle is the first, even when it is empty. */
export function recordTables(records: readonly PuzzleRecord[], current: Subject): RecordTable[] {
  const subjects = new Map([current, ...records].map((subject) => [tableKey(subject), subject]));
  const sorted = records.toSorted(
    (a, b) => (b.daily ?? "").localeCompare(a.daily ?? "") || a.puzzle.start.length - b.puzzle.start.length,
  );
  return Array.from(subjects, ([key, { puzzle, daily }]) => ({
    key,
    puzzle,
    daily,
    records: sorted.filter((record) => tableKey(record) === key),
  }));
}

const CSV_COLUMNS = [
  "disks",
  "moves",
  "movesUndos",
  "seconds",
  "timeUndos",
  "pegs",
  "rules",
  "start",
  "goal",
  "milliseconds",
  "daily",
] as const;
type CsvColumn = (typeof CSV_COLUMNS)[number];

/** A decimal point is not a number in every locale, so the time is there in whole milliseconds too. */
export function makeRecordsCsv(tables: readonly RecordTable[], headings: Record<CsvColumn, string>): string {
  const rows = tables
    .flatMap(({ records }) => records)
    .map(({ puzzle, daily = "", fewest, fastest }): Record<CsvColumn, string | number | bigint> => ({
      disks: puzzle.start.length,
      moves: fewest.moves,
      movesUndos: fewest.undos,
      seconds: Math.floor(fastest.time / 10) / 100,
      timeUndos: fastest.undos,
      pegs: puzzle.pegs,
      rules: puzzle.rules,
      start: makeEndpoint(puzzle.start),
      goal: makeEndpoint(puzzle.goal),
      milliseconds: fastest.time,
      daily,
    }));
  return makeCsv([headings, ...rows].map((row) => CSV_COLUMNS.map((column) => row[column])));
}

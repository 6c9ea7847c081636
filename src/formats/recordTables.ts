import type { Puzzle } from "../engine/puzzle";
import type { PuzzleRecord } from "../game/records";
import { makeEndpoint } from "./notation";

/** The records of puzzles that differ only in their disk count, fewest disks first. */
export interface RecordTable {
  readonly key: string;
  readonly puzzle: Puzzle;
  readonly records: readonly PuzzleRecord[];
}

function tableKey({ pegs, rules, start, goal }: Puzzle): string {
  return [pegs, rules, makeEndpoint(start), makeEndpoint(goal)].join();
}

/** The table of the `current` puzzle is the first, even when it is empty. */
export function recordTables(records: readonly PuzzleRecord[], current: Puzzle): RecordTable[] {
  const puzzles = new Map(
    [current, ...records.map(({ puzzle }) => puzzle)].map((puzzle) => [tableKey(puzzle), puzzle]),
  );
  const sorted = records.toSorted((a, b) => a.puzzle.start.length - b.puzzle.start.length);
  return Array.from(puzzles, ([key, puzzle]) => ({
    key,
    puzzle,
    records: sorted.filter((record) => tableKey(record.puzzle) === key),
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
] as const;
type CsvColumn = (typeof CSV_COLUMNS)[number];

/**
 * Excel needs the byte-order mark to see UTF-8. Seconds are whole, as a decimal point is not a
 * number in every locale. No cell holds a user's text.
 */
export function makeRecordsCsv(tables: readonly RecordTable[], headings: Record<CsvColumn, string>): string {
  const rows = tables
    .flatMap(({ records }) => records)
    .map(({ puzzle, fewest, fastest }): Record<CsvColumn, string | number | bigint> => ({
      disks: puzzle.start.length,
      moves: fewest.moves,
      movesUndos: fewest.undos,
      seconds: Math.floor(fastest.time / 1000),
      timeUndos: fastest.undos,
      pegs: puzzle.pegs,
      rules: puzzle.rules,
      start: makeEndpoint(puzzle.start),
      goal: makeEndpoint(puzzle.goal),
    }));
  return `\ufeff${[headings, ...rows].map((row) => `${CSV_COLUMNS.map((column) => row[column]).join()}\r\n`).join("")}`;
}

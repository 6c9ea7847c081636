// The rows of towers that are drawn in digits read as moves. Unlike moves, they show each disk once, over and over.

import { range } from "../../engine/position";
import type { MoveList } from "../list";
import { share } from "../parse/columns";
import { numbersIn } from "../positions/stacks";
import { unreadable, type Report } from "../report";
import { sourceAt } from "../text";
import { isSolution, MAX_CHANCE_MOVES, type Trial } from "./verdict";

interface Row {
  readonly offset: number;
  readonly numbers: readonly number[];
}

interface Pictures {
  /** Every row of numbers, and those of them that belong to a picture. */
  readonly rows: readonly Row[];
  readonly drawn: readonly Row[];
  readonly height: number;
}

const SAMPLE_LENGTH = 2 ** 14;
const SAMPLE_MOVES = 100;
/** From 2 disks to 12. */
const HEIGHTS = range(11).map((index) => index + 2);
/** A line with no arrow and no letter, but for an x in an empty place. */
const ROW = /^(?:x|[^\n\p{L}<>←→])+$/gimu;
/** As in "1: 3 2". */
const PEG_NUMBER = /^\d ?[:|]/;

/** A row as it stands, without its peg's number, and with a disk for each digit, as where no gap parts them. */
const ROW_READINGS: readonly ((row: string) => string)[] = [
  (row) => row,
  (row) => row.replace(PEG_NUMBER, ""),
  (row) => row.replace(/\d/g, "$& "),
];

function rowsIn(text: string, read: (row: string) => string): Row[] {
  return Array.from(text.slice(0, SAMPLE_LENGTH).matchAll(ROW), ({ 0: row, index }) => ({
    offset: index,
    numbers: numbersIn(read(row)),
  })).filter(({ numbers }) => numbers.length > 0);
}

/** How many rows from `first` on hold just the disks of one tower, or 0. Zeros are empty places. */
function pictureAt(rows: readonly Row[], first: number, height: number): number {
  const seen = new Set<number>();
  for (const [index, { numbers }] of rows.slice(first, first + height).entries()) {
    for (const disk of numbers.filter((number) => number > 0)) {
      if (disk > height || seen.has(disk)) return 0;
      seen.add(disk);
    }
    if (seen.size === height) return index + 1;
  }
  return 0;
}

/** The rows that belong to pictures, if those make up much of them, and some pictures take more than one. */
function drawnRows(rows: readonly Row[], height: number): Row[] | undefined {
  const pictures: Row[][] = [];
  for (let first = 0; first < rows.length;) {
    const size = pictureAt(rows, first, height);
    if (size > 0) pictures.push(rows.slice(first, first + size));
    first += Math.max(1, size);
  }
  const drawn = pictures.flat();
  const areMany = pictures.length > 1 && drawn.length * 3 > rows.length;
  return areMany && drawn.length > pictures.length ? drawn : undefined;
}

/** Moves have as many values in every line. A picture has that only if its empty places are zeros. */
function areEven(rows: readonly Row[]): boolean {
  const width = rows[Math.floor(rows.length / 2)]?.numbers.length ?? 0;
  const isEven = share(rows, ({ numbers }) => numbers.length === width) > 2 / 3;
  const hasEmptyPlaces = ({ numbers }: Row): boolean => numbers.filter((number) => number === 0).length > 1;
  return width > 1 && isEven && share(rows, hasEmptyPlaces) < 0.2;
}

function picturesIn(text: string): Pictures | undefined {
  for (const read of ROW_READINGS) {
    const rows = rowsIn(text, read);
    for (const height of areEven(rows) ? [] : HEIGHTS.toReversed()) {
      const drawn = drawnRows(rows, height);
      if (drawn) return { rows, drawn, height };
    }
  }
  return undefined;
}

/** Rows that are taken for moves hardly spell a solution. */
function mayBeMisread(report: Report): boolean {
  if (report.verdict === "unreadable") return report.cause.kind === "no-moves";
  return !isSolution(report) || report.moves <= MAX_CHANCE_MOVES;
}

/** A row that the list was read from. If it plays on past chance, most of its lines must be in the pictures. */
function misreadRow(list: MoveList, legalMoves: number, { rows, drawn, height }: Pictures): Row | undefined {
  const { text, offsets, positions } = list;
  const read = (positions?.lines ?? offsets).subarray(0, SAMPLE_MOVES);
  const lineStarts = Array.from(read, (offset) => text.lastIndexOf("\n", offset) + 1);
  const isRead = ({ offset }: Row): boolean => lineStarts.includes(offset);
  // Positions with a line for each peg are such pictures too. They give more moves than chance, or leave no row unread.
  const areStacks = offsets.length > MAX_CHANCE_MOVES || rows.every(isRead);
  if (positions?.start.length === height && areStacks) return undefined;
  const isMostlyDrawn = drawn.filter(isRead).length * 2 > read.length;
  return legalMoves <= MAX_CHANCE_MOVES || isMostlyDrawn ? rows.find(isRead) : undefined;
}

/** A refusal, if the text has such pictures, and no moves were found or they were read from their rows. */
export function byDrawing({ list, report }: Trial): Report | undefined {
  const pictures = mayBeMisread(report) ? picturesIn(list.text) : undefined;
  if (!pictures) return undefined;
  const row =
    report.verdict === "unreadable" ? pictures.rows[0] : misreadRow(list, report.packed.length, pictures);
  return row && unreadable({ kind: "drawing", source: sourceAt(list.text, row.offset) });
}

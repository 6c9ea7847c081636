// The rows of towers that are drawn in digits read as moves. Unlike moves, they show each disk once, over and over.

import { range } from "../../engine/position";
import { share } from "../parse/columns";
import { numbersIn } from "../positions/stacks";
import { unreadable, type Report } from "../report";
import { sourceAt } from "../text";
import { MAX_CHANCE_MOVES, type Trial } from "./verdict";

interface Row {
  readonly offset: number;
  readonly numbers: readonly number[];
}

const SAMPLE_LENGTH = 2 ** 14;
const SAMPLE_MOVES = 100;
/** From 2 disks to 12. */
const HEIGHTS = range(11).map((index) => index + 2);
/** A line with no arrow and no letter, but for an x in an empty place. */
const ROW = /^(?:x|[^\n\p{L}<>←→])+$/gimu;
/** As in "1: 3 2". */
const PEG_NUMBER = /^\d ?[:|]/;

function rowsIn(text: string, withLabels: boolean): Row[] {
  return Array.from(text.slice(0, SAMPLE_LENGTH).matchAll(ROW), ({ 0: row, index }) => ({
    offset: index,
    numbers: numbersIn(withLabels ? row.replace(PEG_NUMBER, "") : row),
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

/** Whether pictures make up much of the rows, and some take more than one. */
function arePictures(rows: readonly Row[], height: number): boolean {
  const sizes: number[] = [];
  for (let first = 0; first < rows.length;) {
    const size = pictureAt(rows, first, height);
    if (size > 0) sizes.push(size);
    first += Math.max(1, size);
  }
  const covered = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.length > 1 && covered > sizes.length && covered * 3 > rows.length;
}

/** Moves have as many values in every line. A picture has that only if its empty places are zeros. */
function areEven(rows: readonly Row[]): boolean {
  const width = rows[Math.floor(rows.length / 2)]?.numbers.length ?? 0;
  const isEven = share(rows, ({ numbers }) => numbers.length === width) > 2 / 3;
  const hasEmptyPlaces = ({ numbers }: Row): boolean => numbers.filter((number) => number === 0).length > 1;
  return width > 1 && isEven && share(rows, hasEmptyPlaces) < 0.2;
}

function picturesIn(text: string): { rows: Row[]; height: number } | undefined {
  for (const rows of [rowsIn(text, false), rowsIn(text, true)]) {
    const height = areEven(rows) ? undefined : HEIGHTS.findLast((candidate) => arePictures(rows, candidate));
    if (height) return { rows, height };
  }
  return undefined;
}

/** Rows that are taken for moves trip at once, or give hardly any. */
function mayBeMisread(report: Report): boolean {
  if (report.verdict === "unreadable") return report.cause.kind === "no-moves";
  return report.verdict === "illegal" || report.moves <= MAX_CHANCE_MOVES;
}

/** A refusal, if the text has such pictures, and no moves were found or some were read from their rows. */
export function byDrawing({ list: { text, offsets, positions }, report }: Trial): Report | undefined {
  const pictures = mayBeMisread(report) ? picturesIn(text) : undefined;
  if (!pictures || positions?.start.length === pictures.height) return undefined;
  const read = (positions?.lines ?? offsets).subarray(0, SAMPLE_MOVES);
  const lineStarts = Array.from(read, (offset) => text.lastIndexOf("\n", offset) + 1);
  const row = pictures.rows.find(
    ({ offset }) => report.verdict === "unreadable" || lineStarts.includes(offset),
  );
  return row && unreadable({ kind: "drawing", source: sourceAt(text, row.offset) });
}

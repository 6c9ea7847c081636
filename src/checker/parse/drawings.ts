// A tower that is drawn in characters has rows such as "2   |   1" and "1   2   3", which would read as moves.

import { at } from "../../engine/position";
import { MIN_PEGS } from "../../engine/puzzle";

const POLE = /^[|│║.:!]$/;
const WIDE_GAP = /\s{2,}|\t/;
const BASE = /^\W+$/;
const MAX_ROW_LENGTH = 400;

function cellsOf(line: string): string[] {
  return line.length < MAX_ROW_LENGTH && WIDE_GAP.test(line) ? line.trim().split(WIDE_GAP) : [];
}

/** A move such as "1  A  C" may follow a drawing, but it is narrower, or has both numbers and letters. */
function goesOn(line: string, cells: readonly string[], width: number): boolean {
  if (BASE.test(line)) return true;
  const isMove = cells.some((cell) => /^\d+$/.test(cell)) && cells.some((cell) => /^\p{L}+$/u.test(cell));
  return cells.length === MIN_PEGS && !isMove && line.length >= width * 0.8;
}

/** Tells of each line in turn whether it belongs to a drawing. One opens with a row that has two bare poles. */
export function drawingFinder(): (line: string) => boolean {
  // Between the outer poles, or 0 outside a drawing.
  let width = 0;
  return (line) => {
    const cells = cellsOf(line);
    const hasPoles = cells.length === MIN_PEGS && cells.filter((cell) => POLE.test(cell)).length > 1;
    if (hasPoles) width = line.trim().length - at(cells, 0).length - at(cells, 2).length;
    else if (width > 0 && !goesOn(line, cells, width)) width = 0;
    return width > 0;
  };
}

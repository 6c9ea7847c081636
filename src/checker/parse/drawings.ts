// A tower that is drawn in characters has rows such as "2   |   1" and "1   2   3", which would read as moves.

import { at } from "../../engine/position";
import { MIN_PEGS } from "../../engine/puzzle";

const POLE = /^[|│║.:!]$/;
const WIDE_GAP = /\s{2,}|\t/;
const BASE = /^\W+$/;
const MAX_ROW_LENGTH = 400;

/** Tells of each line in turn whether it belongs to a drawing. One opens with a row that has two bare poles. */
export function drawingFinder(): (line: string) => boolean {
  // Between the outer poles. A move such as "1  A  C" may follow a drawing, but is narrower.
  let width = 0;
  return (line) => {
    const mayBeRow = width > 0 || line.includes("  ");
    const cells = mayBeRow && line.length < MAX_ROW_LENGTH ? line.trim().split(WIDE_GAP) : [];
    const isRow = cells.length === MIN_PEGS;
    if (isRow && cells.filter((cell) => POLE.test(cell)).length > 1)
      width = line.trim().length - at(cells, 0).length - at(cells, 2).length;
    else if (width > 0 && !BASE.test(line) && !(isRow && line.length >= width * 0.8)) width = 0;
    return width > 0;
  };
}

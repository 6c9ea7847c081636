import { at } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { DISK, FILLER, FROM, FROM_AFTER, PEG, STEP, STEP_AFTER, TO, TO_AFTER } from "../words";
import { isValue, type Row } from "./tokens";

/** One place in a form: what it holds from row to row, and what the words around it say. */
export interface Column extends Record<"isNumber" | "varies" | "countsUp", boolean> {
  readonly index: number;
  readonly values: readonly string[];
  /** Every other row has one value that the rows between lack, as the smallest disk does. */
  readonly alternates: boolean;
  /** It opens like 3, 2, 1, 1: the calls on the way down to the base case. */
  readonly countsDown: boolean;
  readonly noun?: "disk" | "step" | "peg" | "count";
  readonly marker?: "from" | "to";
}

export function share(values: readonly string[], test: (value: string, row: number) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

const beside = (row: Row, index: number, side: number): Row =>
  side > 0 ? row.slice(index + 1, index + 5) : row.slice(Math.max(0, index - 4), index).reverse();

function nounOf(row: Row, index: number): Column["noun"] {
  const nearest = (side: number): string =>
    beside(row, index, side).find(({ text }) => !FILLER.has(text))?.text ?? "";
  const [before, after] = [nearest(-1), nearest(1)];
  if (STEP.has(before) || STEP_AFTER.has(after)) return "step";
  if (PEG.has(before)) return "peg";
  if (at(row, index).kind === "name") return undefined;
  if (DISK.has(before)) return "disk";
  // "Move 1 disk" counts disks, where "the 1st disk" names one.
  if (DISK.has(after) && !TO.has(before)) return after === row[index + 1]?.text ? "count" : "disk";
  return PEG.has(after) ? "peg" : undefined;
}

/** The nearest word or arrow for "from" or "to" with no other value in between. */
function markerIn(tokens: Row, from: typeof FROM, to: typeof TO): Column["marker"] {
  const token = tokens.find((near) => isValue(near) || from.has(near.text) || to.has(near.text));
  return !token || isValue(token) ? undefined : from.has(token.text) ? "from" : "to";
}

export function columnsOf(rows: readonly Row[]): Column[] {
  return at(rows, 0).flatMap((token, index, first) => {
    if (!isValue(token)) return [];
    const values = rows.map((row) => at(row, index).text);
    const isSeries = token.kind === "number" && values.length > 2;
    const rising = share(values.slice(1), (value, row) => Number(value) === Number(values[row]) + 1);
    const bottom = values.findIndex((value, row) => Number(value) !== Number(token.text) - row);
    const noun = nounOf(first, index);
    return {
      index,
      values,
      isNumber: token.kind === "number",
      varies: values.some((value) => value !== token.text),
      alternates: isSeries && share(values, (value, row) => (value === token.text) === (row % 2 === 0)) > 0.9,
      // Pegs rise too, when a disk goes round them.
      countsUp: isSeries && rising >= (values.some((value) => Number(value) > MAX_PEGS) ? 0.6 : 1),
      // The disks of a few real moves may open so by chance.
      countsDown:
        bottom > 1 &&
        values[bottom] === values[bottom - 1] &&
        (noun !== "disk" || (bottom > 2 && values[bottom + 1] === values[bottom - 2])),
      noun,
      marker:
        markerIn(beside(first, index, 1), FROM_AFTER, TO_AFTER) ??
        markerIn(beside(first, index, -1), FROM, TO),
    };
  });
}

// Step 2: each line of the list is a move, known noise, or doubtful.

import { at } from "../../engine/position";
import { stepAt, type Item } from "./forms";
import { nth, sameMove, type WrittenMove } from "./list";
import { headsMoves, nextUsual, reach, tellsOfMove, type Usual } from "./usual";
import { breaksOff, namesDisk, type Wording } from "./wording";
import { GAP } from "./words";

export const [NOISE, MOVE, DOUBTFUL] = [0, 1, 2];

/** A line that is not in the usual form. `before` and `after` are the entries of the moves around it, or -1. */
interface Odd extends Record<"entry" | "before" | "after", number> {
  readonly item: Item;
  readonly wording: Wording;
  readonly zone: "inside" | "edge" | "apart";
}

const GOES_ON = /^\W*(?:and\b|then|next|finally|lastly|after that|also|然后|最后|次に|最後に)/i;

/** Whether a line that reads as a move is a repeat, an aside or a heading for the moves beside it. */
function isExplained(usual: Usual, move: WrittenMove, odd: Odd): boolean {
  const { item, wording, entry, before, after, zone } = odd;
  const [previous, next] = [nth(usual.lines, before)?.move, nth(usual.lines, after)?.move];
  const isHeading = headsMoves(usual, move, before, after);
  if (wording === "tower") return zone !== "inside" || isHeading;
  if (sameMove(move, next) || (zone === "apart" && before < 0)) return true;
  if (GOES_ON.test(item.text) && wording !== "aside") return false;
  if (sameMove(move, previous) || (zone === "apart" && wording !== "plain")) return true;
  if (namesDisk(item)) return (wording === "aside" || zone === "apart") && tellsOfMove(usual, entry, move);
  if (wording === "aside") return zone !== "inside" || isHeading;
  // A title or a summary has words of its own.
  return zone !== "inside" && item.tokens.length > (before < 0 ? 3 : 4) && isHeading;
}

function sortOdd(usual: Usual, odd: Odd): number {
  const { lines, model } = usual;
  const { item, wording, entry, before, after, zone } = odd;
  const { move, form } = item;
  const [previous, step, next] = [stepAt(lines, before), stepAt(lines, entry), stepAt(lines, after)];
  const isNumbered = step === previous + 1 && (zone === "inside" ? step < next : zone === "edge" && !!move);
  if (isNumbered) return form.kind === "move" ? MOVE : DOUBTFUL;
  if (wording === "broken" ? zone !== "apart" : wording === "stray" && zone === "inside") return DOUBTFUL;
  if (!move || !["plain", "vague", "aside", "tower"].includes(wording)) return NOISE;

  // A base case that prints in words of its own takes strict turns with the rest.
  const isFrequent = form.count > 2 && form.count * 2 >= model.form.count - 1;
  const takesTurns = form.streak + model.form.streak === 0 && Math.abs(form.count - model.form.count) === 1;
  if (isFrequent && takesTurns) return MOVE;
  // Where only one of two lines names its disk, they may be two moves between the same pegs.
  const isUneven = model.move?.disk === undefined ? move.disk : zone === "inside" && !namesDisk(item);
  const mayDiffer = isUneven && wording === "plain" && !isFrequent && zone !== "apart";
  if (isExplained(usual, move, odd)) return mayDiffer ? DOUBTFUL : NOISE;

  const isPlain = wording === "plain" || (wording === "aside" && form === model.form);
  if (!isPlain || zone === "apart" || next === previous + 1) return DOUBTFUL;
  if (GOES_ON.test(item.text) || model.form.count < 3) return MOVE;
  const mayHead = !namesDisk(item) && (isFrequent || headsMoves(usual, move, before, after));
  if (zone === "inside") return mayHead ? DOUBTFUL : MOVE;
  // Before the list it may set a disk up, and after it, recall one of its moves.
  const mayTell = before < 0 ? !move.from : (move.disk ?? 0) > 1 && tellsOfMove(usual, entry, move);
  return namesDisk(item) && !mayTell ? MOVE : DOUBTFUL;
}

/** Fills in `sorts` for the attempt's entries, and returns the one at which the list breaks off, if it does. */
export function sortLines(usual: Usual, begin: number, end: number, sorts: Uint8Array): number | undefined {
  const { lines, model, wordingAt } = usual;
  let [before, after] = [-1, nextUsual(usual, begin - 1, 1)];
  const [first, last] = [reach(usual, after, -1), reach(usual, nextUsual(usual, end, -1), 1)];
  for (let entry = begin, wording; (wording = wordingAt(entry)); entry++) {
    const item = at(lines.distinct, at(lines.order, entry));
    if (entry === after) after = nextUsual(usual, entry, 1);
    const skips = wording === "gap" && stepAt(lines, after) !== stepAt(lines, before) + 1;
    if (before >= 0 && entry <= last + 1 && (skips || (entry === end - 1 && breaksOff(item, model)))) {
      // In "A -> C ..." the break comes after the move.
      if (item.form.roles === model.form.roles && item.text.search(GAP) > 0) sorts[entry] = MOVE;
      return entry;
    }
    const zone = before >= 0 && after >= 0 ? "inside" : entry >= first && entry <= last ? "edge" : "apart";
    if (wording === "usual") sorts[entry] = MOVE;
    else if (wording !== "noise" || item.form.count < 3)
      sorts[entry] = sortOdd(usual, { item, wording, entry, before, after, zone });
    if (sorts[entry] === MOVE) before = entry;
  }
  return undefined;
}

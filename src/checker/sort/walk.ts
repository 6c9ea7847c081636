// Goes through an attempt's lines, and tells each odd one where it stands.

import { at } from "../../engine/position";
import { nth } from "../list";
import { stepAt, type Item, type Lines } from "../parse/forms";
import { GAP } from "../words";
import { breaksOff } from "./cut";
import { isRoutine, sortOdd, type OddLine } from "./odd";
import { codeOf, movesOf } from "./sorted";
import { wordingsOf, type Wording } from "./wording";

export interface Sorted {
  /** The sort of each entry. */
  readonly codes: Uint8Array;
  /** The entry at which the list breaks off, if it does. */
  readonly cut?: number;
}

/** An odd entry, with the moves before and after it, or -1. */
interface Neighbours {
  readonly entry: number;
  readonly before: number;
  readonly after: number;
}

const MOVE = codeOf("move");
const NOISE = codeOf("noise");
/** All that stands between two moves in running text: nothing, or "After that,". */
const LINK = /^(?:\D{0,20},| ?and|[^\w`]*)\s*$/;
/** Takes back the move before it. */
const RETRACTS =
  /\b(?:oops|should (?:be|have been)|(?:that|this)(?: move)?(?:'s| is| was) (?:illegal|wrong|not allowed))\b/i;

/** The nearest entries above and below the moves that part them from the rest of the text. */
function boundsOf(lines: Lines, model: Item, wordings: Wording[], codes: Uint8Array): [number, number] {
  const { distinct, order } = lines;
  const isParting = distinct.map(
    ({ text, form }, id) =>
      wordings[id] === "noise" && model.form.count > 2 && form.count <= 8 && !LINK.test(text),
  );
  const last = codes.lastIndexOf(MOVE);
  // A blank line ends a preface, but a list's last moves may follow one.
  const endsPreface = ({ text, form }: Item): boolean => !text.trim() && form.count * 2 < model.form.count;
  const preface = order.subarray(0, codes.indexOf(MOVE));
  const above = preface.findLastIndex((id) => at(isParting, id) || endsPreface(at(distinct, id)));
  const below = order.subarray(last).findIndex((id) => at(isParting, id));
  return [above, below < 0 ? order.length : last + below];
}

function numberingOf(lines: Lines, { entry, before, after }: Neighbours): OddLine["numbering"] {
  const due = stepAt(lines, before) + 1;
  if (stepAt(lines, after) === due) return "skips";
  const isNext = stepAt(lines, entry) === due && (after >= 0 || !!nth(lines, entry)?.move);
  return isNext && !(stepAt(lines, after) < due) ? "counts" : undefined;
}

function standsOut(lines: Lines, { entry, before }: Neighbours): boolean {
  const isBlank = (index: number): boolean => nth(lines, index)?.text.trim() === "";
  const indent = (index: number): number => nth(lines, index)?.text.search(/\S/) ?? 0;
  return (isBlank(entry - 1) && !isBlank(before - 1)) || indent(entry + 1) > indent(entry);
}

function sortOddLines(lines: Lines, model: Item, wordings: Wording[], codes: Uint8Array): number | undefined {
  const { distinct, order } = lines;
  const moves = movesOf(lines, codes, "move");
  const [above, below] = boundsOf(lines, model, wordings, codes);
  const isMove = distinct.map(
    (item, id) => wordings[id] === "own" || (wordings[id] === "plain" && !isRoutine(item, moves)),
  );
  function nextMove(entry: number): number {
    do entry++;
    while (entry < order.length && !isMove[at(order, entry)]);
    return entry;
  }

  let next = -1;
  let index = 0;
  let before = -1;
  let after = codes.indexOf(MOVE);
  for (let entry = 0; entry < order.length; entry++) {
    if (entry === after) {
      index++;
      before = entry;
      after = codes.indexOf(MOVE, entry + 1);
      continue;
    }
    const item = at(distinct, at(order, entry));
    const wording = at(wordings, at(order, entry));
    if (wording === "noise" && item.form.count > 2) continue;

    if (next <= entry) next = nextMove(entry);
    const place = { moves, index, previous: nth(lines, before)?.move, next: nth(lines, next)?.move };
    const neighbours = { entry, before, after };
    const isInside = before >= 0 && after >= 0;
    const zone = isInside ? "inside" : entry > above && entry < below ? "edge" : "apart";
    const numbering = zone === "apart" || isRoutine(item, moves) ? undefined : numberingOf(lines, neighbours);
    const skipsAhead = wording === "gap" && numbering !== "skips";
    const endsEarly = entry === order.length - 1 && breaksOff(item, model);
    if (before >= 0 && entry <= below && (skipsAhead || endsEarly)) return entry;

    const isUsualForm = item.form.roles === model.form.roles;
    const sort = sortOdd({
      item,
      wording,
      isUsualForm,
      place,
      zone,
      numbering,
      standsOut: standsOut(lines, neighbours),
    });
    codes[entry] = codeOf(sort);
    if (isInside && RETRACTS.test(item.text)) codes[before] = codeOf("open");
    if (sort === "move" || sort === "plain") before = entry;
  }
  return undefined;
}

export function sortEntries(lines: Lines, model: Item): Sorted {
  const wordings = wordingsOf(lines.distinct, model);
  const codes = new Uint8Array(lines.order.length);
  lines.order.forEach((id, entry) => (codes[entry] = wordings[id] === "own" ? MOVE : NOISE));
  const cut = codes.includes(NOISE) ? sortOddLines(lines, model, wordings, codes) : undefined;
  if (cut === undefined) return { codes };
  // In "A -> C ..." the break comes after the move.
  const { form, text } = at(lines.distinct, at(lines.order, cut));
  codes.fill(NOISE, cut);
  if (form.roles === model.form.roles && text.search(GAP) > 0) codes[cut] = MOVE;
  return { codes, cut };
}

// Step 2: each line of the chosen attempt is a move, known noise, or doubtful.

import { at } from "../../engine/position";
import { fail, ok, type Result } from "../../formats/result";
import type { Attempt } from "../choose/attempts";
import { labelsIn, nth, recorder, sourceOf, type MoveList, type WrittenMove } from "../list";
import { stepAt, type Form, type Item, type Lines } from "../parse/forms";
import { isValue } from "../parse/tokens";
import type { Cause } from "../report";
import { GAP } from "../words";
import { otherMeaning, surplusOf } from "./doubts";
import { DOUBTFUL, MOVE, NOISE, sortOdd } from "./odd";
import { breaksOff, wordingOf, type Wording } from "./wording";

/** How many moves are enough to tell the usual form. */
const SAMPLE_MOVES = 300;
/** All that stands between two moves in running text: nothing, or "After that,". */
const LINK = /^(?:\D{0,20},| ?and|[^\w`]*)\s*$/;
/** Takes back the move before it. */
const RETRACTS =
  /\b(?:oops|should (?:be|have been)|(?:that|this)(?: move)?(?:'s| is| was) (?:illegal|wrong|not allowed))\b/i;
/** Model benchmarks write `[disk, from, to]` with pegs from 0. */
const TRIPLE = /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/;

/** A move in the commonest form, where a direction, a source and a disk's number each count for more. */
function findModel({ distinct, order }: Lines): Item | undefined {
  const weights = new Map<Form, number>();
  for (let entry = 0, seen = 0; entry < order.length && seen < SAMPLE_MOVES; entry++) {
    const { form } = at(distinct, at(order, entry));
    const { directed, from, disk } = form.roles ?? {};
    const worth = (directed ? 2 : 1) * (from === undefined ? 1 : 3) * (disk === undefined ? 2 : 3);
    if (form.kind === "move" && ++seen) weights.set(form, (weights.get(form) ?? 0) + worth);
  }
  return [...weights].sort(([, a], [, b]) => b - a)[0]?.[0].sample[0];
}

function wordingsOf({ distinct }: Lines, model: Item): Wording[] {
  // A short list may not name every peg in its usual form.
  const known = distinct.filter(({ form }) =>
    model.form.count < 7 ? form.kind === "move" : form === model.form,
  );
  const labels = new Set(labelsIn(known.flatMap(({ move }) => move ?? [])));
  return distinct.map((item) => wordingOf(item, model, labels));
}

/** Sorts the lines beside the usual ones, and returns the entry at which the list breaks off, if it does. */
function sortOddLines(lines: Lines, model: Item, wordings: Wording[], sorts: Uint8Array): number | undefined {
  const { distinct, order } = lines;
  const usual = movesOf(lines, sorts, MOVE);
  // The list reaches beyond its usual lines as far as others touch them.
  const parts = distinct.map(
    ({ text, form }, id) =>
      wordings[id] === "noise" && model.form.count > 2 && form.count <= 8 && !LINK.test(text),
  );
  const [first, last] = [sorts.indexOf(MOVE), sorts.lastIndexOf(MOVE)];
  const above = order.subarray(0, first).findLastIndex((id) => at(parts, id));
  const below = last + (order.subarray(last).findIndex((id) => at(parts, id)) >>> 0);
  const indent = (entry: number): number => nth(lines, entry)?.text.search(/\S/) ?? 0;
  for (let [entry, place, before, after] = [0, 0, -1, first]; entry < order.length; entry++) {
    if (entry === after) {
      [place, before, after] = [place + 1, entry, sorts.indexOf(MOVE, entry + 1)];
      continue;
    }
    const [item, wording] = [at(distinct, at(order, entry)), at(wordings, at(order, entry))];
    if (wording === "noise" && item.form.count > 2) continue;
    const steps = [stepAt(lines, before), stepAt(lines, entry), stepAt(lines, after)] as const;
    const skips = wording === "gap" && steps[2] !== steps[0] + 1;
    if (before >= 0 && entry <= below && (skips || (entry === order.length - 1 && breaksOff(item, model)))) {
      // In "A -> C ..." the break comes after the move.
      if (item.form.roles === model.form.roles && item.text.search(GAP) > 0) sorts[entry] = MOVE;
      sorts.fill(NOISE, entry + 1);
      return entry;
    }
    const zone = before >= 0 && after >= 0 ? "inside" : entry > above && entry < below ? "edge" : "apart";
    const standsOut =
      indent(entry - 1) < Math.min(0, indent(before - 1)) || indent(entry + 1) > indent(entry);
    sorts[entry] = sortOdd({ item, wording, usual, place, zone, standsOut, steps }, model);
    if (after >= 0 && RETRACTS.test(item.text)) sorts[before] = DOUBTFUL;
    if (sorts[entry] === MOVE) before = entry;
  }
  return undefined;
}

/** The moves of the entries that are sorted from `MOVE` up to `highest`. */
function movesOf({ text, distinct, order, offsets }: Lines, sorts: Uint8Array, highest: number): MoveList {
  const moves = recorder<WrittenMove>({ text, begin: 0, end: sorts.length });
  const ids: number[] = [];
  sorts.forEach((sort, entry) => {
    const id = at(order, entry);
    const move = sort >= MOVE && sort <= highest && at(distinct, id).move;
    if (move) moves.add((ids[id] ??= moves.distinct.push(move) - 1), at(offsets, entry));
  });
  return moves.done();
}

/** `hasFields` tells that the user said what each value is, and `isMarked` that the text calls this its answer. */
export function sortLines(lines: Attempt, hasFields: boolean, isMarked: boolean): Result<MoveList, Cause> {
  const [model, sorts] = [findModel(lines), new Uint8Array(lines.order.length)];
  if (!model) return ok(movesOf(lines, sorts, MOVE));
  const wordings = wordingsOf(lines, model);
  lines.order.forEach((id, entry) => (sorts[entry] = wordings[id] === "usual" ? MOVE : NOISE));
  const cut = sorts.includes(NOISE) ? sortOddLines(lines, model, wordings, sorts) : undefined;
  const [all, isBare] = [movesOf(lines, sorts, MOVE), !hasFields && model.tokens.every(isValue)];
  const kind = hasFields ? undefined : otherMeaning(all, isBare);
  if (kind) return fail({ kind, source: sourceOf(all, 0) });
  const surplus = isMarked ? [] : surplusOf(all, isBare);
  for (let [entry, next] = [0, 0]; next < surplus.length; entry++)
    if (lines.offsets[entry] === surplus[next] && ++next) sorts[entry] = DOUBTFUL;

  const list: MoveList = {
    ...(surplus.length > 0 ? movesOf(lines, sorts, MOVE) : all),
    preface: lines.preface,
    firstPeg: TRIPLE.test(model.text) ? 0 : 1,
    cut: cut === undefined ? cut : { kind: "cut-off", source: sourceOf(lines, cut) },
  };
  const offset = lines.offsets[sorts.indexOf(DOUBTFUL)];
  if (offset === undefined) return ok(list);
  const areMoves = sorts.every((sort, entry) => sort !== DOUBTFUL || nth(lines, entry)?.form.kind === "move");
  return ok({
    ...list,
    doubt: { offset, list: areMoves ? { ...list, ...movesOf(lines, sorts, DOUBTFUL) } : undefined },
  });
}

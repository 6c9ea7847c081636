// Step 2: each line of the list is a move, known noise, or doubtful.

import { at } from "../../engine/position";
import { stepAt, type Form, type Item, type Lines } from "./forms";
import { labelsIn, nth, opensTower, sameMove, type WrittenMove } from "./list";
import { breaksOff, namesDisk, wordingOf, type Wording } from "./wording";
import { GAP } from "./words";

export const [NOISE, MOVE, DOUBTFUL] = [0, 1, 2];

export interface Sorted {
  /** A move in the list's usual form. */
  readonly model?: Item;
  /** For each entry: `NOISE`, `MOVE` or `DOUBTFUL`. */
  readonly sorts: Uint8Array;
  /** The entry at which the list breaks off. */
  readonly cut?: number;
}

/** Where a line stands. `before` and `after` are the entries of the moves around it, or -1. */
interface Place extends Record<"entry" | "before" | "after", number> {
  readonly zone: "inside" | "edge" | "apart";
}

const READS_AS_MOVE: Wording[] = ["plain", "vague", "aside", "tower"];
/** How many entries are searched for the usual form, or for the move that an aside tells of. */
const REACH = 300;
const GOES_ON = /^\W*(?:and\b|then|next|finally|lastly|after that|also|然后|最后|次に|最後に)/i;
/** All that stands between two moves in running text: nothing, or "After that,". */
const LINK = /^(?:\D{0,20},| ?and|[^\w`]*)\s*$/;

/** The commonest form of move, where a direction, a source and a disk's number each count for more. */
function usualMove(lines: Lines, begin: number, end: number): Item | undefined {
  const weights = new Map<Form, number>();
  let best: Item | undefined;
  for (let entry = begin, seen = 0; entry < end && seen < REACH; entry++) {
    const item = nth(lines, entry);
    if (item?.form.kind !== "move") continue;
    const { directed, from, disk } = item.form.roles ?? {};
    const worth = (directed ? 2 : 1) * (from === undefined ? 1 : 3) * (disk === undefined ? 2 : 3);
    const weight = (weights.get(item.form) ?? 0) + worth;
    weights.set(item.form, weight);
    if (!best || (best.form !== item.form && weight > (weights.get(best.form) ?? 0))) best = item;
    seen++;
  }
  return best;
}

export function sortLines(lines: Lines, begin: number, end: number): Sorted {
  const model = usualMove(lines, begin, end);
  const sorts = new Uint8Array(lines.order.length);
  if (!model) return { sorts };
  const { distinct: items, order: ids } = lines;
  const isShort = model.form.count < 7;
  const known = items.filter(({ form }) => (isShort ? form.kind === "move" : form === model.form));
  const labels = new Set(labelsIn(known.flatMap(({ move }) => move ?? [])));
  const wordings = items.map((item) => wordingOf(item, model, labels));
  const wordingAt = (entry: number): Wording | undefined =>
    entry >= begin && entry < end ? wordings[at(ids, entry)] : undefined;
  const moveAt = (entry: number): WrittenMove | undefined => nth(lines, entry)?.move;
  function nextUsual(entry: number, step: number): number {
    for (entry += step; wordingAt(entry); entry += step) if (wordingAt(entry) === "usual") return entry;
    return -1;
  }
  /** The list reaches beyond its usual lines as far as others touch them. */
  function reach(entry: number, step: number): number {
    const links = ({ text, form }: Item): boolean => LINK.test(text) || form.count > 8;
    for (entry += step; wordingAt(entry); entry += step)
      if (wordingAt(entry) === "noise" && !links(at(items, at(ids, entry)))) break;
    return entry - step;
  }
  const [firstUsual, lastUsual] = [nextUsual(begin - 1, 1), nextUsual(end, -1)];
  const [first, last] = model.form.count < 3 ? [begin, end] : [reach(firstUsual, -1), reach(lastUsual, 1)];

  /** Whether the disk's nearest move, before or after, is this very one. No real move can be. */
  const tellsOfMove = (entry: number, move: WrittenMove): boolean =>
    [-1, 1].some((step) => {
      for (let other = nextUsual(entry, step); other >= 0 && Math.abs(other - entry) < REACH;) {
        if (sameMove(move, moveAt(other))) return true;
        if (move.disk !== undefined && moveAt(other)?.disk === move.disk) break;
        other = nextUsual(other, step);
      }
      return false;
    });

  /** Whether the moves after a line take a tower from its source, or those before build one on its target. */
  const headsMoves = ({ from, to }: WrittenMove, { before, after }: Place): boolean =>
    opensTower(moveAt(after), moveAt(nextUsual(after, 1)))
      ? moveAt(after)?.from === from
      : before >= 0 && [before, nextUsual(before, -1)].every((entry) => moveAt(entry)?.to === to);

  /** Whether a line that reads as a move is a repeat, an aside or a heading for the moves beside it. */
  function isExplained(item: Item, move: WrittenMove, wording: Wording, place: Place): boolean {
    const { entry, before, after, zone } = place;
    if (wording === "tower") return zone !== "inside" || headsMoves(move, place);
    if (sameMove(move, moveAt(after))) return true;
    if (GOES_ON.test(item.text) && wording !== "aside") return false;
    if (sameMove(move, moveAt(before)) || (zone === "apart" && wording !== "plain")) return true;
    if (namesDisk(item)) return (wording === "aside" || zone === "apart") && tellsOfMove(entry, move);
    if (zone === "inside") return wording === "aside" && headsMoves(move, place);
    const isTitle = move.from === moveAt(firstUsual)?.from && move.to === moveAt(lastUsual)?.to;
    const isSpare = before < 0 ? headsMoves(move, place) : item.tokens.length > 4;
    return wording === "aside" || (isTitle && isSpare && item.tokens.length > 3);
  }

  const sortOdd = (item: Item, wording: Wording, place: Place): number => {
    const { move, form } = item;
    const { entry, before, after, zone } = place;
    const [previous, step, next] = [stepAt(lines, before), stepAt(lines, entry), stepAt(lines, after)];
    const isNumbered = step === previous + 1 && (zone === "inside" ? step < next : zone === "edge" && !!move);
    if (isNumbered) return form.kind === "move" ? MOVE : DOUBTFUL;
    if (wording === "broken" && zone !== "apart") return DOUBTFUL;
    if (wording === "stray" && zone === "inside") return DOUBTFUL;
    if (!move || !READS_AS_MOVE.includes(wording) || entry < first) return NOISE;

    // A base case that prints in words of its own takes strict turns with the rest.
    const isFrequent = form.count > 2 && form.count * 2 >= model.form.count - 1;
    const takesTurns = form.streak + model.form.streak === 0 && Math.abs(form.count - model.form.count) === 1;
    if (isFrequent && takesTurns) return MOVE;
    // Where only one of two lines names its disk, they may be two moves between the same pegs.
    const isUneven = model.move?.disk === undefined ? move.disk : zone === "inside" && !namesDisk(item);
    if (isExplained(item, move, wording, place))
      return isUneven && wording === "plain" && !isFrequent && zone !== "apart" ? DOUBTFUL : NOISE;

    const isPlain = wording === "plain" || (wording === "aside" && form === model.form);
    const isTelling = namesDisk(item) || GOES_ON.test(item.text) || model.form.count < 3;
    if (!isPlain || zone === "apart" || next === previous + 1) return DOUBTFUL;
    if (zone === "inside") return isTelling || !(isFrequent || headsMoves(move, place)) ? MOVE : DOUBTFUL;
    const mayRecall =
      before >= 0 && (move.disk ?? 0) > 1 && !GOES_ON.test(item.text) && tellsOfMove(entry, move);
    return isTelling && !mayRecall && (before >= 0 || move.from) ? MOVE : DOUBTFUL;
  };

  for (let entry = begin, before = -1, after = firstUsual; entry < end; entry++) {
    const wording = at(wordings, at(ids, entry));
    if (entry === after) after = nextUsual(entry, 1);
    if (wording === "usual") sorts[entry] = MOVE;
    else {
      const item = at(items, at(ids, entry));
      const skips = wording === "gap" && stepAt(lines, after) !== stepAt(lines, before) + 1;
      if (before >= 0 && entry <= last + 1 && (skips || (entry === end - 1 && breaksOff(item, model)))) {
        // In "A -> C ..." the break comes after the move.
        if (item.form.roles === model.form.roles && item.text.search(GAP) > 0) sorts[entry] = MOVE;
        return { model, sorts, cut: entry };
      }
      if (wording === "noise" && item.form.count > 2) continue;
      const zone = before >= 0 && after >= 0 ? "inside" : entry >= first && entry <= last ? "edge" : "apart";
      sorts[entry] = sortOdd(item, wording, { entry, before, after, zone });
    }
    if (sorts[entry] === MOVE) before = entry;
  }
  return { model, sorts };
}

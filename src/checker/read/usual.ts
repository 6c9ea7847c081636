import { at } from "../../engine/position";
import type { Form, Item, Lines } from "./forms";
import { labelsIn, nth, opensTower, sameMove, type WrittenMove } from "./list";
import { wordingOf, type Wording } from "./wording";

/** An attempt's moves in its usual form, beside which its other lines are judged. */
export interface Usual {
  readonly lines: Lines;
  readonly model: Item;
  /** Undefined outside the attempt. */
  readonly wordingAt: (entry: number) => Wording | undefined;
}

/** How many entries are searched for the usual form, or for the move that an aside tells of. */
const REACH = 300;
/** All that stands between two moves in running text: nothing, or "After that,". */
const LINK = /^(?:\D{0,20},| ?and|[^\w`]*)\s*$/;

/** It is the commonest form of move, where a direction, a source and a disk's number each count for more. */
export function findUsual(lines: Lines, begin: number, end: number): Usual | undefined {
  const weights = new Map<Form, number>();
  for (let entry = begin, seen = 0; entry < end && seen < REACH; entry++) {
    const { form } = at(lines.distinct, at(lines.order, entry));
    const { directed, from, disk } = form.roles ?? {};
    const worth = (directed ? 2 : 1) * (from === undefined ? 1 : 3) * (disk === undefined ? 2 : 3);
    if (form.kind === "move" && ++seen) weights.set(form, (weights.get(form) ?? 0) + worth);
  }
  const model = [...weights].sort(([, a], [, b]) => b - a)[0]?.[0].sample[0];
  if (!model) return undefined;
  const isShort = model.form.count < 7;
  const known = lines.distinct.filter(({ form }) => (isShort ? form.kind === "move" : form === model.form));
  const labels = new Set(labelsIn(known.flatMap(({ move }) => move ?? [])));
  const wordings = lines.distinct.map((item) => wordingOf(item, model, labels));
  const wordingAt: Usual["wordingAt"] = (entry) =>
    entry >= begin && entry < end ? wordings[at(lines.order, entry)] : undefined;
  return { lines, model, wordingAt };
}

/** The next usual move in a direction, or -1. */
export function nextUsual({ wordingAt }: Usual, entry: number, step: 1 | -1): number {
  for (entry += step; wordingAt(entry); entry += step) if (wordingAt(entry) === "usual") return entry;
  return -1;
}

/** The list reaches beyond its usual lines as far as others touch them. */
export function reach({ lines, model, wordingAt }: Usual, entry: number, step: 1 | -1): number {
  const links = lines.distinct.map(({ text, form }) => form.count > 8 || LINK.test(text));
  for (entry += step; wordingAt(entry); entry += step)
    if (wordingAt(entry) === "noise" && model.form.count > 2 && !links[at(lines.order, entry)]) break;
  return entry - step;
}

/** Whether the disk's nearest move, before or after, is this very one. No real move can be. */
export function tellsOfMove(usual: Usual, entry: number, move: WrittenMove): boolean {
  return ([-1, 1] as const).some((step) => {
    for (
      let other = entry;
      (other = nextUsual(usual, other, step)) >= 0 && Math.abs(other - entry) < REACH;
    ) {
      const near = nth(usual.lines, other)?.move;
      if (sameMove(move, near) || (move.disk ?? -1) === near?.disk) return sameMove(move, near);
    }
    return false;
  });
}

/** Whether the moves after a line take a tower from its source, or those before build one on its target. */
export function headsMoves(usual: Usual, { from, to }: WrittenMove, before: number, after: number): boolean {
  const [first, second] = [after, nextUsual(usual, after, 1)].map((entry) => nth(usual.lines, entry)?.move);
  if (opensTower(first, second)) return first?.from === from;
  return [before, nextUsual(usual, before, -1)].every((entry) => nth(usual.lines, entry)?.move?.to === to);
}

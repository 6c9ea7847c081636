// Lines in the usual form can be in doubt too, as a whole.

import { at } from "../../engine/position";
import { labelsIn, nth, opensTower, sameMove, slice, type Doubt, type MoveList } from "../list";

/** Some lists look like others, but their values mean something else. */
function otherMeaning(list: MoveList, isBare: boolean): Doubt["kind"] | undefined {
  const sample = Array.from(list.order.subarray(0, 64), (id) => at(list.distinct, id));
  const [first, , third] = sample;
  if (!first || !third) return undefined;
  // In "1 left, 2 right, 1 left" the smallest disk always goes the same way.
  if (!first.from) return third.to === first.to && labelsIn(sample).length <= 2 ? "direction" : undefined;
  // In "1 -> 3, 2 -> 2, 1 -> 2" the sources may be disks, since every other one is the smallest.
  const alternates = sample.every(({ from }, index) => (from === first.from) === (index % 2 === 0));
  const isOdd =
    first.disk === undefined
      ? sample.some(({ from, to }) => from === to)
      : isBare && third.disk !== first.disk;
  return alternates && isOdd && /\d/.test(first.from) ? "disk-or-peg" : undefined;
}

/** The same moves twice over may be one answer said again, or a program's fault. */
function repeatOf(list: MoveList): Doubt | undefined {
  const { order, offsets } = list;
  const half = order.length / 2;
  const isTwice =
    half >= 3 &&
    opensTower(nth(list, 0), nth(list, 1)) &&
    order.subarray(half).every((id, index) => id === order[index] && half % 1 === 0);
  return isTwice
    ? { kind: "doubtful-line", offset: at(offsets, half), list: slice(list, 0, half) }
    : undefined;
}

/** An online judge may want "2 3" above or below the moves: 2 disks, 3 moves. */
function countOf(list: MoveList): Doubt | undefined {
  const last = list.order.length - 1;
  const count = { from: String(Math.log2(last + 1)), to: String(last) };
  const index = [0, last].find((outer) => sameMove(nth(list, outer), count));
  if (index === undefined) return undefined;
  const rest = index === 0 ? slice(list, 1, last + 1) : slice(list, 0, last);
  return { kind: "doubtful-line", offset: at(list.offsets, index), list: rest };
}

/** `isBare` lines are values alone. What is marked as the answer is that, however it repeats itself. */
export function doubtOfWhole(list: MoveList, isBare: boolean, isMarked = false): Doubt | undefined {
  const kind = otherMeaning(list, isBare);
  if (kind) return { kind, offset: at(list.offsets, 0) };
  return isMarked ? undefined : (repeatOf(list) ?? (isBare ? countOf(list) : undefined));
}

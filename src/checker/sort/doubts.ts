// Lines in the usual form can be in doubt too.

import { at } from "../../engine/position";
import { labelsIn, nth, opensTower, sameMove, type MoveList } from "../list";

/** Some lists look like others, but their values mean something else. `isBare` lines are values alone. */
export function otherMeaning(list: MoveList, isBare: boolean): "direction" | "disk-or-peg" | undefined {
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

/** The offsets of the moves that may be no part of the list. */
export function surplusOf(list: MoveList, isBare: boolean): Uint32Array {
  const { order, offsets } = list;
  // The same moves over again may be one answer said again, or a program's fault.
  const period = [order.length / 2, order.length / 3].find(
    (length) =>
      Number.isInteger(length) && length > 2 && order.every((id, index) => id === order[index % length]),
  );
  if (period && opensTower(nth(list, 0), nth(list, 1))) return offsets.subarray(period);
  // An online judge may want "2 3" above or below the moves: 2 disks, 3 moves.
  const count = { from: String(Math.log2(order.length)), to: String(order.length - 1) };
  const index =
    [0, order.length - 1].find((outer) => isBare && sameMove(nth(list, outer), count)) ?? order.length;
  return offsets.subarray(index, index + 1);
}

// Lines in the usual form can be in doubt too.

import { at } from "../../engine/position";
import { labelsIn, nth, opensTower, sameMove, type MoveList } from "../list";
import { areLikeSources } from "../parse/columns";

/** Some lists look like others, but their values mean something else. `isBare` lines are values alone. */
export function otherMeaning(list: MoveList, isBare: boolean): "direction" | "disk-or-peg" | undefined {
  const sample = Array.from(list.order.subarray(0, 64), (id) => at(list.distinct, id));
  const [first, , third] = sample;
  if (!first || !third) return undefined;
  // In "move disk 1 to 3" the disks may be sources.
  const [disks, targets] = [sample.map(({ disk }) => String(disk)), sample.map(({ to }) => to)];
  if (!first.from && /\d/.test(first.to) && areLikeSources(disks, targets)) return "disk-or-peg";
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

/** The length of a list that is given two or three times over: one answer said again, or a program's fault. */
function repeatedLength(list: MoveList): number | undefined {
  const { order } = list;
  if (!opensTower(nth(list, 0), nth(list, 1))) return undefined;
  const lengths = [order.length / 2, order.length / 3].filter(
    (length) => Number.isInteger(length) && length > 2,
  );
  return lengths.find((length) => order.every((id, index) => id === order[index % length]));
}

/** An online judge may want "2 3" above or below the moves: 2 disks, 3 moves. */
function countLine(list: MoveList): number | undefined {
  const { length } = list.order;
  const counts = { from: String(Math.log2(length)), to: String(length - 1) };
  return [0, length - 1].find((index) => sameMove(nth(list, index), counts));
}

/** The offsets of the moves that may be no part of the list. */
export function surplusOf(list: MoveList, isBare: boolean): Uint32Array {
  const length = repeatedLength(list);
  if (length !== undefined) return list.offsets.subarray(length);
  const index = isBare ? countLine(list) : undefined;
  return index === undefined ? new Uint32Array() : list.offsets.subarray(index, index + 1);
}

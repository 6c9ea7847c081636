// A line that is not in the list's usual form is sorted by its wording and by the moves around it.

import { range } from "../../engine/position";
import { nth, opensTower, sameMove, type MoveList, type WrittenMove } from "../list";
import type { Item } from "../parse/forms";
import { GOES_ON } from "../words";
import { namesDisk, type Wording } from "./wording";

export const [NOISE, MOVE, DOUBTFUL] = [0, 1, 2];

interface OddLine {
  readonly item: Item;
  readonly wording: Wording;
  /** The moves in the usual form, and how many of them come before this line. */
  readonly usual: MoveList;
  readonly place: number;
  /** Among those moves, or touching the first or the last of them, or parted from them by noise. */
  readonly zone: "inside" | "edge" | "apart";
  /** Whether it has a blank line above it, unlike the moves, or the line below is indented further. */
  readonly standsOut: boolean;
  /** The numbers that the list gives to the move before, to this line and to the move after, or NaN. */
  readonly steps: readonly [number, number, number];
}

/** How far an aside may be from the move that it tells of. */
const REACH = 300;
const LARGEST = /largest|biggest|最大/i;

/** Whether the disk's nearest move, before or after, is this very one. No real move can be. */
function tellsOfMove({ usual, place }: OddLine, move: WrittenMove): boolean {
  const sides = [range(REACH).map((step) => place + step), range(REACH).map((step) => place - 1 - step)];
  const isOfDisk = (near?: WrittenMove): boolean => sameMove(move, near) || near?.disk === (move.disk ?? -1);
  return sides.some((side) => sameMove(move, side.map((index) => nth(usual, index)).find(isOfDisk)));
}

/** Whether the moves after it take a tower from its source, or those before build one on its target. */
function headsMoves({ usual, place }: OddLine, { from, to }: WrittenMove): boolean {
  if (opensTower(nth(usual, place), nth(usual, place + 1))) return nth(usual, place)?.from === from;
  return nth(usual, place - 1)?.to === to && nth(usual, place - 2)?.to === to;
}

/** Whether a line that reads as a move is a repeat, an aside or a heading for the moves beside it. */
function isExplained(odd: OddLine, move: WrittenMove): boolean {
  const { item, wording, usual, place, zone, standsOut } = odd;
  if (item.form.kind === "remark") return zone !== "inside" || headsMoves(odd, move);
  // A move that is made twice reads like one that is told twice. Only wording, layout or habit tells them apart.
  const isHabit = item.form.count * 2 > usual.order.length;
  const mayRepeat = wording === "aside" || zone === "apart" || isHabit;
  const mayAnnounce = mayRepeat || standsOut || LARGEST.test(item.text);
  if ((mayAnnounce && sameMove(move, nth(usual, place))) || (zone === "apart" && place === 0)) return true;
  if (GOES_ON.test(item.text) && wording !== "aside") return false;
  if (mayRepeat && sameMove(move, nth(usual, place - 1))) return true;
  if (zone === "apart" && wording !== "plain") return true;
  if (namesDisk(item)) return (wording === "aside" || zone === "apart") && tellsOfMove(odd, move);
  if (wording === "aside") return zone !== "inside" || headsMoves(odd, move);
  // A title or a summary has words of its own.
  const namesGoal = move.to === nth(usual, usual.order.length - 1)?.to;
  const isTitle = zone !== "inside" && item.tokens.length > (place === 0 && namesGoal ? 3 : 4);
  return isTitle && (headsMoves(odd, move) || sameMove(move, nth(usual, place) ?? nth(usual, place - 1)));
}

/** Whether a plain line that nothing explains could still be something else than a move. */
function isInDoubt(odd: OddLine, move: WrittenMove): boolean {
  const { item, usual, place, zone, steps } = odd;
  if (zone === "apart" || steps[2] === steps[0] + 1 || sameMove(move, nth(usual, place))) return true;
  if (GOES_ON.test(item.text) || usual.order.length < 3) return false;
  if (sameMove(move, nth(usual, place - 1))) return true;
  if (!namesDisk(item)) return zone === "edge" || item.form.count > 2 || headsMoves(odd, move);
  // Above the list it may set a disk up, and below it, recall one of its moves.
  return zone === "edge" && (place === 0 ? !move.from : (move.disk ?? 0) > 1 && tellsOfMove(odd, move));
}

export function sortOdd(odd: OddLine, model: Item): number {
  const { item, wording, zone } = odd;
  const { move, form } = item;
  const [before, step, after] = odd.steps;
  const takesNumber = step === before + 1 && (zone === "inside" ? step < after : zone === "edge" && !!move);
  if (takesNumber) return form.kind === "move" ? MOVE : DOUBTFUL;
  if (wording === "broken" ? zone !== "apart" : wording === "stray" && zone === "inside") return DOUBTFUL;
  if (!move || !["plain", "vague", "aside"].includes(wording)) return NOISE;

  // A base case that prints in words of its own takes strict turns with the rest.
  const takesTurns = form.streak + model.form.streak === 0 && Math.abs(form.count - model.form.count) === 1;
  if (form.count > 2 && takesTurns) return MOVE;
  if (isExplained(odd, move)) return NOISE;
  const isPlain = wording === "plain" || form === model.form;
  return isPlain && !isInDoubt(odd, move) ? MOVE : DOUBTFUL;
}

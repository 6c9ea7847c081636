// A line that is in none of the list's own forms is a move, noise, or doubtful.

import type { LineDoubt, MoveList, WrittenMove } from "../list";
import type { Item } from "../parse/forms";
import { GOES_ON } from "../words";
import {
  announces,
  closesTower,
  headsTower,
  mentionsNeighbour,
  namesRoute,
  repeats,
  tellsOfMove,
  type Place,
} from "./explain";
import { namesDisk, type Wording } from "./wording";

/** An `explained` line reads as a move but is left out. The rest are the kinds of doubt. */
export type Sort = "noise" | "move" | "explained" | LineDoubt;

export interface OddLine {
  readonly item: Item;
  readonly wording: Wording;
  readonly isUsualForm: boolean;
  readonly place: Place;
  /** Among the list's moves, or touching the first or the last of them, or parted from them by other text. */
  readonly zone: "inside" | "edge" | "apart";
  /** Whether it has a blank line above it, unlike the moves, or the line below is indented further. */
  readonly standsOut: boolean;
  /** Whether the list's step numbers count it in, or pass over it. */
  readonly numbering?: "counts" | "skips";
}

/** Whether its form comes all the time, as a program's trace does. */
export function isRoutine({ form }: Item, moves: MoveList): boolean {
  return form.count > 2 && form.count * 3 > moves.order.length;
}

/** With nothing to mark its direction, a line such as "between A and C" only names a pair. */
function readingsOf({ form }: Item, move: WrittenMove): WrittenMove[] {
  if (form.roles?.directed || move.from === undefined) return [move];
  const pair = { from: move.from, to: move.to };
  return [pair, { from: pair.to, to: pair.from }];
}

/** A move that is made twice reads like one that is told twice. Only wording, layout or habit tells them apart. */
function isRetold(odd: OddLine, move: WrittenMove): boolean {
  const { item, wording, place, zone, standsOut } = odd;
  if (item.form.kind !== "move") return false;
  const isHabit = item.form.count * 2 > place.moves.order.length;
  const mayRepeat = isHabit || wording === "aside" || zone === "apart";
  const mayAnnounce = mayRepeat || standsOut;
  return readingsOf(item, move).some(
    (one) => (mayRepeat && repeats(place, one)) || (mayAnnounce && announces(place, one)),
  );
}

/** What follows the list, parted from it, is talk about it, unless it plainly adds a move. */
function isAfterword({ item, wording, place, zone, standsOut }: OddLine, move: WrittenMove): boolean {
  if (zone === "inside" || place.index === 0 || GOES_ON.test(item.text)) return false;
  return wording === "aside" ? zone === "apart" || standsOut : zone === "apart" && tellsOfMove(place, move);
}

/** A line that touches the list may be its title or its summary. A plain one needs words of its own for that. */
function isTitle({ item, wording, place, zone }: OddLine, move: WrittenMove): boolean {
  if (zone === "inside") return false;
  if (namesDisk(item)) return wording === "aside" && tellsOfMove(place, move);
  const isWholeRoute = namesRoute(place, move);
  if (wording === "aside") return isWholeRoute || closesTower(place, move);
  const fewestTokens = place.index === 0 && isWholeRoute ? 4 : 5;
  return (isWholeRoute || headsTower(place, move)) && item.tokens.length >= fewestTokens;
}

/** A program's trace may also tell of a tower when it is done. */
function isHeading({ item, wording, place }: OddLine, move: WrittenMove): boolean {
  if (isRoutine(item, place.moves)) return headsTower(place, move) || closesTower(place, move);
  return wording === "aside" && headsTower(place, move);
}

function isExplained(odd: OddLine, move: WrittenMove): boolean {
  const { item, wording, place, zone, standsOut } = odd;
  const isPreface = zone === "apart" && place.index === 0;
  if (isPreface) return true;
  const addsMove = wording === "plain" && GOES_ON.test(item.text);
  if (addsMove) return standsOut && announces(place, move);
  return isRetold(odd, move) || isAfterword(odd, move) || isTitle(odd, move) || isHeading(odd, move);
}

/** A denied move is never taken, but one in the usual form may have any remark after it. */
function mayBeTaken({ item: { form }, isUsualForm }: OddLine): boolean {
  return isUsualForm || (form.kind === "move" && form.tone !== "denial");
}

function doubtOf(odd: OddLine, move: WrittenMove): Sort {
  const { item, wording, place, numbering, isUsualForm } = odd;
  if (!mayBeTaken(odd)) return "open";
  if (isUsualForm) return "plain";
  if (isRoutine(item, place.moves)) return "routine";
  if (announces(place, move) || repeats(place, move)) return "open";
  return wording === "plain" && numbering !== "skips" ? "plain" : "aside";
}

export function sortOdd(odd: OddLine): Sort {
  const { item, wording, zone, numbering } = odd;
  const { move } = item;
  if (numbering === "counts") return mayBeTaken(odd) ? "move" : "open";
  if (wording === "broken") return zone === "apart" ? "noise" : "open";
  if (wording === "partial" || wording === "stray") {
    const isNear = wording === "partial" ? zone !== "apart" : zone === "inside";
    return isNear && !mentionsNeighbour(odd.place, item.tokens) ? "open" : "noise";
  }
  if (!move || (wording !== "plain" && wording !== "aside")) return "noise";
  return isExplained(odd, move) ? "explained" : doubtOf(odd, move);
}

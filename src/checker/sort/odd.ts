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
  const { from, to } = move;
  return form.roles?.directed || from === undefined
    ? [move]
    : [
        { from, to },
        { from: to, to: from },
      ];
}

/** A move that is made twice reads like one that is told twice. Only wording, layout or habit tells them apart. */
function isRetold(odd: OddLine, move: WrittenMove): boolean {
  const { item, wording, place, zone, standsOut } = odd;
  const isHabit = item.form.count * 2 > place.moves.order.length;
  const mayRepeat = isHabit || wording === "aside" || zone === "apart";
  return readingsOf(item, move).some(
    (one) => (mayRepeat && repeats(place, one)) || ((mayRepeat || standsOut) && announces(place, one)),
  );
}

/** Above the list or below it. A title has words of its own, and names no single disk. */
function isTitle({ item, wording, place }: OddLine, move: WrittenMove): boolean {
  if (wording === "aside") return namesDisk(item) ? tellsOfMove(place, move) : namesRoute(place, move);
  if (namesDisk(item)) return false;
  const fewestTokens = place.index === 0 && namesRoute(place, move) ? 4 : 5;
  const fitsMoves = namesRoute(place, move) || headsTower(place, move);
  return fitsMoves && item.tokens.length >= fewestTokens;
}

function isExplained(odd: OddLine, move: WrittenMove): boolean {
  const { item, wording, place, zone } = odd;
  const mayAddMove = GOES_ON.test(item.text);
  if (zone === "apart" && place.index === 0) return true;
  if (mayAddMove && wording === "plain") return odd.standsOut && announces(place, move);
  if (item.form.kind === "move" && isRetold(odd, move)) return true;
  if (zone === "apart" && !mayAddMove && (wording === "aside" || tellsOfMove(place, move))) return true;
  if (zone !== "inside" && isTitle(odd, move)) return true;
  const mayHead = wording === "aside" || isRoutine(item, place.moves);
  return mayHead && (headsTower(place, move) || closesTower(place, move));
}

function doubtOf({ item, wording, place, numbering }: OddLine, move: WrittenMove): Sort {
  if (item.form.kind !== "move" || item.form.tone === "denial") return "open";
  if (isRoutine(item, place.moves)) return "routine";
  if (announces(place, move) || repeats(place, move)) return "open";
  return wording === "plain" && numbering !== "skips" ? "plain" : "aside";
}

export function sortOdd(odd: OddLine): Sort {
  const { item, wording, zone, numbering } = odd;
  const { move, form } = item;
  if (numbering === "counts") return form.kind === "move" && form.tone !== "denial" ? "move" : "open";
  if (wording === "broken") return zone === "apart" ? "noise" : "open";
  if (wording === "partial" || wording === "stray") {
    const isNear = wording === "partial" ? zone !== "apart" : zone === "inside";
    return isNear && !mentionsNeighbour(odd.place, item.tokens) ? "open" : "noise";
  }
  if (!move || (wording !== "plain" && wording !== "aside")) return "noise";
  return isExplained(odd, move) ? "explained" : doubtOf(odd, move);
}

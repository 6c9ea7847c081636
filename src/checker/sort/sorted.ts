import { at } from "../../engine/position";
import { recorder, type MoveList, type WrittenMove } from "../list";
import type { Lines } from "../parse/forms";
import type { Sort } from "./odd";

/** There may be millions of entries, so each one's sort is held as its index here. */
const SORTS: readonly Sort[] = ["noise", "move", "explained", "plain", "aside", "routine", "open"];

export const codeOf = (sort: Sort): number => SORTS.indexOf(sort);

/** The moves of the entries whose code is one of these sorts. */
export function movesOf(
  { text, distinct, order, offsets }: Lines,
  codes: Uint8Array,
  ...sorts: Sort[]
): MoveList {
  const isWanted = SORTS.map((sort) => sorts.includes(sort));
  const moves = recorder<WrittenMove>({ text, begin: 0, end: codes.length });
  const ids: number[] = [];
  codes.forEach((code, entry) => {
    const id = at(order, entry);
    const move = isWanted[code] && at(distinct, id).move;
    if (!move) return;
    ids[id] ??= moves.distinct.push(move) - 1;
    moves.add(ids[id], at(offsets, entry));
  });
  return moves.done();
}

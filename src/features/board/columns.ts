import type { Disk, Peg } from "../../engine/position";
import { dispatch, getState } from "../../store/store";
import { followPress, isFreePress, pegAt } from "./press";

const choose = (peg: Peg): void => dispatch({ kind: "choose", peg });

function buriedDiskAt({ target }: PointerEvent): Disk | undefined {
  const body = target instanceof Element && target.closest<HTMLElement>('[data-top="false"] > [data-disk]');
  return body ? Number(body.dataset.disk) : undefined;
}

/**
 * A press that no top disk has taken. A tap chooses the column's peg, and a swipe chooses the two that
 * it joins. One that pulls at a buried disk is told why that stays.
 */
export function pressColumn(press: PointerEvent): void {
  const peg = pegAt(press);
  if (peg === undefined || !isFreePress(press)) return;
  const buried = buriedDiskAt(press);
  followPress(press, {
    tap: () => choose(peg),
    start: () => buried && dispatch({ kind: "grab", disk: buried }),
    drop(release) {
      const to = pegAt(release);
      if (buried || to === undefined || to === peg) return;
      dispatch({ kind: "put-back" });
      choose(peg);
      if (getState().held) choose(to);
    },
  });
}

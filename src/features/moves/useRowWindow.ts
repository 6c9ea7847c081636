import { useLayoutEffect, useState, type RefObject } from "react";
import { range } from "../../engine/position";
import { useSize } from "../../ui/useSize";

export const ROW_HEIGHT = 44;
/** No element can be 2⁶⁴ rows tall, so the scroll bar covers this many, and moves on near its ends. */
const SCROLLED_ROWS = 20_000n;
const EDGE_ROWS = 50n;
const SPARE_ROWS = 3n;

export interface RowWindow {
  /** The rows to draw, and how far down each lies. */
  readonly rows: { readonly index: bigint; readonly top: number }[];
  readonly height: number;
  readonly onScroll: () => void;
}

function clamp(value: bigint, max: bigint): bigint {
  return value < 0n || max < 0n ? 0n : value > max ? max : value;
}

/** Which of `count` rows are in view. It scrolls to `followed` whenever that or the room changes. */
export function useRowWindow(
  scroller: RefObject<HTMLElement | null>,
  count: bigint,
  followed: bigint,
): RowWindow {
  const size = useSize(scroller);
  const fitting = BigInt(Math.floor((size?.height ?? 0) / ROW_HEIGHT));
  // A jump is a scroll that the list makes itself: the scroll bar begins at `base`, and `top` is to be in view.
  const [jump, setJump] = useState({ base: 0n, top: 0n });
  const [first, setFirst] = useState(0n);
  const [seen, setSeen] = useState<string>();

  function jumpTo(row: bigint): void {
    const top = clamp(row, count - fitting);
    setJump({ base: clamp(top - SCROLLED_ROWS / 2n, count - SCROLLED_ROWS), top });
    setFirst(top);
  }

  const wanted = [followed, count, fitting].join();
  if (size && seen !== wanted) {
    setSeen(wanted);
    if (followed <= first || followed >= first + fitting || first + fitting > count)
      jumpTo(followed - fitting / 2n);
  }

  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: Number(jump.top - jump.base) * ROW_HEIGHT });
  }, [scroller, jump]);

  const { base } = jump;
  const scrolled = clamp(count - base, SCROLLED_ROWS);
  const begin = clamp(first - SPARE_ROWS, count);
  return {
    rows: range(Number(clamp(first + fitting + SPARE_ROWS, count) - begin)).map((offset) => {
      const index = begin + BigInt(offset);
      return { index, top: Number(index - base) * ROW_HEIGHT };
    }),
    height: Number(scrolled) * ROW_HEIGHT,
    onScroll() {
      const down = BigInt(Math.floor(Math.max(0, scroller.current?.scrollTop ?? 0) / ROW_HEIGHT));
      const moreAbove = down < EDGE_ROWS && base > 0n;
      const moreBelow = down + fitting > scrolled - EDGE_ROWS && base + scrolled < count;
      if (moreAbove || moreBelow) jumpTo(base + down);
      else setFirst(base + down);
    },
  };
}

// Small movements that answer the hand. They use `translate` and `rotate`, and leave `transform` to the flights.
import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";
import type { Disk } from "../../engine/position";
import type { Message } from "../../state/message";
import { getState, useStore } from "../../store/store";
import { LESS_MOTION } from "../../ui/media";
import { diskIn } from "./flights";
import { clamp } from "./geometry";

const SHAKE = { translate: ["0", "-6px", "5px", "-3px", "0"] };
const DIP = { translate: ["0 0", "0 10px", "0 0"] };
const REFUSAL_MS = 240;
/** In degrees, and degrees for each pixel a millisecond. One lean eases into the next, so a few a second are enough. */
const LEAN = { most: 7, bySpeed: 6, everyMs: 90, lastsMs: 300 };

function diskInTheWay(message: Message): Disk | undefined {
  if (message.kind === "buried") return message.top;
  return message.kind === "refused" && message.refusal.kind === "larger-on-smaller"
    ? message.refusal.below
    : undefined;
}

/** A refused disk dips, and the one in its way shakes. */
export function useRefusals(layer: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function react(message: Message): void {
      if (LESS_MOTION.matches) return;
      const [{ held }, blocker] = [getState(), diskInTheWay(message)];
      if (blocker) diskIn(layer.current, blocker)?.animate(SHAKE, REFUSAL_MS);
      if (held && message.kind === "refused") diskIn(layer.current, held.disk)?.animate(DIP, REFUSAL_MS);
    }
    return useStore.subscribe((state) => state.message, react);
  }, [layer]);
}

/** The ref of a disk that is dragged, by `x` so far. It leans with its motion, and rights itself when that stops. */
export function useLean(x: number | undefined): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  const last = useRef({ x: 0, at: 0, degrees: 0 });
  useLayoutEffect(() => {
    const at = performance.now();
    if (x === undefined) last.current = { x: 0, at: 0, degrees: 0 };
    const since = at - last.current.at;
    if (x === undefined || since < LEAN.everyMs || LESS_MOTION.matches) return;
    const degrees = clamp(-LEAN.most, ((x - last.current.x) / since) * LEAN.bySpeed, LEAN.most);
    const from = since < 2 * LEAN.everyMs ? last.current.degrees : 0;
    body.current?.animate(
      { rotate: [`${from}deg`, `${degrees}deg`, "0deg"], offset: [0, 0.3] },
      LEAN.lastsMs,
    );
    last.current = { x, at, degrees };
  }, [x]);
  return body;
}

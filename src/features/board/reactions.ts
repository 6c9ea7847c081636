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
/** In degrees, and degrees for each pixel a millisecond. */
const LEAN = { most: 7, bySpeed: 6, followsInMs: 80, restsAfterMs: 120, rightsInMs: 160 };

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

interface Lean {
  readonly x: number;
  readonly at: number;
  readonly degrees: number;
}

const UPRIGHT: Lean = { x: 0, at: 0, degrees: 0 };

/** It follows the speed a little late, which smooths the pointer's uneven steps. */
function leanAfter(last: Lean, x: number, at: number): Lean {
  const since = Math.max(1, at - last.at);
  const wanted = clamp(-LEAN.most, ((x - last.x) / since) * LEAN.bySpeed, LEAN.most);
  return { x, at, degrees: last.degrees + (wanted - last.degrees) * Math.min(1, since / LEAN.followsInMs) };
}

/** The ref of a disk that is dragged, by `x` so far. It leans with its motion, and rights itself when that stops. */
export function useLean(x: number | undefined): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  const last = useRef(UPRIGHT);
  useLayoutEffect(() => {
    const element = body.current;
    if (x === undefined) last.current = UPRIGHT;
    if (x === undefined || !element || LESS_MOTION.matches) return;
    const lean = (last.current = leanAfter(last.current, x, performance.now()));
    // Set, not animated: an animation that runs beside the drag would double its cost.
    element.style.setProperty("rotate", `${lean.degrees}deg`);
    let righting: Animation | undefined;
    const resting = setTimeout(() => {
      last.current = { ...lean, degrees: 0 };
      righting = element.animate({ rotate: "0deg" }, { duration: LEAN.rightsInMs, fill: "forwards" });
    }, LEAN.restsAfterMs);
    return () => {
      clearTimeout(resting);
      righting?.cancel();
      element.style.removeProperty("rotate");
    };
  }, [x]);
  return body;
}

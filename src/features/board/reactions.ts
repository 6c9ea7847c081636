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
const MAX_LEAN_DEGREES = 8;
const UPRIGHT_AFTER_MS = 320;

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

/** A disk that is dragged, by `x` so far, leans with its motion, and rights itself when that stops. */
export function useLean(body: RefObject<HTMLElement | null>, x: number | undefined): void {
  const last = useRef({ x: 0, degrees: 0 });
  useLayoutEffect(() => {
    const pull = ((x ?? 0) - last.current.x) / 3;
    const degrees = clamp(-MAX_LEAN_DEGREES, last.current.degrees * 0.7 + pull * 0.3, MAX_LEAN_DEGREES);
    last.current = x === undefined ? { x: 0, degrees: 0 } : { x, degrees };
    if (x === undefined || LESS_MOTION.matches) return;
    const leaning = body.current?.animate({ rotate: [`${degrees}deg`, "0deg"] }, UPRIGHT_AFTER_MS);
    return () => leaning?.cancel();
  }, [body, x]);
}

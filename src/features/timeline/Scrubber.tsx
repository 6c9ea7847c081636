import type { KeyboardEvent, ReactNode } from "react";
import { useAfterMove } from "../../store/follow";
import { dispatch, getState } from "../../store/store";
import { useText } from "../../store/text";
import { Slider } from "./Slider";

/** A slider's value is a `number`, so a longer game is scaled to this many notches. */
const MAX_NOTCHES = 1_000_000n;

export function Scrubber(): ReactNode {
  const text = useText("controls").timeline;
  const cursor = useAfterMove(({ game }) => game.cursor);
  const length = useAfterMove(({ game }) => game.timeline.length);
  const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;

  // The keys go by moves, not by notches.
  function handleKey(event: KeyboardEvent): void {
    const { cursor: now, timeline } = getState().game;
    const page = timeline.length / 10n + 1n;
    const steps: Partial<Record<string, bigint>> = {
      ArrowLeft: -1n,
      ArrowDown: -1n,
      ArrowRight: 1n,
      ArrowUp: 1n,
      PageDown: -page,
      PageUp: page,
      Home: -timeline.length,
      End: timeline.length,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    dispatch({ kind: "seek", cursor: now + step });
  }

  return (
    <Slider
      aria-label={text.label}
      aria-valuetext={text.position(cursor, length)}
      max={Number(notches)}
      value={Number((cursor * notches) / (length || 1n))}
      onChange={(notch) =>
        dispatch({ kind: "seek", cursor: notch > 0 ? (BigInt(notch) * length + notches - 1n) / notches : 0n })
      }
      onKeyDown={handleKey}
    />
  );
}

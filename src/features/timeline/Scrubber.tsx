import type { ReactNode } from "react";
import { seekByKey } from "../../store/seekByKey";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Slider } from "./Slider";

/** A slider's value is a `number`, so a longer game is scaled to this many notches. */
const MAX_NOTCHES = 1_000_000n;

export function Scrubber(): ReactNode {
  const text = useText("timeline");
  const cursor = useStore(({ game }) => game.cursor);
  const length = useStore(({ game }) => game.timeline.length);
  const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;
  // The keys go by moves, not by notches.
  const page = length / 10n + 1n;
  const steps = {
    ArrowLeft: -1n,
    ArrowDown: -1n,
    ArrowRight: 1n,
    ArrowUp: 1n,
    PageDown: -page,
    PageUp: page,
  };
  return (
    <Slider
      aria-label={text.label}
      aria-valuetext={text.position(cursor, length)}
      max={Number(notches)}
      value={Number((cursor * notches) / (length || 1n))}
      onChange={(notch) =>
        dispatch({ kind: "seek", cursor: notch > 0 ? (BigInt(notch) * length + notches - 1n) / notches : 0n })
      }
      onKeyDown={(event) => seekByKey(event, steps)}
    />
  );
}

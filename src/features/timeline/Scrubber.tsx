import { useState, type KeyboardEvent, type ReactNode } from "react";
import { seek, seekBy } from "../../store/history";

import { useText } from "../../store/text";
import { catchUp, useTrailingStore } from "../../store/trailing";
import { Slider } from "./Slider";

/** A slider's value is a `number`, so a longer game is scaled to this many notches. */
const MAX_NOTCHES = 1_000_000n;

export function Scrubber(): ReactNode {
  const text = useText("game").timeline;
  const game = useTrailingStore((state) => state.game);
  // The thumb must stay under the pointer while the trailing store catches up.
  const [asked, setAsked] = useState<{ notch: number; over: typeof game }>();
  const { cursor } = game;
  const { length } = game.timeline;
  const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;

  // The keys go by moves, not by notches.
  function handleKey(event: KeyboardEvent): void {
    const page = length / 10n + 1n;
    const steps: Partial<Record<string, bigint>> = {
      ArrowLeft: -1n,
      ArrowDown: -1n,
      ArrowRight: 1n,
      ArrowUp: 1n,
      PageDown: -page,
      PageUp: page,
      Home: -length,
      End: length,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    seekBy(step);
  }

  return (
    <Slider
      aria-label={text.label}
      aria-valuetext={text.position(cursor, length)}
      max={Number(notches)}
      value={asked?.over === game ? asked.notch : Number((cursor * notches) / (length || 1n))}
      onChange={(notch) => {
        setAsked({ notch, over: game });
        seek(notch > 0 ? (BigInt(notch) * length + notches - 1n) / notches : 0n);
      }}
      onKeyDown={handleKey}
      onFocus={catchUp}
    />
  );
}

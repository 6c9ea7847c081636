import { Undo2 } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { isProved } from "../../engine/optimum";
import { mistakeFrom, type Mistake } from "../../game/mistakes";
import type { Review } from "../../game/review";
import { moveAt } from "../../game/timeline";
import { describe } from "../../i18n/describe";
import { isWatching } from "../../state/queries";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** The first wasted move after `count`, or else the first of all. */
function wastedAfter(review: Review, count: bigint): bigint | undefined {
  return review.mistakeAfter(count) ?? review.mistakeAfter(0n);
}

/** The mistake that the cursor stands on, or else the next, or else the first. */
function useMistakeAtCursor(review: Review): Mistake | undefined {
  const game = useStore((state) => state.game);
  const solver = useStore((state) => state.solver);
  const { puzzle, timeline, cursor } = game;
  const number = wastedAfter(review, cursor > 0n ? cursor - 1n : 0n);
  // Playback moves the cursor in every frame, and mostly leaves this number as it is.
  return useMemo(
    () => (solver && number ? mistakeFrom({ puzzle, timeline }, solver, number) : undefined),
    [puzzle, timeline, solver, number],
  );
}

function Actions({ mistake: { first, last }, review }: { mistake: Mistake; review: Review }): ReactNode {
  const text = useText("movesPanel");
  const watching = useStore(isWatching);
  const next = wastedAfter(review, last) ?? first;
  return (
    <div className={layout.buttons}>
      {!watching && review.distanceAt(first - 1n) !== 0n && (
        <Button
          look="outline"
          icon={Undo2}
          label={text.retry}
          onClick={thenFocusBoard(() => dispatch({ kind: "retry", move: first }))}
        />
      )}
      {next !== first && (
        <Button label={text.nextMistake} onClick={() => dispatch({ kind: "seek", cursor: next })} />
      )}
    </div>
  );
}

export function Summary({ review }: { review: Review }): ReactNode {
  const text = useText("movesPanel");
  const { puzzle, timeline } = useStore((state) => state.game);
  const mistake = useMistakeAtCursor(review);
  const { length } = timeline;
  if (length === 0n) return <p>{text.spoiler}</p>;
  const wasted = review.costBetween(0n, length);
  const finished = review.distanceAt(length) === 0n;
  const partlyUnknown = wasted === undefined || (wasted > 0n && !mistake);
  return (
    <>
      {wasted === 0n && <p>{text.flawless}</p>}
      {!!wasted && <b>{finished ? text.total(length, length - wasted) : text.soFar(wasted)}</b>}
      {mistake && (
        <>
          <p>
            {text.mistake(mistake, moveAt(timeline, mistake.first))} {describe(text.reasons, mistake.reason)}
          </p>
          <Actions mistake={mistake} review={review} />
        </>
      )}
      {partlyUnknown && <p>{text.unknown}</p>}
      {!isProved(puzzle) && <p className={layout.note}>{text.unproved}</p>}
    </>
  );
}

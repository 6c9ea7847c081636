import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { mistakeFrom, type Mistake } from "../../game/mistakes";
import type { Review } from "../../game/review";
import { moveAt } from "../../game/timeline";
import { describe } from "../../i18n/describe";
import { isWatching } from "../../state/queries";
import { useDeferredState } from "../../store/deferred";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** The mistake that the cursor stands on, or else the next, or else the first. */
function MistakeAtCursor({ review }: { review: Review }): ReactNode {
  const text = useText("panels").moves;
  const state = useDeferredState();
  const { game, solver } = state;
  const from = (number: bigint): Mistake | undefined =>
    solver && (mistakeFrom(game, solver, number) ?? mistakeFrom(game, solver, 1n));
  const mistake = from(game.cursor);
  if (!mistake) return null;
  const { first, last, reason } = mistake;
  const next = from(last + 1n)?.first ?? first;
  return (
    <>
      <p>
        {text.mistake(mistake, moveAt(game.timeline, first))} {describe(text.reasons, reason)}
      </p>
      <div className={layout.buttons}>
        {!isWatching(state) && review.distanceAt(first - 1n) !== 0n && (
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
    </>
  );
}

export function Summary({ review }: { review: Review }): ReactNode {
  const text = useText("panels").moves;
  const { length } = useDeferredState().game.timeline;
  const wasted = review.costBetween(0n, length);
  if (wasted === undefined) return <p>{text.unknown}</p>;
  if (wasted === 0n) return <p>{length === 0n ? text.spoiler : text.flawless}</p>;
  const finished = review.distanceAt(length) === 0n;
  return (
    <>
      <b>{finished ? text.total(length, length - wasted) : text.soFar(wasted)}</b>
      <MistakeAtCursor review={review} />
    </>
  );
}

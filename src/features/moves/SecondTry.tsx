import type { ReactNode } from "react";
import type { Review } from "../../game/review";
import { endRetry, revealBetterMove, startRetry } from "../../store/retry";
import type { Retry } from "../../store/state";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import { Button } from "../../ui/Button";
import { thenFocusBoard, thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** Judges the move that the player makes in place of a mistake. */
export function SecondTry({ retry, review }: { retry: Retry; review: Review }): ReactNode {
  const text = useText("panels").moves;
  const { number } = retry;
  const tried = useTrailingStore(({ game }) => game.id !== retry.game.id && game.timeline.length >= number);
  const cost = tried ? review.costOf(number) : undefined;
  return (
    <>
      <p role="status">
        {cost === undefined ? text.lookForBetter(number) : cost === 0n ? text.found : text.missed(cost)}
      </p>
      <div className={layout.buttons}>
        {!!cost && (
          <Button look="outline" label={text.retry} onClick={thenFocusBoard(() => startRetry(retry))} />
        )}
        {cost !== 0n && <Button look="outline" label={text.reveal} onClick={() => revealBetterMove(retry)} />}
        <Button look="outline" label={text.backToReview} onClick={thenFocusPanel(() => endRetry(retry))} />
      </div>
    </>
  );
}

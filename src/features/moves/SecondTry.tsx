import type { ReactNode } from "react";
import { samePosition } from "../../engine/position";
import type { Review } from "../../game/review";
import { positionAt } from "../../game/timeline";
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
  const game = useTrailingStore((state) => state.game);
  const before = positionAt(retry.game.timeline, number - 1n);
  const passesBy =
    game.timeline.length >= number - 1n && samePosition(positionAt(game.timeline, number - 1n), before);
  const looking = passesBy && game.cursor === number - 1n;
  const tried = passesBy && game.id !== retry.game.id && game.cursor >= number;
  const cost = tried ? review.costBetween(number - 1n, number) : undefined;
  return (
    <>
      <p role="status">
        {cost === undefined
          ? looking && text.lookForBetter(number)
          : cost === 0n
            ? text.found
            : text.missed(cost)}
      </p>
      <div className={layout.buttons}>
        {!looking && cost !== 0n && (
          <Button look="outline" label={text.retry} onClick={thenFocusBoard(() => startRetry(retry))} />
        )}
        {cost !== 0n && (
          <Button
            look="outline"
            label={text.reveal}
            onClick={thenFocusBoard(() => revealBetterMove(retry))}
          />
        )}
        <Button look="outline" label={text.backToReview} onClick={thenFocusPanel(() => endRetry(retry))} />
      </div>
    </>
  );
}

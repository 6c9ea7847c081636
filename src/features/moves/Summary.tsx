import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Review } from "../../game/review";
import { moveAt, positionAt } from "../../game/timeline";
import { seek } from "../../store/history";
import { startRetry } from "../../store/retry";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** The mistake that the cursor stands on, or else the next, or else the first. */
function Mistake({ review }: { review: Review }): ReactNode {
  const text = useText("panels").moves;
  const game = useTrailingStore((state) => state.game);
  const listSolver = useTrailingStore((state) => state.list && state.solving.solver);
  const following = (count: bigint): bigint | undefined =>
    review.mistakeAfter(count) ?? review.mistakeAfter(0n);
  const number = following(game.cursor > 0n ? game.cursor - 1n : 0n);
  if (number === undefined) return null;
  const next = following(number) ?? number;
  // A checked list cannot be played, so its better move is simply told.
  const better = listSolver?.pathFrom(positionAt(game.timeline, number - 1n));
  return (
    <>
      <p>
        {text.mistake(number, moveAt(game.timeline, number), review.costBetween(number - 1n, number) ?? 0n)}{" "}
        {better && better.length > 0n && text.better(better.moveAt(1n))}
      </p>
      <div className={layout.buttons}>
        {!listSolver && review.distanceAt(number - 1n) !== 0n && (
          <Button
            look="outline"
            icon={Undo2}
            label={text.retry}
            onClick={thenFocusBoard(() => startRetry({ game, number }))}
          />
        )}
        {next !== number && <Button label={text.nextMistake} onClick={() => seek(next)} />}
      </div>
    </>
  );
}

export function Summary({ review }: { review: Review }): ReactNode {
  const text = useText("panels").moves;
  const length = useTrailingStore(({ game }) => game.timeline.length);
  const wasted = review.costBetween(0n, length) ?? 0n;
  if (wasted === 0n) return <p>{length === 0n ? text.spoiler : text.flawless}</p>;
  const finished = review.distanceAt(length) === 0n;
  return (
    <>
      <b>{finished ? text.total(length, length - wasted, wasted) : text.soFar(wasted)}</b>
      <Mistake review={review} />
    </>
  );
}

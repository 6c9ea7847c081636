import { useEffect, useRef, type ReactNode } from "react";
import type { Review } from "../../game/review";
import { usePartText } from "../../store/partText";
import { dispatch, useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** Judges the move that the player makes in place of move `number`. */
export function SecondTry({ number, review }: { number: bigint; review: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const cursor = useStore(({ game }) => game.cursor);
  const before = number - 1n;
  const cost = cursor >= number ? review.costBetween(before, number) : undefined;
  const answer = useRef<HTMLParagraphElement>(null);
  // In a sheet, it may lie out of sight.
  useEffect(() => {
    answer.current?.scrollIntoView({ block: "nearest" });
  }, [cursor]);
  if (cost === 0n)
    return (
      <p ref={answer} role="status">
        {text.found}
      </p>
    );

  const goBack = (): void => dispatch({ kind: "seek", cursor: before });
  function reveal(): void {
    goBack();
    dispatch({ kind: "hint" });
  }

  return (
    <>
      <p ref={answer} role="status">
        {cursor < number
          ? cursor === before && text.lookForBetter(number)
          : cost
            ? text.missed(cost)
            : text.notJudged}
      </p>
      <div className={layout.buttons}>
        {cursor !== before && <Button look="outline" label={text.retry} onClick={thenFocusBoard(goBack)} />}
        <Button look="outline" label={text.reveal} onClick={thenFocusBoard(reveal)} />
      </div>
    </>
  );
}

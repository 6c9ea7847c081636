import { Undo2 } from "lucide-react";
import { useEffect, useMemo, useRef, type ReactNode } from "react";
import { isProved } from "../../engine/optimum";
import { mistakeFrom, type Mistake } from "../../game/mistakes";
import type { Review } from "../../game/review";
import { moveAt } from "../../game/timeline";
import { describe } from "../../i18n/describe";
import { isWatching } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { dispatch, useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";

/** The first wasted move after `count`, or else the first of all. */
function wastedAfter(review: Review, count: bigint): bigint | undefined {
  return review.mistakeAfter(count) ?? review.mistakeAfter(0n);
}

/** The mistake that the cursor stands on, or else the next, or else the first. */
function useNearestMistake(review: Review): Mistake | undefined {
  const { puzzle, cursor } = useStore((state) => state.game);
  const solver = useStore((state) => state.solver);
  const { timeline } = review;
  const number = wastedAfter(review, cursor > 0n ? cursor - 1n : 0n);
  // Playback moves the cursor in every frame, and mostly leaves this number as it is.
  return useMemo(
    () => (solver && number ? mistakeFrom({ puzzle, timeline }, solver, number) : undefined),
    [puzzle, timeline, solver, number],
  );
}

const show = (move: bigint) => (): void => dispatch({ kind: "review", move });

/** The mistake that the board shows. Whoever asked for it gets the focus here, and so hears it. */
function Described({ mistake, review }: { mistake: Mistake; review: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const watching = useStore(isWatching);
  const asked = useStore(({ message }) => (message.kind === "reviewed" ? message : undefined));
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => asked && words.current?.focus(), [asked]);
  const { first, last, reason } = mistake;
  const next = wastedAfter(review, last) ?? first;
  return (
    <>
      <p key={first} ref={words} tabIndex={-1}>
        {text.mistake(mistake, moveAt(review.timeline, first))} {describe(text.reasons, reason)}
      </p>
      <div className={layout.buttons}>
        {!watching && review.distanceAt(first - 1n) !== 0n && (
          <Button
            look="outline"
            icon={Undo2}
            label={text.retry}
            onClick={thenFocusBoard(() => dispatch({ kind: "retry", move: first }))}
          />
        )}
        {next !== first && <Button label={text.nextMistake} onClick={show(next)} />}
      </div>
    </>
  );
}

function NearestMistake({ mistake, review }: { mistake: Mistake; review: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const { first, last } = mistake;
  const isOnBoard = useStore(({ game }) => game.cursor >= first && game.cursor <= last);
  if (isOnBoard) return <Described mistake={mistake} review={review} />;
  return (
    <div className={layout.buttons}>
      <Button look="outline" label={text.showMistake(first)} onClick={show(first)} />
    </div>
  );
}

export function Summary({ review }: { review: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const puzzle = useStore((state) => state.game.puzzle);
  const mistake = useNearestMistake(review);
  const { length } = review.timeline;
  if (length === 0n) return <p>{text.spoiler}</p>;
  const wasted = review.costBetween(0n, length);
  const finished = review.distanceAt(length) === 0n;
  const partlyUnknown = wasted === undefined || (wasted > 0n && !mistake);
  return (
    <>
      {wasted === 0n && <p>{text.flawless}</p>}
      {!!wasted && <b>{finished ? text.total(length, length - wasted) : text.soFar(wasted)}</b>}
      {mistake && <NearestMistake mistake={mistake} review={review} />}
      {partlyUnknown && <p>{text.unknown}</p>}
      {!isProved(puzzle) && <p className={layout.note}>{text.unproved}</p>}
    </>
  );
}

import { useRef, useState, type ReactNode } from "react";
import { towerPeg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import type { Day } from "../../game/day";
import { runIdOf, type Run, type Score } from "../../game/game";
import { differenceFromBest } from "../../game/runs";
import { streakOf } from "../../game/streak";
import { describeIf } from "../../i18n/describe";
import type { ClearText } from "../../i18n/en/clear";
import { scoreLine } from "../../i18n/score";
import { clearShown, starsShown, type Derived } from "../../state/derived";
import type { Offer } from "../../state/events";
import type { Message } from "../../state/message";
import { useInvitation } from "../../common/invitation";
import { isRunUnsaved, useRuns } from "../../store/runs";
import { dispatch, useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { focusBoard } from "../../ui/focus";
import { Stars } from "../../ui/Stars";
import styles from "./ClearCard.module.css";
import { offersFor } from "./offers";
import { share } from "./share";

/** How the game stands in the records. A run that storage refused is not among them. */
function standing(
  { game, mode }: Derived,
  runs: readonly Run[],
  today: Day,
  text: ClearText,
): string | undefined {
  if (mode.kind === "second-try") return text.secondTry(mode.reviewed.result?.moves);
  if (game.assisted) return text.assisted;
  const run = runs.find(({ id }) => game.result && id === runIdOf(game, game.result));
  if (!run) return undefined;
  if (isRunUnsaved(run.id)) return text.unsaved;
  const difference = differenceFromBest(run, runs);
  if (difference) return text.againstBest(difference);
  return game.daily === today ? text.tomorrow : text.firstRecord;
}

/** Beside the finished tower, where it leaves room. */
function sideFor({ goal, pegs }: Puzzle): string {
  const peg = towerPeg(goal);
  return peg === pegs - 1 ? "left" : peg === 0 ? "right" : "top";
}

function take({ event }: Offer): void {
  if (event.kind !== "panel" && event.kind !== "dialog") focusBoard();
  dispatch(event);
}

function Card({ score }: { score: Score }): ReactNode {
  const { remarks } = useText("message");
  const catalog = useCatalog();
  const { clear: text, names } = catalog;
  const [state, runs, today] = [useStore(), useRuns(), useStore((state) => state.today)];
  const [shared, setShared] = useState<Message>();
  const next = useRef<HTMLButtonElement>(null);
  const { puzzle, daily, assisted, origin } = state.game;
  const stars = starsShown(state);
  const { buttons, links } = offersFor(state, useInvitation(), catalog);

  /** From the board the keyboard goes on here, but a slider that has reached the end keeps it. */
  function takeFocus(): void {
    if (document.activeElement?.matches("body, [data-peg]")) next.current?.focus();
  }

  return (
    <section
      className={styles.card}
      aria-label={text.label}
      data-testid="clear"
      data-side={sideFor(puzzle)}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && takeFocus()}
    >
      <header>
        {stars !== undefined && <Stars className={styles.stars} count={stars} label={names.stars} />}
        <h2>{text.title}</h2>
      </header>
      <p>{scoreLine(state, text)}</p>
      <p className={styles.note}>{standing(state, runs, today, text)}</p>
      {daily && (
        <p className={styles.note}>
          {names.dayInFull(daily, daily === today && !assisted ? streakOf(runs, today) : 0)}
        </p>
      )}
      <div className={styles.buttons}>
        {buttons.map((offer, index) => (
          <Button
            key={index}
            ref={index === 0 ? next : undefined}
            look={index === 0 ? "primary" : "outline"}
            label={offer.label}
            onClick={() => take(offer)}
          />
        ))}
      </div>
      <div className={styles.links}>
        {links.map((offer) => (
          <Button key={offer.label} label={offer.label} onClick={() => take(offer)} />
        ))}
        {!origin && (
          <Button label={text.share} onClick={() => void share(state, score, catalog).then(setShared)} />
        )}
      </div>
      <p className={styles.note} aria-live="polite">
        {shared && describeIf(remarks, shared)}
      </p>
    </section>
  );
}

export function ClearCard(): ReactNode {
  const score = useStore(clearShown);
  return score && <Card score={score} />;
}

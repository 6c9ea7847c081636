import { ChevronDown, ChevronUp, Lightbulb } from "lucide-react";
import { useId, useRef, useState, type ReactNode } from "react";
import { useInvitation } from "../../store/invitation";
import { towerPeg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import type { Score } from "../../game/game";
import { describeIf } from "../../i18n/describe";
import { scoreLine } from "../../i18n/score";
import { clearShown, isLesson, starsShown } from "../../state/derived";
import type { Offer } from "../../state/events";
import type { Message } from "../../state/message";
import { useRuns } from "../../store/runs";
import { dispatch, useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { focusBoard } from "../../ui/focus";
import { Stars } from "../../ui/Stars";
import styles from "./ClearCard.module.css";
import { milestoneAt, notesOn, streakAt } from "./notes";
import { offersFor } from "./offers";
import { share } from "./share";

/** Beside the finished tower, where it leaves room. */
function sideFor({ goal, pegs }: Puzzle): string {
  const peg = towerPeg(goal);
  return peg === pegs - 1 ? "left" : peg === 0 ? "right" : "top";
}

function take({ event }: Offer): void {
  if (event.kind !== "review" && event.kind !== "dialog") focusBoard();
  dispatch(event);
}

/** Help earns no stars, but empty ones would read as a failure. */
function Award(): ReactNode {
  const [text, names] = [useText("clear"), useText("names")];
  const stars = useStore(starsShown);
  if (stars === undefined) return null;
  if (stars > 0) return <Stars className={styles.stars} count={stars} label={names.stars} />;
  return <Lightbulb className={styles.helped} role="img" aria-label={text.helped} data-stars={0} />;
}

function Card({ score }: { score: Score }): ReactNode {
  const [state, runs, catalog] = [useStore(), useRuns(), useCatalog()];
  const { clear: text, message } = catalog;
  const [shared, setShared] = useState<Message>();
  const [unfolded, setUnfolded] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  const detailsId = useId();
  const { buttons, links } = offersFor(state, useInvitation(), catalog);
  const milestone = milestoneAt(state, score, runs, catalog);

  /** From the board the keyboard goes on here, but a slider that has reached the end keeps it. */
  function takeFocus(): void {
    if (document.activeElement?.matches("body, [data-peg]")) next.current?.focus();
  }

  return (
    <section
      className={styles.card}
      aria-label={text.label}
      aria-describedby={detailsId}
      data-testid="clear"
      data-side={sideFor(state.game.puzzle)}
      data-unfolded={unfolded}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && takeFocus()}
    >
      <header data-lesson={isLesson(state)}>
        <Award />
        <h2>{isLesson(state) ? text.lesson : text.title}</h2>
      </header>
      <div id={detailsId} className={styles.details}>
        <p>{scoreLine(state, text)}</p>
        {notesOn(state, score, runs, catalog).map((note) => (
          <p key={note} className={styles.note}>
            {note}
          </p>
        ))}
        {milestone && <p className={styles.milestone}>{milestone}</p>}
      </div>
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
        {!state.game.origin && (
          <Button
            label={text.share}
            onClick={() => void share(state, score, streakAt(state, runs), catalog).then(setShared)}
          />
        )}
      </div>
      <p className={styles.note} aria-live="polite">
        {shared && describeIf(message.remarks, shared)}
      </p>
      <Button
        className={styles.more}
        icon={unfolded ? ChevronUp : ChevronDown}
        iconOnly
        label={text.more}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
    </section>
  );
}

export function ClearCard(): ReactNode {
  const score = useStore(clearShown);
  return score && <Card score={score} />;
}

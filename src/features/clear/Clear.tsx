import { Check } from "lucide-react";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { Score } from "../../game/game";
import { describeIf } from "../../i18n/describe";
import { isJustCleared, isLesson, starsShown } from "../../state/derived";
import type { Event } from "../../state/events";
import type { Message } from "../../state/message";
import { useInvitation } from "../../store/invitation";
import { useRuns } from "../../store/runs";
import { useStanding } from "../../store/standing";
import { dispatch, useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { focusBoard } from "../../ui/focus";
import { Stars } from "../../ui/Stars";
import styles from "./Clear.module.css";
import { milestoneAt, notesOn, streakAt } from "./notes";
import { offersFor } from "./offers";
import { share } from "./share";

/** A screen reader has begun to tell of the clear by then, and the focus does not cut it short. */
const FOCUS_AFTER_MS = 450;

function take(event: Event): void {
  if (event.kind !== "review" && event.kind !== "dialog") focusBoard();
  dispatch(event);
}

/** Help or a second try earns a tick but no stars. Empty ones would read as a failure. */
function Award(): ReactNode {
  const [text, names] = [useText("clear"), useText("names")];
  const stars = useStore(starsShown);
  const isSecondTry = useStore(({ game }) => game.origin !== undefined);
  if (stars === undefined) return null;
  if (stars > 0) return <Stars className={styles.stars} count={stars} label={names.stars} />;
  return (
    <Check
      className={styles.helped}
      strokeWidth={3.5}
      role="img"
      aria-label={isSecondTry ? text.retried : text.helped}
      data-stars={0}
    />
  );
}

/** The result, in the score's place. Its child is the final score. Nearly all of the state goes into its words. */
export function Clear({ score, children }: { score: Score; children: ReactNode }): ReactNode {
  const [state, runs, standing, catalog] = [useStore(), useRuns(), useStanding(), useCatalog()];
  const { clear: text, message } = catalog;
  const [shared, setShared] = useState<Message>();
  const next = useRef<HTMLButtonElement>(null);
  const notesId = useId();
  const ways = offersFor(state, standing, useInvitation(), catalog);
  const streak = streakAt(state, runs);
  const milestone = milestoneAt(state, score, standing, catalog);

  // From the board the keyboard goes on here, but a slider that has reached the end keeps it.
  useEffect(() => {
    const takeFocus = (): void =>
      document.activeElement?.matches("body, [data-peg]")
        ? next.current?.focus({ preventScroll: true })
        : undefined;
    const timer = setTimeout(takeFocus, FOCUS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section
      className={styles.clear}
      aria-label={text.label}
      aria-describedby={notesId}
      data-testid="clear"
      data-fresh={isJustCleared(state)}
    >
      <header data-lesson={isLesson(state)}>
        <h2>{isLesson(state) ? text.lesson : text.title}</h2>
        <Award />
      </header>
      {children}
      <div id={notesId} className={styles.notes}>
        <p>
          {notesOn(state, score, standing, streak, catalog).map(({ words, isGood }) => (
            <span key={words} data-good={isGood}>
              {words}{" "}
            </span>
          ))}
        </p>
        {milestone && <p className={styles.milestone}>{milestone}</p>}
      </div>
      <div className={styles.buttons}>
        {ways.map((way, index) => (
          <Button
            key={index}
            ref={index === 0 ? next : undefined}
            look={index === 0 ? "primary" : way.minor ? "plain" : "outline"}
            icon={way.icon}
            label={way.label}
            title={way.label}
            data-minor={way.minor}
            onClick={() =>
              way.event ? take(way.event) : void share(state, score, streak, catalog).then(setShared)
            }
          />
        ))}
      </div>
      <p className={styles.shared} aria-live="polite">
        {shared && describeIf(message.remarks, shared)}
      </p>
    </section>
  );
}

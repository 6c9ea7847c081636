import type { ReactNode } from "react";
import { puzzleOfTheDay } from "../../game/daily";
import { isPastTheBasics } from "../../game/levels";
import { streakOf } from "../../game/streak";
import { gameToResume, latestClearOf } from "../../game/shelf";
import { withStreak } from "../../i18n/subject";
import type { Event } from "../../state/events";
import { allGames, isSecret } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Picture } from "../../ui/Picture";
import { Stars } from "../../ui/Stars";
import { choose } from "./choose";
import styles from "./Puzzles.module.css";
import { starsEarned } from "./starsEarned";

export function Daily(): ReactNode {
  const [text, names] = [useText("puzzles"), useText("names")];
  const [runs, today, secret] = [useRuns(), useStore((state) => state.today), useStore(isSecret)];
  const subject = puzzleOfTheDay(today);
  const { puzzle } = subject;
  const begun = useStore((state) => gameToResume(allGames(state), subject) !== undefined);
  const cleared = useStore((state) => latestClearOf(allGames(state), subject));
  const stars = starsEarned(runs, puzzle);
  // A day's result can be looked at again, and shared.
  const event: Event = cleared && !begun ? { kind: "resume", id: cleared.id } : { kind: "take-up", subject };
  return (
    <button type="button" className={styles.daily} onClick={() => choose(event)}>
      <Picture position={puzzle.start} pegs={puzzle.pegs} />
      <span>
        <b>{names.daily}</b> <small>{withStreak(names.dayInFull(today), streakOf(runs, today), names)}</small>
      </span>{" "}
      {stars > 0 && !secret && <Stars count={stars} label={names.stars} />}
      {(begun || stars === 0) && (
        <span className={styles.play} data-urged={begun || runs.some(isPastTheBasics)}>
          {begun ? text.resume : text.play}
        </span>
      )}
    </button>
  );
}

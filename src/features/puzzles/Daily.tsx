import { Check, Flame, Play } from "lucide-react";
import type { ReactNode } from "react";
import { puzzleOfTheDay } from "../../game/daily";
import { weekUpTo, type Day } from "../../game/day";
import { isPastTheBasics } from "../../game/levels";
import { gameToResume } from "../../game/shelf";
import { streakDays } from "../../game/streak";
import { allGames, isSecret } from "../../state/queries";
import { useDone } from "../../store/done";
import { usePartText } from "../../store/partText";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useToday } from "../../store/today";
import { Picture } from "../../ui/Picture";
import { Stars } from "../../ui/Stars";
import { choose } from "./choose";
import styles from "./Daily.module.css";
import { starsOfDay } from "./starsEarned";

function Weekday({ day, isToday, counts }: { day: Day; isToday: boolean; counts: boolean }): ReactNode {
  const [text, names] = [usePartText("puzzles"), useText("names")];
  const name = isToday ? names.today : names.weekday(day);
  const done = useDone((ids) => ids.has(day));
  return (
    <button
      type="button"
      aria-label={[name, names.day(day), done && (counts ? text.done : text.doneOutsideStreak)]
        .filter(Boolean)
        .join(", ")}
      aria-current={isToday ? "date" : undefined}
      data-done={done}
      data-counts={counts}
      title={done && !counts ? text.doneOutsideStreak : undefined}
      onClick={() => choose({ kind: "open-day", daily: day })}
    >
      <i>{done ? <Check strokeWidth={3.5} /> : <Play />}</i>
      {name}
    </button>
  );
}

function TodaysPuzzle({ today, isDone }: { today: Day; isDone: boolean }): ReactNode {
  const [text, names] = [usePartText("puzzles"), useText("names")];
  const [runs, secret] = [useRuns(), useStore(isSecret)];
  const subject = puzzleOfTheDay(today);
  const { start, ...layout } = subject.puzzle;
  const begun = useStore((state) => gameToResume(allGames(state), subject) !== undefined);
  const stars = starsOfDay(runs, today);
  return (
    <button
      type="button"
      className={styles.puzzle}
      onClick={() => choose({ kind: "open-day", daily: today })}
    >
      <Picture position={start} {...layout} />
      <span>
        <b>{names.daily}</b> <small>{names.dayInFull(today)}</small>
      </span>{" "}
      {stars > 0 && !secret && <Stars count={stars} label={names.stars} />}
      {(begun || !isDone) && (
        <span className={styles.play} data-urged={begun || runs.some(isPastTheBasics)}>
          {begun ? text.resume : text.play}
        </span>
      )}
    </button>
  );
}

/** Today's puzzle, the last seven days, and the streak. */
export function Daily(): ReactNode {
  const [text, names] = [usePartText("puzzles"), useText("names")];
  const { today, isDone, streak } = useToday();
  const counted = streakDays(useRuns());
  return (
    <section className={styles.daily}>
      <TodaysPuzzle today={today} isDone={isDone} />
      <div className={styles.week} role="group" aria-label={text.week}>
        {weekUpTo(today).map((day) => (
          <Weekday key={day} day={day} isToday={day === today} counts={counted.has(day)} />
        ))}
      </div>
      {streak > 0 && (
        <p className={styles.streak}>
          <Flame /> {names.streak(streak)}
        </p>
      )}
    </section>
  );
}

import type { ReactNode } from "react";
import { puzzleOfTheDay } from "../../game/daily";
import { starsEarned, streakOf } from "../../game/runs";
import { gameToResume } from "../../game/shelf";
import { isSecret, ownGame } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useToday } from "../../store/today";
import { Picture } from "../../ui/Picture";
import { Stars } from "../../ui/Stars";
import { choose } from "./choose";
import styles from "./Puzzles.module.css";

export function Daily(): ReactNode {
  const [text, controls] = [useText("dialogs").puzzles, useText("controls")];
  const [runs, today, secret] = [useRuns(), useToday(), useStore(isSecret)];
  const subject = puzzleOfTheDay(today);
  const { puzzle } = subject;
  const begun = useStore((state) => gameToResume([ownGame(state), ...state.shelf], subject) !== undefined);
  const stars = starsEarned(runs, puzzle);
  return (
    <button type="button" className={styles.daily} onClick={() => choose({ kind: "take-up", subject })}>
      <Picture position={puzzle.start} pegs={puzzle.pegs} />
      <span>
        <b>{controls.names.daily}</b> <small>{controls.names.dayInFull(today, streakOf(runs, today))}</small>
      </span>{" "}
      {stars > 0 && !secret && <Stars count={stars} label={controls.stars} />}
      {(begun || stars === 0) && <span className={styles.play}>{begun ? text.resume : text.play}</span>}
    </button>
  );
}

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { at, range } from "../../engine/position";
import { levelOf, LEVELS, LEVELS_IN_A_CHAPTER } from "../../game/levels";
import { doneIdOfLevel } from "../../game/progress";
import { MAX_STARS } from "../../game/stars";
import { isSecret, ownGame } from "../../state/queries";
import { useDone } from "../../store/done";
import { usePartText } from "../../store/partText";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import { Picture } from "../../ui/Picture";
import { Stars } from "../../ui/Stars";
import { choose } from "./choose";
import styles from "./Puzzles.module.css";
import { starsEarned } from "./starsEarned";

function Level({ level }: { level: number }): ReactNode {
  const text = useText("names");
  const puzzle = at(LEVELS, level - 1);
  const current = useStore((state) => levelOf(ownGame(state)) === level);
  const secret = useStore(isSecret);
  const stars = starsEarned(useRuns(), puzzle);
  const done = useDone((ids) => ids.has(doneIdOfLevel(level)));
  const { done: doneLabel } = usePartText("puzzles");
  const name = at(text.levels, level - 1);
  return (
    <button
      type="button"
      aria-label={[
        text.level(level),
        name,
        done && stars === 0 && doneLabel,
        !secret && text.stars(stars, MAX_STARS),
      ]
        .filter(Boolean)
        .join(", ")}
      aria-current={current}
      data-done={done}
      onClick={() => choose({ kind: "take-up", subject: { puzzle } })}
    >
      <Picture position={puzzle.start} pegs={puzzle.pegs} goal={puzzle.goal} rules={puzzle.rules} />
      {done && <Check className={styles.tick} strokeWidth={4} />}
      <span>
        <small>{level}</small> {name}
      </span>
      {!secret && <Stars count={stars} label={text.stars} />}
    </button>
  );
}

export function Levels(): ReactNode {
  return usePartText("puzzles").chapters.map((name, chapter) => (
    <section key={name}>
      <h3>{name}</h3>
      <div className={styles.levels}>
        {range(LEVELS_IN_A_CHAPTER).map((index) => (
          <Level key={index} level={chapter * LEVELS_IN_A_CHAPTER + index + 1} />
        ))}
      </div>
    </section>
  ));
}

export function StarTotal(): ReactNode {
  const text = useText("names");
  const runs = useRuns();
  const total = LEVELS.reduce((sum, puzzle) => sum + starsEarned(runs, puzzle), 0);
  return !useStore(isSecret) && <p className={layout.note}>{text.stars(total, LEVELS.length * MAX_STARS)}</p>;
}

import type { ReactNode } from "react";
import { at, range } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { MAX_STARS } from "../../game/stars";
import { isJustCleared, starsShown } from "../../state/derived";
import { useStanding } from "../../store/standing";
import { useStore } from "../../store/store";
import { hue } from "../../ui/diskShape";
import styles from "./Flourishes.module.css";
import { slot, translation, type Geometry } from "./geometry";

const BITS = 64;

/** Multiples of an irrational number spread evenly between 0 and 1, and look like chance. */
const scatter = (index: number, root: number): number => (index * Math.sqrt(root)) % 1;

function Burst({ geometry, puzzle }: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  const perfect = useStore(starsShown) === MAX_STARS;
  const { isRecord } = useStanding();
  if (!perfect && !isRecord) return null;
  const { x } = slot(geometry, at(puzzle.goal, puzzle.goal.length - 1), 0);
  const transform = translation({ x, y: geometry.cruise + geometry.thickness });
  return (
    <div className={styles.confetti} style={{ transform }} data-testid="confetti" aria-hidden>
      {range(BITS).map((bit) => (
        <i
          key={bit}
          data-hue={hue(bit)}
          style={{ "--across": scatter(bit, 2) * 2 - 1, "--up": scatter(bit, 3), "--spin": scatter(bit, 7) }}
        />
      ))}
    </div>
  );
}

/** For three stars or a record, at the moment of the clear. */
export function Confetti(props: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  return useStore(isJustCleared) && <Burst {...props} />;
}

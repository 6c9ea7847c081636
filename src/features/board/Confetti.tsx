import type { CSSProperties, ReactNode } from "react";
import { at, range } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { MAX_STARS } from "../../game/stars";
import { isJustCleared, starsShown } from "../../state/derived";
import { useStanding } from "../../store/standing";
import { useStore } from "../../store/store";
import { hue } from "../../ui/diskShape";
import styles from "./Flourishes.module.css";
import { slot, translation, type Geometry } from "./geometry";

const BITS = 56;
/** In radians. */
const FAN = 2.8;

/** Multiples of an irrational number spread evenly between 0 and 1, and look like chance. */
const scatter = (index: number, root: number): number => (index * Math.sqrt(root)) % 1;

/** Upward in a fan, each bit at its own angle and strength. */
function throwOf(bit: number): CSSProperties {
  const [angle, strength] = [(scatter(bit, 2) - 0.5) * FAN, 0.25 + scatter(bit, 3) * 0.75];
  return {
    "--across": Math.sin(angle) * strength,
    "--up": Math.cos(angle) * strength,
    "--spin": scatter(bit, 7),
  };
}

function Burst({ geometry, puzzle }: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  const perfect = useStore(starsShown) === MAX_STARS;
  const { isRecord } = useStanding();
  if (!perfect && !isRecord) return null;
  const { x } = slot(geometry, at(puzzle.goal, puzzle.goal.length - 1), 0);
  const transform = translation({ x, y: geometry.cruise + geometry.thickness });
  return (
    <div className={styles.confetti} style={{ transform }} data-testid="confetti" aria-hidden>
      {range(BITS).map((bit) => (
        <i key={bit} data-hue={hue(bit)} style={throwOf(bit)} />
      ))}
    </div>
  );
}

/** For three stars or a record, at the moment of the clear. */
export function Confetti(props: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  return useStore(isJustCleared) && <Burst {...props} />;
}

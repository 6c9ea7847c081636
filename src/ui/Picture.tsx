import type { ReactNode } from "react";
import { stacks, type Peg, type Position } from "../engine/position";
import { hue, smallestShare } from "./diskShape";
import styles from "./Picture.module.css";

interface PictureProps {
  position: Position;
  pegs: number;
  /** The peg to mark as the goal. */
  goal?: Peg;
  className?: string;
}

const COLUMN = 40;
const WIDEST = 37;
const HEIGHT = 40;
const BASE = 2;

/** A small drawing of a position, which scales to its box. */
export function Picture({ position, pegs, goal, className }: PictureProps): ReactNode {
  const disks = position.length;
  const pitch = Math.min(7, HEIGHT / (disks + 0.5));
  const smallest = WIDEST * smallestShare(disks);
  const step = (WIDEST - smallest) / Math.max(1, disks - 1);
  return (
    <svg className={className} viewBox={`0 0 ${pegs * COLUMN} ${HEIGHT + BASE}`} aria-hidden>
      <rect className={styles.frame} y={HEIGHT} width={pegs * COLUMN} height={BASE} rx={1} />
      {stacks(position, pegs).map((stack, peg) => (
        <g key={peg} transform={`translate(${(peg + 0.5) * COLUMN} ${HEIGHT})`}>
          <rect
            className={peg === goal ? styles.goal : styles.frame}
            x={-1}
            y={-HEIGHT}
            width={2}
            height={HEIGHT + 1}
            rx={1}
          />
          {stack.map((disk, level) => {
            const width = smallest + step * (disk - 1);
            const box = { x: -width / 2, y: -(level + 1) * pitch, width, height: pitch * 0.92 };
            return (
              <rect
                key={disk}
                className={styles.disk}
                data-hue={hue(disk)}
                {...box}
                rx={pitch / 2}
                strokeWidth={pitch / 12}
              />
            );
          })}
        </g>
      ))}
    </svg>
  );
}

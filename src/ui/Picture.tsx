import type { ReactNode } from "react";
import { range, stacks, type Position } from "../engine/position";
import type { Rules } from "../engine/puzzle";
import { hue, smallestShare } from "./diskShape";
import styles from "./Picture.module.css";

interface PictureProps {
  position: Position;
  pegs: number;
  /** Drawn as glass. */
  goal?: Position;
  rules?: Rules;
  className?: string;
}

const COLUMN = 40;
const WIDEST = 35;
/** Of the poles, and of the base's top and front. */
const [POLE, TOP, FRONT] = [38, 8, 9];

/** The outline of a short cylinder that stands on `y`. */
function cylinder(width: number, y: number, thickness: number, rim: number): string {
  const half = width / 2;
  return `M${-half} ${y - thickness}a${half} ${rim} 0 0 1 ${width} 0V${y}a${half} ${rim} 0 0 1 ${-width} 0z`;
}

/** Arrows on the base's front, as on the board. */
function waysOf(pegs: number, rules: Rules): string {
  const arrow = (x: number): string =>
    `M${x - 7} 0h14m-3 -2.5l3 2.5l-3 2.5${rules === "adjacent" ? "m-8 0l-3 -2.5l3 -2.5" : ""}`;
  const between = range(pegs - 1).map((peg) => (peg + 1) * COLUMN);
  return [...between, ...(rules === "cyclic" ? [pegs * COLUMN - 11] : [])].map(arrow).join("");
}

/** The toy in small, which scales to its box. */
export function Picture({
  position,
  pegs,
  goal = [],
  rules = "classic",
  className,
}: PictureProps): ReactNode {
  const disks = position.length;
  const thickness = Math.min(7.5, POLE / (disks + 1));
  const smallest = WIDEST * smallestShare(disks);
  const widthOf = (disk: number): number =>
    smallest + ((WIDEST - smallest) * (disk - 1)) / Math.max(1, disks - 1);
  const rimOf = (disk: number): number => widthOf(disk) * Math.min(0.07, thickness / 60);
  const shapeOf = (disk: number, level: number): string =>
    cylinder(widthOf(disk), -level * thickness, thickness, rimOf(disk));
  const glass = stacks(goal, pegs);
  return (
    <svg className={className} viewBox={`0 ${-POLE} ${pegs * COLUMN} ${POLE + TOP / 2 + FRONT}`} aria-hidden>
      <rect className={styles.front} y={-TOP / 2} width={pegs * COLUMN} height={TOP + FRONT} rx={3.5} />
      <rect className={styles.top} y={-TOP / 2} width={pegs * COLUMN} height={TOP} rx={3} />
      {rules !== "classic" && (
        <path
          className={styles.ways}
          transform={`translate(0 ${(TOP + FRONT) / 2})`}
          d={waysOf(pegs, rules)}
        />
      )}
      {stacks(position, pegs).map((stack, peg) => (
        <g key={peg} transform={`translate(${(peg + 0.5) * COLUMN})`}>
          {glass[peg]?.map((disk, level) => (
            <path key={disk} className={styles.glass} d={shapeOf(disk, level)} />
          ))}
          {stack.map((disk, level) => (
            <g key={disk} className={styles.disk} data-hue={hue(disk)} strokeWidth={thickness / 14}>
              <path d={shapeOf(disk, level)} />
              <ellipse cy={-(level + 1) * thickness} rx={widthOf(disk) / 2} ry={rimOf(disk)} />
            </g>
          ))}
          <rect
            className={styles.pole}
            x={-1.3}
            y={-POLE}
            width={2.6}
            height={POLE - stack.length * thickness + 0.6}
            rx={1.3}
          />
        </g>
      ))}
    </svg>
  );
}

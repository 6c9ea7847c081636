import { memo, type ReactNode } from "react";
import {
  range,
  towerPeg,
  type Disk,
  type DiskMove,
  type Move,
  type Peg,
  type Position,
} from "../../engine/position";
import { faultAhead } from "../../state/queries";
import { useStore } from "../../store/store";
import styles from "./Board.module.css";
import { LEGIBLE_THICKNESS, slot, widthOf, type Geometry } from "./geometry";

const LEAST_RISE = 14;

/** Disks `smallest` to `largest`, standing on `level` others. */
interface Pile {
  readonly peg: Peg;
  readonly level: number;
  readonly smallest: Disk;
  readonly largest: Disk;
}

function Outline({
  geometry,
  pile,
  kind,
}: {
  geometry: Geometry;
  pile: Pile;
  kind: "goal" | "plan";
}): ReactNode {
  const { peg, level, smallest, largest } = pile;
  const { thickness, pitch } = geometry;
  const { x, y } = slot(geometry, peg, level);
  const count = largest - smallest + 1;
  const [wide, narrow] = [widthOf(geometry, largest), widthOf(geometry, smallest)];
  return (
    <g className={styles[kind]} data-outline={kind}>
      {thickness < LEGIBLE_THICKNESS ? (
        <path
          d={`M${x - wide / 2} ${y}L${x - narrow / 2} ${y - count * pitch}h${narrow}L${x + wide / 2} ${y}`}
        />
      ) : (
        range(count).map((index) => {
          // Just inside the disk, which then covers it.
          const width = widthOf(geometry, largest - index) - 5;
          return (
            <rect
              key={index}
              x={x - width / 2}
              y={y - index * pitch - thickness + 1.5}
              width={width}
              height={thickness - 3}
              rx={thickness * 0.35}
            />
          );
        })
      )}
    </g>
  );
}

/** Only the disk that moves next, where it lands. A whole pile there would invite its top disk first. */
function landingOf({ disk, to }: DiskMove, position: Position): Pile {
  return { peg: to, smallest: disk, largest: disk, level: position.filter((peg) => peg === to).length };
}

function arrowPath(geometry: Geometry, { from, to }: Move): string {
  const [start, end] = [slot(geometry, from, 0).x, slot(geometry, to, 0).x];
  // On a low board it begins further down the poles, and so stays clear of what is above.
  const y = Math.max(geometry.poleTop - 10, geometry.goalHeight + LEAST_RISE);
  const rise = Math.min(Math.abs(end - start) / 3.5, y - geometry.goalHeight);
  return `M${start} ${y}C${start} ${y - rise} ${end} ${y - rise - 8} ${end} ${y}m-10 -9l10 10l8 -11`;
}

/** What is drawn behind the disks: the goal or the next move as an outline, and the move that is pointed at. */
export const Marks = memo(function Marks({ geometry }: { geometry: Geometry }): ReactNode {
  const goal = useStore((state) => state.game.puzzle.goal);
  const next = useStore(({ advice }) => (advice?.kind === "next" ? advice.move : undefined));
  const fault = useStore(faultAhead);
  const position = useStore((state) => next && state.position);
  const peg = towerPeg(goal);
  const arrow = next ?? fault;
  const tone = next ? "hint" : "fault";
  return (
    <svg className={styles.marks} aria-hidden>
      {next && position ? (
        <Outline geometry={geometry} kind="plan" pile={landingOf(next, position)} />
      ) : (
        peg !== undefined && (
          <Outline
            geometry={geometry}
            kind="goal"
            pile={{ peg, level: 0, smallest: 1, largest: goal.length }}
          />
        )
      )}
      {arrow && <path className={styles[tone]} data-arrow={tone} d={arrowPath(geometry, arrow)} />}
    </svg>
  );
});

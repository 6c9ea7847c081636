import type { ReactNode } from "react";
import { at, range } from "../../engine/position";
import type { Layout } from "../../engine/puzzle";
import { useStore, type Arrow } from "../../store/state";
import styles from "./Board.module.css";
import { LEGIBLE_THICKNESS, slot, type Geometry } from "./geometry";

function rulePath(geometry: Geometry, { pegs, rules }: Layout): string {
  const { column, height, floor, labelTop } = geometry;
  const y = height - floor + labelTop + 9;
  const half = Math.min(column / 7, 22);
  const between = range(pegs - 1).map((peg) => {
    const x = (peg + 1) * column;
    const leftHead = rules === "adjacent" ? `M${x - half + 4} ${y - 4}l-4 4l4 4` : "";
    return `M${x - half} ${y}h${2 * half}m-4 -4l4 4l-4 4${leftHead}`;
  });
  const back = `M${(pegs - 0.5) * column} ${height - 13}v4q0 6 -6 6H${column / 2 + 6}q-6 0 -6 -6v-5m-4 4l4 -4l4 4`;
  return between.join("") + (rules === "cyclic" ? back : "");
}

/** From the top of one stack, over the poles, down to the top of another. */
function movePath(geometry: Geometry, { from, to }: Arrow, heights: readonly number[]): string {
  const clearance = geometry.thickness < LEGIBLE_THICKNESS ? 24 : 8;
  const top = Math.max(3, slot(geometry, 0, 0).y - geometry.pole - 28);
  const [start, end] = [from, to].map((peg) => {
    const { x, y } = slot(geometry, peg, at(heights, peg));
    return { x, y: Math.max(top + 12, y - clearance) };
  });
  if (!start || !end) return "";
  const radius = Math.min(40, geometry.column / 2, start.y - top, end.y - top);
  const turn = Math.sign(to - from) * radius;
  return (
    `M${start.x} ${start.y}V${top + radius}q0 ${-radius} ${turn} ${-radius}H${end.x - turn}` +
    `q${turn} 0 ${turn} ${radius}V${end.y}m-9 -10l9 10l9 -10`
  );
}

function MoveArrow({ geometry, arrow }: { geometry: Geometry; arrow: Arrow }): ReactNode {
  const heights = useStore((state) => state.pegs).map((disks) => disks.length);
  return (
    <path className={styles[arrow.tone]} data-arrow={arrow.tone} d={movePath(geometry, arrow, heights)} />
  );
}

/** The ways that the rules allow, and the move that a hint or the checker points at. */
export function Arrows({ geometry, layout }: { geometry: Geometry; layout: Layout }): ReactNode {
  const arrow = useStore((state) => state.arrow);
  if (!arrow && layout.rules === "classic") return null;
  return (
    <svg className={styles.arrows} aria-hidden>
      {layout.rules !== "classic" && <path data-rules={layout.rules} d={rulePath(geometry, layout)} />}
      {arrow && <MoveArrow geometry={geometry} arrow={arrow} />}
    </svg>
  );
}

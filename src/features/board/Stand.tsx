import { memo, type ReactNode } from "react";
import { range, towerPeg, type Peg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { Roles } from "../../state/state";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import type { Geometry } from "./geometry";
import styles from "./Stand.module.css";

const ROLES = ["from", "to", "via"] as const;
const NARROW_COLUMN = 100;

export function roleOf(roles: Roles | undefined, peg: Peg): (typeof ROLES)[number] | undefined {
  return roles && ROLES.find((role) => roles[role] === peg);
}

/** Arrows between the pegs. The cyclic rule's last one leaves on the right and comes in on the left. */
function waysOf({ column, base, width }: Geometry, { pegs, rules }: Puzzle): string {
  const half = Math.min(column / 9, 20);
  const arrow = (from: number, to: number): string =>
    `M${from} ${base / 2}H${to}m-4 -4l4 4l-4 4${rules === "adjacent" ? `M${from + 4} ${base / 2 - 4}l-4 4l4 4` : ""}`;
  const between = range(pegs - 1).map((peg) => arrow((peg + 1) * column - half, (peg + 1) * column + half));
  return (
    between.join("") + (rules === "cyclic" ? arrow(5, 5 + half) + arrow(width - 5 - half, width - 5) : "")
  );
}

/** The poles, and the base with the pegs' names. The pegs' buttons say all this in words. */
export const Stand = memo(function Stand({
  geometry,
  puzzle,
}: {
  geometry: Geometry;
  puzzle: Puzzle;
}): ReactNode {
  const text = useText("board");
  const roles = useStore((state) => state.roles);
  const keys = useStore((state) => state.settings.shortcuts);
  const { ground, poleTop, poleWidth, column, base } = geometry;
  const goal = towerPeg(puzzle.goal);
  return (
    <div
      className={styles.base}
      style={{
        top: ground,
        "--base-height": `${base}px`,
        "--pole": `${ground - poleTop}px`,
        "--pole-width": `${poleWidth}px`,
      }}
      aria-hidden
    >
      {range(puzzle.pegs).map((peg) => {
        const role = roleOf(roles, peg);
        const roomy = column >= NARROW_COLUMN;
        return (
          <div key={peg} className={styles.name} data-goal={peg === goal}>
            {pegLetter(peg)}
            {role ? <small>{text.roles[role]}</small> : roomy && peg === goal && ` · ${text.goal}`}
            {roomy && keys && <kbd>{peg + 1}</kbd>}
          </div>
        );
      })}
      {puzzle.rules !== "classic" && (
        <svg className={styles.ways} data-rules={puzzle.rules}>
          <path d={waysOf(geometry, puzzle)} />
        </svg>
      )}
    </div>
  );
});

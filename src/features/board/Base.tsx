import type { ReactNode } from "react";
import { range } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import styles from "./Board.module.css";
import type { Geometry } from "./geometry";

/** Arrows between the pegs. The cyclic rule's last one leaves on the right and comes in on the left. */
function waysOf({ column, front, band, width, pictured }: Geometry, { pegs, rules }: Puzzle): string {
  const [half, tip] = [Math.min(column / 13, 26), Math.min(band / 6, 7)];
  // Beside the pictures of a goal, the pegs' names are high on the front, and the arrows low.
  const y = pictured ? -(tip + 6) : -front / 2;
  const head = (x: number, back: number): string => `M${x + back} ${y - tip}L${x} ${y}l${back} ${tip}`;
  const arrow = (from: number, to: number): string =>
    `M${from} ${y}H${to}${head(to, -tip)}${rules === "adjacent" ? head(from, tip) : ""}`;
  const between = range(pegs - 1).map((peg) => arrow((peg + 1) * column - half, (peg + 1) * column + half));
  const edge = band / 4;
  const round = [arrow(edge, edge + half), arrow(width - edge - half, width - edge)];
  return [...between, ...(rules === "cyclic" ? round : [])].join("");
}

/** The table, and the wooden base with its rule drawn on it. */
export function Base({ geometry, puzzle }: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  return (
    <>
      <div className={styles.table} />
      <div className={styles.base} />
      {puzzle.rules !== "classic" && (
        <svg className={styles.ways} data-rules={puzzle.rules} aria-hidden>
          <path d={waysOf(geometry, puzzle)} />
        </svg>
      )}
    </>
  );
}

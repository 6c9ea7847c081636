import { useMemo, type ReactNode } from "react";
import { range } from "../../engine/position";
import type { Review } from "../../game/review";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import layout from "../../ui/layout.module.css";
import styles from "./Moves.module.css";

/** A longer game is sampled at this many even steps. */
const MAX_STEPS = 64n;

function plot(review: Review, length: bigint): { points: string; peak: bigint } {
  const steps = length < MAX_STEPS ? length : MAX_STEPS;
  const counts = range(Number(steps) + 1).map((step) => (length * BigInt(step)) / (steps || 1n));
  const distances = counts.map((count) => review.distanceAt(count) ?? 0n);
  const peak = distances.reduce((a, b) => (a > b ? a : b), 1n);
  const points = counts.map(
    (count, step) => `${Number(count) / Number(length)},${1 - Number(distances[step]) / Number(peak)}`,
  );
  return { points: points.join(" "), peak };
}

function CursorLine(): ReactNode {
  const x = useTrailingStore(({ game }) => Number(game.cursor) / Number(game.timeline.length || 1n));
  return <line className={styles.cursor} x1={x} x2={x} y2={1} />;
}

export function Chart({ review }: { review: Review }): ReactNode {
  const text = useText("panels").moves;
  const length = useTrailingStore(({ game }) => game.timeline.length);
  const { points, peak } = useMemo(() => plot(review, length), [review, length]);
  if (length === 0n) return null;
  return (
    <figure className={styles.chart}>
      <figcaption className={layout.note}>{text.chart}</figcaption>
      <svg
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label={text.chartSummary(review.distanceAt(0n) ?? 0n, peak, review.distanceAt(length) ?? 0n)}
      >
        <polygon points={`0,1 ${points} 1,1`} />
        <polyline points={points} />
        <CursorLine />
      </svg>
    </figure>
  );
}

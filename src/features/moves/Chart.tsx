import { useMemo, type ReactNode } from "react";
import { at, range } from "../../engine/position";
import type { Review } from "../../game/review";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import layout from "../../ui/layout.module.css";
import styles from "./Moves.module.css";

/** A longer game is sampled at this many even steps. */
const MAX_STEPS = 64n;

function plot(
  review: Review,
  length: bigint,
): { points: string; first: bigint; peak: bigint; last: bigint } | undefined {
  const steps = length < MAX_STEPS ? length : MAX_STEPS;
  const counts = range(Number(steps) + 1).map((step) => (length * BigInt(step)) / (steps || 1n));
  const distances = counts.flatMap((count) => review.distanceAt(count) ?? []);
  if (length === 0n || distances.length < counts.length) return undefined;
  const peak = distances.reduce((a, b) => (a > b ? a : b), 1n);
  const points = counts.map(
    (count, step) => `${Number(count) / Number(length)},${1 - Number(distances[step]) / Number(peak)}`,
  );
  return { points: points.join(" "), first: at(distances, 0), peak, last: at(distances, Number(steps)) };
}

function CursorLine({ length }: { length: bigint }): ReactNode {
  const x = Number(useStore((state) => state.moveCount)) / Number(length);
  return <line className={styles.cursor} x1={x} x2={x} y2={1} />;
}

export function Chart({ review }: { review: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const { length } = review.timeline;
  const plotted = useMemo(() => plot(review, length), [review, length]);
  if (!plotted) return null;
  const { points, first, peak, last } = plotted;
  return (
    <figure className={styles.chart}>
      <figcaption className={layout.note}>{text.chart}</figcaption>
      <svg
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label={text.chartSummary(first, peak, last)}
      >
        <polygon points={`0,1 ${points} 1,1`} />
        <polyline points={points} />
        <CursorLine length={length} />
      </svg>
    </figure>
  );
}

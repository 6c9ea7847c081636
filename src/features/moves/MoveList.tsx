import { memo, useRef, type ReactNode } from "react";
import type { Review } from "../../game/review";
import { moveAt, type Timeline } from "../../game/timeline";
import { playedLength } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { seekByKey } from "../../store/seekByKey";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { hue } from "../../ui/diskShape";
import { Spoken } from "../../ui/Spoken";
import styles from "./Moves.module.css";
import { ROW_HEIGHT, useRowWindow } from "./useRowWindow";

const KEY_STEPS = { ArrowUp: -1n, ArrowDown: 1n, PageUp: -10n, PageDown: 10n };
const LONG_NUMBERS = 10n ** 7n;

interface RowProps {
  number: bigint;
  top: number;
  selected: boolean;
  timeline: Timeline;
  review?: Review;
}

const Row = memo(function Row({ number, top, selected, timeline, review }: RowProps): ReactNode {
  const text = usePartText("movesPanel");
  const format = useText("format");
  const move = number > 0n ? moveAt(timeline, number) : undefined;
  const cost = move && review?.costBetween(number - 1n, number);
  return (
    <div
      id={`move-${number}`}
      role="option"
      aria-selected={selected}
      className={styles.row}
      style={{ top, height: ROW_HEIGHT }}
      onClick={() => dispatch({ kind: "seek", cursor: number })}
    >
      <Spoken>{move ? text.rowLabel(number, move, cost) : text.start}</Spoken>
      <span className={styles.number} aria-hidden>
        {move && format.number(number)}
      </span>
      <span className={styles.move} aria-hidden>
        {move && <i data-hue={hue(move.disk)} />}
        {move ? text.row(move) : text.start}
      </span>
      {!!cost && (
        <b className={styles.cost} aria-hidden>
          +{format.number(cost)}
        </b>
      )}
    </div>
  );
});

export function MoveList({ review }: { review?: Review }): ReactNode {
  const text = usePartText("movesPanel");
  const timeline = useStore(({ game }) => game.timeline);
  const cursor = useStore(({ game }) => game.cursor);
  const length = useStore(playedLength);
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, height, onScroll } = useRowWindow(scroller, length + 1n, cursor);

  return (
    <div
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label={text.list}
      aria-activedescendant={rows.some(({ index }) => index === cursor) ? `move-${cursor}` : undefined}
      className={styles.list}
      style={{ "--digits": String(length).length }}
      data-long={length >= LONG_NUMBERS}
      onScroll={onScroll}
      onKeyDown={(event) => seekByKey(event, KEY_STEPS)}
    >
      <div style={{ height }} />
      {rows.map(({ index, top }) => (
        <Row
          key={index}
          number={index}
          top={top}
          selected={index === cursor}
          timeline={timeline}
          review={review}
        />
      ))}
    </div>
  );
}

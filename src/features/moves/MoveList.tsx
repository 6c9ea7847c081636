import { memo, useRef, type KeyboardEvent, type ReactNode } from "react";
import type { Review } from "../../game/review";
import { moveAt, type Timeline } from "../../game/timeline";
import { seek, seekBy } from "../../store/history";
import { useText } from "../../store/text";
import { catchUp, useTrailingStore } from "../../store/trailing";
import { hue } from "../../ui/diskShape";
import { Spoken } from "../../ui/Spoken";
import styles from "./Moves.module.css";
import { ROW_HEIGHT, useRowWindow } from "./useRowWindow";

const PAGE = 10n;
const LONG_NUMBERS = 10n ** 7n;

interface RowProps {
  number: bigint;
  top: number;
  selected: boolean;
  timeline: Timeline;
  review?: Review;
}

const Row = memo(function Row({ number, top, selected, timeline, review }: RowProps): ReactNode {
  const text = useText("panels").moves;
  const { format } = useText("game");
  const move = number > 0n ? moveAt(timeline, number) : undefined;
  const cost = move && review?.costBetween(number - 1n, number);
  return (
    <div
      id={`move-${number}`}
      role="option"
      aria-selected={selected}

      className={styles.row}
      style={{ top, height: ROW_HEIGHT }}
      onClick={() => seek(number)}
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
  const text = useText("panels").moves;
  const timeline = useTrailingStore(({ game }) => game.timeline);
  const cursor = useTrailingStore(({ game }) => game.cursor);
  const scroller = useRef<HTMLDivElement>(null);
  const { length } = timeline;
  const { rows, height, onScroll } = useRowWindow(scroller, length + 1n, cursor);

  function handleKey(event: KeyboardEvent): void {
    const steps: Partial<Record<string, bigint>> = {
      ArrowUp: -1n,
      ArrowDown: 1n,
      PageUp: -PAGE,
      PageDown: PAGE,
      Home: -length,
      End: length,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    seekBy(step);
  }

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
      onKeyDown={handleKey}
      onFocus={catchUp}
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

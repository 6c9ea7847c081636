import type { ReactNode } from "react";
import layout from "../../ui/layout.module.css";
import type { Call } from "../../marking/execution";
import type { Moment } from "../../marking/moment";
import styles from "./Code.module.css";
import { useCodeText } from "./text";

/** No tower whose moves fit the output goes deeper. Of a deeper stack, the two ends tell the story. */
const MAX_ROWS = 20;
const [OUTER_ROWS, INNER_ROWS] = [6, 2];

function Row({ call, indent, innermost }: { call: Call; indent: number; innermost: boolean }): ReactNode {
  const text = useCodeText();
  return (
    <li aria-current={innermost || undefined} style={{ "--indent": indent }}>
      <code>{call.text}</code> {call.line > 0 && <span>{text.line(call.line)}</span>}
    </li>
  );
}

interface CallsProps {
  readonly moment: Moment;
  /** The number of the next move. */
  readonly move: number;
  /** Room is kept for so many calls, so that what lies below stays still during playback. */
  readonly rows: number;
}

export function Calls({ moment: { kind, calls, isReturned }, move, rows }: CallsProps): ReactNode {
  const text = useCodeText();
  const folded = calls.length > MAX_ROWS ? calls.length - OUTER_ROWS - INNER_ROWS : 0;
  const shown = calls.toSpliced(OUTER_ROWS, folded);
  const items = shown.map((call, index) => (
    <Row key={index} call={call} indent={index} innermost={index === shown.length - 1} />
  ));
  const gap = (
    <li key="gap" style={{ "--indent": OUTER_ROWS }}>
      <span>{text.moreCalls(folded)}</span>
    </li>
  );
  const list = folded > 0 ? items.toSpliced(OUTER_ROWS, 0, gap) : items;
  return (
    <section
      className={styles.calls}
      style={{ "--rows": kind === "halt" ? list.length : Math.min(rows, MAX_ROWS) }}
    >
      <h3 id="calls-title">{kind === "move" ? text.calls.move(move) : text.calls[kind]}</h3>
      <div role="group" aria-labelledby="calls-title" tabIndex={0}>
        <ol data-testid="calls">{list}</ol>
        {calls.length === 0 && <p className={layout.note}>{text.noCalls[isReturned ? "returned" : kind]}</p>}
      </div>
    </section>
  );
}

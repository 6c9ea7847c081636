import { memo, useEffect, useRef, type ReactNode } from "react";
import { excerpt } from "../../../i18n/format";
import type { Assessment } from "../assessment/assess";
import { sizesOf } from "../assessment/standing";
import { Sign } from "../Sizes";
import { useCodeCatalog, useCodeText } from "../text";
import { summaryOf, type Mark } from "./mark";
import { chooseRow, useMarking } from "./marking";
import styles from "./Marks.module.css";

function Ticks({ assessment }: { assessment: Assessment }): ReactNode {
  const text = useCodeText();
  const sizes = sizesOf(assessment);
  const spoken = sizes.map(({ disks, standing }) => text.size(disks, text.standings[standing ?? "untried"]));
  return (
    <span className={styles.ticks} role="img" aria-label={spoken.join(", ")}>
      {sizes.map(({ disks, standing }) => (
        <Sign key={disks} standing={standing} />
      ))}
    </span>
  );
}

const Row = memo(function Row({ mark, row }: { mark: Mark; row: number }): ReactNode {
  const catalog = useCodeCatalog();
  const isChosen = useMarking((marking) => marking.row === row);
  const summary = summaryOf(mark, catalog);
  const element = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isChosen) element.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  // The button's click comes here too, so the whole row is its target.
  return (
    <tr ref={element} data-chosen={isChosen} onClick={summary && (() => chooseRow(row))}>
      <th scope="row">
        <button type="button" aria-pressed={isChosen} aria-disabled={!summary}>
          <bdi>{excerpt(mark.name)}</bdi>
        </button>
      </th>
      <td>{mark.assessment && <Ticks assessment={mark.assessment} />}</td>
      <td>{summary ? excerpt(summary.finding) : catalog.code.marks.notRun}</td>
    </tr>
  );
});

export function MarksTable({ counts }: { counts: readonly number[] }): ReactNode {
  const text = useCodeText().marks;
  const marks = useMarking((marking) => marking.marks);
  return (
    <div className={styles.table}>
      <table aria-label={text.title}>
        <thead>
          <tr>
            <th>{text.files(marks.length)}</th>
            <th>
              <span className={styles.ticks} role="img" aria-label={text.counts(counts)}>
                {counts.map((disks) => (
                  <span key={disks}>{disks}</span>
                ))}
              </span>
            </th>
            <th>{text.finding}</th>
          </tr>
        </thead>
        <tbody>
          {marks.map((mark, row) => (
            <Row key={row} mark={mark} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

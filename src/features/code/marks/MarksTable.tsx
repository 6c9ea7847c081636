import { memo, useEffect, useMemo, useRef, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { describeRow } from "../../../i18n/findings/describeMark";
import { excerpt } from "../../../i18n/format";
import { countsOf } from "../../../marking/assignment";
import { shortNames } from "../../../marking/files/paths";
import type { Mark } from "../../../marking/mark";
import type { Row } from "../../../marking/row";
import { send, useMarking } from "../../../store/marking/store";
import { Sign } from "../Sizes";
import { useCodeCatalog, useCodeText } from "../text";
import styles from "./Marks.module.css";

const MAX_MESSAGE_LENGTH = 400;

function Ticks({ mark: { standings }, counts }: { mark: Mark; counts: readonly number[] }): ReactNode {
  const text = useCodeText();
  const spoken = counts.map((disks, index) =>
    text.size(disks, text.standings[standings[index] ?? "untried"]),
  );
  return (
    <span className={styles.ticks} role="img" aria-label={spoken.join(", ")}>
      {counts.map((disks, index) => (
        <Sign key={disks} standing={standings[index]} />
      ))}
    </span>
  );
}

const MarkRow = memo(function MarkRow({ row, name }: { row: Row; name: string }): ReactNode {
  const catalog = useCodeCatalog();
  const { path, mark, assignment } = row;
  const isChosen = useMarking(({ view }) => view.kind === "class" && view.path === path);
  const words = describeRow(row, catalog);
  const counts = countsOf(assignment);
  const element = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isChosen) element.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  // The button's click comes here too, so the whole row is its target.
  return (
    <tr
      ref={element}
      data-chosen={isChosen}
      onClick={() => send({ kind: "show", view: { kind: "class", path } })}
    >
      <th scope="row">
        <button type="button" title={path} aria-pressed={isChosen}>
          <bdi>{name}</bdi>
        </button>
      </th>
      <td>{mark && <Ticks mark={mark} counts={counts} />}</td>
      <td className={styles.score}>{mark?.passed !== undefined && `${mark.passed}/${counts.length}`}</td>
      <td>{words ? excerpt(words.finding) : catalog.code.marks.notRun}</td>
      <td className={styles.message}>{words && excerpt(words.message, MAX_MESSAGE_LENGTH)}</td>
    </tr>
  );
});

export function MarksTable({ counts }: { counts: readonly number[] }): ReactNode {
  const text = useCodeText().marks;
  const rows = useMarking((state) => state.rows);
  const paths = useMarking(useShallow((state) => state.rows.map(({ path }) => path)));
  const programs = rows.filter(({ source }) => source.ok).length;
  const names = useMemo(() => shortNames(paths, paths.slice(0, programs)), [paths, programs]);
  return (
    <div className={styles.table}>
      <table aria-label={text.title}>
        <thead>
          <tr>
            <th>{text.files(rows.length)}</th>
            <th>
              <span className={styles.ticks} role="img" aria-label={text.counts(counts)}>
                {counts.map((disks) => (
                  <span key={disks}>{disks}</span>
                ))}
              </span>
            </th>
            <th className={styles.score}>{text.mark}</th>
            <th>{text.finding}</th>
            <th className={styles.message}>{text.message}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <MarkRow key={row.path} row={row} name={names[index] ?? row.path} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

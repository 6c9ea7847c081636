import { useEffect, useRef, useState, type ReactNode } from "react";
import { at } from "../../engine/position";
import { dayAt } from "../../game/day";
import type { Run } from "../../game/game";
import type { PuzzleRecord } from "../../game/runs";
import { stopwatch } from "../../i18n/format";
import { fullNameOf } from "../../i18n/subject";
import { usePartText } from "../../store/partText";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import layout from "../../ui/layout.module.css";
import styles from "./Records.module.css";

/** A puzzle may have thousands of runs. The chart has the latest, and the list grows by as many. */
const PAGE = 50;

const timeOf = (run: Run): string => stopwatch(run.time, true);

/** A bar for each run, as tall as its time. */
function Chart({ record }: { record: PuzzleRecord }): ReactNode {
  const [runs, fastest] = [record.runs.slice(-PAGE), record.fastest];
  const text = usePartText("records");
  const slowest = Math.max(1, ...runs.map((run) => run.time));
  const summary = text.chart(
    runs.length,
    timeOf(at(runs, 0)),
    timeOf(at(runs, runs.length - 1)),
    timeOf(fastest),
  );
  return (
    <figure>
      <div className={styles.chart}>
        {runs.map((run) => (
          <i
            key={run.id}
            style={{ height: `${(run.time / slowest) * 100}%` }}
            title={timeOf(run)}
            data-best={run === fastest}
          />
        ))}
      </div>
      <figcaption className={layout.note}>{summary}</figcaption>
    </figure>
  );
}

/** One puzzle's runs. */
export function Runs({ record }: { record: PuzzleRecord }): ReactNode {
  const [text, names] = [usePartText("records"), useText("names")];
  const [counters, format] = [useText("counters"), useText("format")];
  const name = fullNameOf(record, names);
  const [listed, setListed] = useState(PAGE);
  const section = useRef<HTMLElement>(null);
  // The row that was chosen may lie far below.
  useEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, [name]);
  return (
    <section ref={section} className={styles.runs} aria-label={name}>
      <b>{name}</b>
      {record.runs.length > 1 && <Chart record={record} />}
      <details>
        <summary>{text.runs(record.runs.length)}</summary>
        <table>
          <thead>
            <tr>
              {[text.date, counters.moves, counters.time].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {record.runs
              .slice(-listed)
              .toReversed()
              .map((run) => (
                <tr key={run.id}>
                  <th scope="row">{run.clearedAt > 0 ? names.day(dayAt(run.clearedAt)) : "–"}</th>
                  <td>{format.number(run.moves)}</td>
                  <td>{timeOf(run)}</td>
                </tr>
              ))}
          </tbody>
        </table>
        {record.runs.length > listed && <Button label={text.earlier} onClick={() => setListed(listed * 2)} />}
      </details>
    </section>
  );
}

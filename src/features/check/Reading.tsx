import type { ReactNode } from "react";
import type { ReadableReport, Source } from "../../checker/report";
import { pegLetter } from "../../formats/notation";
import { PUZZLE_SETTINGS } from "../../formats/puzzle";
import { describeReport } from "../../i18n/report";
import { usePartText } from "../../store/partText";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import { useChecking } from "./checking";
import { Corrections } from "./Corrections";

function Quote({ source }: { source: Source }): ReactNode {
  const text = usePartText("checkPanel");
  return (
    <>
      <span className={layout.note}>{text.line(source.line)}</span> <code>{source.text}</code>
    </>
  );
}

function Understood({ report }: { report: ReadableReport }): ReactNode {
  const text = usePartText("checkPanel");
  const { reading } = describeReport(report, usePartText("check"));
  const { firstMoves } = report;
  const { ignored, ignoredCount, inferred } = report.reading;
  // The first lines give the puzzle. If all of it was set, the verdict has said as much.
  const lines = inferred.length > 0 ? reading : reading.slice(PUZZLE_SETTINGS.length);
  return (
    <>
      {lines.length > 0 && (
        <section>
          <h3>{text.howRead}</h3>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {firstMoves.length > 0 && (
        <section>
          <h3>{text.firstMoves}</h3>
          <ol className={styles.quotes}>
            {firstMoves.map(({ number, from, to, source }) => (
              <li key={number}>
                <b>{`${pegLetter(from)} → ${pegLetter(to)}`}</b> <Quote source={source} />
              </li>
            ))}
          </ol>
        </section>
      )}
      {ignoredCount > 0 && (
        <section>
          <h3>{text.ignored(ignoredCount, ignored.length)}</h3>
          <ol className={styles.quotes}>
            {ignored.map((source) => (
              <li key={source.line}>
                <Quote source={source} />
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

/** How the list was understood, and the settings that correct it. */
export function Reading(): ReactNode {
  const result = useChecking((state) => state.result);
  if (result === undefined) return null;
  const report =
    typeof result === "string" || result.report.verdict === "unreadable" ? undefined : result.report;
  return (
    <>
      {report && <Understood report={report} />}
      <Corrections />
    </>
  );
}

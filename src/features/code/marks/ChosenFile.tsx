import { Maximize2 } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { describeRow } from "../../../i18n/findings/describeMark";
import { hasNewAnswers, verdictOfRow, type Row } from "../../../marking/row";
import { rowsToShareWith, shownTrial } from "../../../marking/state";
import { send, useMarking } from "../../../store/marking/store";
import { Button } from "../../../ui/Button";
import { Finding } from "../../../ui/Finding";
import { thenFocusPanel } from "../../../ui/focus";
import { AnswersField } from "../AnswersField";
import { Editor } from "../editor/Editor";
import { useCodeCatalog, useCodeText } from "../text";
import { Trace, useLineMarks } from "../Trace";
import { TrialFinding } from "../TrialFinding";
import styles from "./Marks.module.css";

function Answers({ row: { assignment, mark } }: { row: Row }): ReactNode {
  const text = useCodeText().marks;
  const others = useMarking((state) => rowsToShareWith(state).length);
  return (
    <AnswersField typed={assignment.answers} isWanted={mark?.wantsAnswers}>
      {others > 0 && (
        <Button
          look="outline"
          label={text.shareAnswers(others)}
          onClick={thenFocusPanel(() => send({ kind: "share-answers" }))}
        />
      )}
    </AnswersField>
  );
}

/** After a reload it shows the words that were kept, until the program has run again. */
export function ChosenFile({ row }: { row: Row }): ReactNode {
  const catalog = useCodeCatalog();
  const trial = useMarking(shownTrial);
  const lineMarks = useLineMarks(trial);
  const { path, source, assessment, mark } = row;
  const words = describeRow(row, catalog);
  const stale = hasNewAnswers(row) ? catalog.code.marks.otherAnswers : undefined;
  const answers = source.ok && <Answers row={row} />;
  const fault = useRef<HTMLDivElement>(null);
  const hasTrial = trial !== undefined;
  useEffect(() => {
    fault.current?.scrollIntoView({ block: "nearest" });
  }, [hasTrial]);
  return (
    <>
      <div className={styles.heading}>
        <h3>
          <bdi>{path}</bdi>
        </h3>
        <Button
          look="outline"
          icon={Maximize2}
          label={catalog.code.marks.all}
          onClick={thenFocusPanel(() => send({ kind: "show", view: { kind: "class" } }))}
        />
      </div>
      <div ref={fault} className={styles.fault}>
        <div role="status" aria-atomic={false}>
          {assessment && trial ? (
            <TrialFinding assessment={assessment} trial={trial} stale={stale} />
          ) : (
            words && (
              <Finding
                verdict={verdictOfRow(row)}
                tone="plain"
                told={{ headline: words.message, details: [] }}
              />
            )
          )}
        </div>
        {mark?.wantsAnswers && answers}
        {source.ok && <Editor source={source.value} label={path} {...lineMarks} />}
      </div>
      {trial && <Trace trial={trial} />}
      {!mark?.wantsAnswers && answers}
    </>
  );
}

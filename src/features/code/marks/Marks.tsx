import { ArrowLeft, Download } from "lucide-react";
import type { ReactNode } from "react";
import { samePuzzle } from "../../../engine/puzzle";
import { excerpt } from "../../../i18n/format";
import { describePuzzle } from "../../../i18n/report";
import { Button } from "../../../ui/Button";
import { download } from "../../../ui/download";
import { Finding } from "../../../ui/Finding";
import { thenFocusPanel } from "../../../ui/focus";
import layout from "../../../ui/layout.module.css";
import { useAssignment } from "../answers";
import { AnswersField } from "../AnswersField";
import { countsOf, type Assignment } from "../assessment/assignment";
import { Bar } from "../Bar";
import styles from "../Code.module.css";
import { Editor } from "../editor/Editor";
import { useCodeCatalog, useCodeText } from "../text";
import { Trace, useLineMarks } from "../Trace";
import { TrialFinding } from "../TrialFinding";
import { isMarked, type Mark } from "./mark";
import { chooseMarkedTrial, markAgain, showMarks, useMarking } from "./marking";
import { makeMarksCsv } from "./marksCsv";
import { MarksTable } from "./MarksTable";

function ChosenFile({ mark: { name, source, assessment } }: { mark: Mark }): ReactNode {
  const text = useCodeText();
  const trial = useMarking((marking) => marking.trial);
  const lineMarks = useLineMarks(trial);
  return (
    <>
      <h3>
        <bdi>{excerpt(name)}</bdi>
      </h3>
      <div role="status" aria-atomic={false}>
        {assessment && trial && (
          <TrialFinding assessment={assessment} trial={trial} onChoose={chooseMarkedTrial} />
        )}
        {!source.ok && (
          <Finding
            verdict="unreadable"
            tone="plain"
            told={{ headline: text.fileFaults[source.fault], details: [] }}
          />
        )}
      </div>
      {source.ok && <Editor source={source.value} label={name} {...lineMarks} />}
      {trial && <Trace trial={trial} />}
    </>
  );
}

export function Marks({ assignment }: { assignment: Assignment }): ReactNode {
  const catalog = useCodeCatalog();
  const text = catalog.code.marks;
  const marks = useMarking((marking) => marking.marks);
  const chosen = useMarking(({ marks, row }) => (row === undefined ? undefined : marks[row]));
  const present = useAssignment();
  const done = marks.filter((mark) => isMarked(mark, assignment)).length;
  const isStale = marks.some((mark) => mark.assessment && !isMarked(mark, present));
  const isDone = done === marks.length && !isStale;
  const against = (assignment.isTask ? text.forTask : text.forBoard)(
    describePuzzle(assignment.puzzle, catalog.check),
  );
  return (
    <div className={styles.panel}>
      <Bar onRun={markAgain} isDone={isDone} progress={done / marks.length}>
        {done === marks.length && (
          <Button
            look={isDone ? "primary" : "outline"}
            icon={Download}
            label={text.download}
            onClick={() => download("marks.csv", makeMarksCsv(marks, catalog), "text/csv")}
          />
        )}
      </Bar>
      <p className={layout.note}>
        <span role="status">{text.progress(done, marks.length)}</span> {against}
      </p>
      {isStale && (
        <b role="alert">
          {samePuzzle(assignment.puzzle, present.puzzle) ? text.otherAnswers : text.otherPuzzle}
        </b>
      )}
      <MarksTable counts={countsOf(assignment)} />
      {chosen && <ChosenFile mark={chosen} />}
      <AnswersField />
      <Button
        look="outline"
        icon={ArrowLeft}
        label={text.leave}
        onClick={thenFocusPanel(() => showMarks(false))}
      />
    </div>
  );
}

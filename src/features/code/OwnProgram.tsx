import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { samePuzzle } from "../../engine/puzzle";
import { describePuzzle } from "../../i18n/report";
import { useProgram } from "../../store/program";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { useAssignment } from "./answers";
import { AnswersField } from "./AnswersField";
import type { Assessment } from "./assessment/assess";
import { wantsAnswers } from "./assessment/outcome";
import { chooseTrial, editProgram, restoreProgram, runProgram, useAttempt } from "./attempt";
import { Bar } from "./Bar";
import styles from "./Code.module.css";
import { Editor } from "./editor/Editor";
import { showMarks, useMarking } from "./marks/marking";
import { useCodeCatalog, useCodeText } from "./text";
import { Trace, useLineMarks } from "./Trace";
import { TrialFinding } from "./TrialFinding";
import { useTyping } from "./useTyping";

/** A file that was opened keeps its name, as a `.py` file. */
function saveAs(source: string, name = "hanoi"): void {
  download(`${name.replace(/(?:\.(?:pyw?|txt))+$/i, "")}.py`, source, "text/x-python");
}

function useChangeSince(assessment: Assessment | undefined, source: string): string | undefined {
  const text = useCodeText().stale;
  const { puzzle, answers } = useAssignment();
  if (!assessment) return undefined;
  if (assessment.source !== source) return text.program;
  if (!samePuzzle(assessment.assignment.puzzle, puzzle)) return text.puzzle;
  return assessment.assignment.answers === answers ? undefined : text.answers;
}

/** The ways back to what the editor held, or the panel showed, before. */
function WaysBack({ source }: { source: string }): ReactNode {
  const text = useCodeText();
  const replaced = useAttempt(({ opened }) => opened?.replaced);
  const hasMarks = useMarking(({ marks }) => marks.length > 0);
  const way = (label: string, action: () => void): ReactNode => (
    <Button look="outline" label={label} onClick={thenFocusPanel(action)} />
  );
  return (
    <div className={layout.buttons}>
      {!source.trim() && way(text.restoreSkeleton, () => restoreProgram(text.skeleton))}
      {replaced?.trim() && way(text.restoreProgram, () => restoreProgram(replaced))}
      {hasMarks && way(text.marks.enter, () => showMarks(true))}
    </div>
  );
}

function Task(): ReactNode {
  const { checkPanel: text, check: words } = useCodeCatalog();
  const { puzzle, isTask } = useAssignment();
  return isTask && <p>{text.task(describePuzzle(puzzle, words))}</p>;
}

export function OwnProgram(): ReactNode {
  const text = useCodeText();
  const source = useProgram((program) => program.source) ?? text.skeleton;
  const { assessment, trial, opened } = useAttempt();
  const stale = useChangeSince(assessment, source);
  // After an edit, the execution's line numbers may point anywhere.
  const lineMarks = useLineMarks(assessment?.source === source ? trial : undefined);
  const [isTyping, setTyping] = useTyping();

  function run(): void {
    setTyping(false);
    runProgram(source);
  }

  return (
    <div className={styles.panel} data-typing={isTyping}>
      <Bar onRun={run}>
        <Button
          look="outline"
          icon={Download}
          label={text.save}
          onClick={() => saveAs(source, opened?.name)}
        />
        <Button
          className={styles.done}
          look="outline"
          label={text.done}
          onClick={thenFocusPanel(() => setTyping(false))}
        />
      </Bar>
      <Task />
      <Editor
        source={source}
        label={text.program}
        editing={{ keys: text.keys, onChange: editProgram, onRun: run, onTyping: () => setTyping(true) }}
        {...lineMarks}
      />
      <div role="status" aria-atomic={false}>
        {assessment && trial && (
          <TrialFinding assessment={assessment} trial={trial} stale={stale} onChoose={chooseTrial} />
        )}
      </div>
      <WaysBack source={source} />
      {!trial && <p className={layout.note}>{text.introduction}</p>}
      {trial && !wantsAnswers(trial) && <Trace trial={trial} />}
      <AnswersField isWanted={trial && wantsAnswers(trial)} />
      {trial && wantsAnswers(trial) && <Trace trial={trial} />}
    </div>
  );
}

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { samePuzzle } from "../../engine/puzzle";
import { describePuzzle } from "../../i18n/report";
import type { Assessment } from "../../marking/assess";
import { tidyAnswers, type Assignment, type Task } from "../../marking/assignment";
import { asSavedFile } from "../../marking/files/saving";
import { wantsAnswers } from "../../marking/outcome";
import { shownAssessment, shownTrial } from "../../marking/state";
import { send, taskIn, useMarking } from "../../store/marking/store";
import { bringBackProgram, openProgram, saveProgram, useProgram } from "../../store/program";
import { dispatch, useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { AnswersField } from "./AnswersField";
import { Bar } from "./Bar";
import styles from "./Code.module.css";
import { Editor } from "./editor/Editor";
import { Teaching } from "./Teaching";
import { useCodeCatalog, useCodeText } from "./text";
import { Trace, useLineMarks } from "./Trace";
import { TrialFinding } from "./TrialFinding";
import { useTyping } from "./useTyping";

function changeSince(
  before: Assessment,
  source: string,
  now: Assignment,
): "program" | "puzzle" | "answers" | undefined {
  if (before.source !== source) return "program";
  if (!samePuzzle(before.assignment.puzzle, now.puzzle)) return "puzzle";
  return tidyAnswers(before.assignment.answers) === tidyAnswers(now.answers) ? undefined : "answers";
}

function save(source: string): void {
  const { name, text } = asSavedFile(source, useProgram.getState().name);
  download(name, text, "text/x-python");
}

/** The ways back to what the editor held, or the panel showed, before. */
function WaysBack({ source }: { source: string }): ReactNode {
  const text = useCodeText();
  const replaced = useProgram((program) => program.replaced);
  const hasMarks = useMarking(({ rows }) => rows.length > 0);
  const hadMarks = useMarking(({ discarded }) => discarded !== undefined);
  const way = (label: string, action: () => void): ReactNode => (
    <Button look="outline" label={label} onClick={thenFocusPanel(action)} />
  );
  return (
    <div className={layout.buttons}>
      {!source.trim() && way(text.restoreSkeleton, () => openProgram(undefined, text.skeleton))}
      {replaced && way(text.restoreProgram, bringBackProgram)}
      {hasMarks && way(text.marks.enter, () => send({ kind: "show", view: { kind: "class" } }))}
      {hadMarks && !hasMarks && way(text.marks.undoDiscard, () => send({ kind: "undo-discard" }))}
    </div>
  );
}

function TaskLine({ puzzle, isTask }: Task): ReactNode {
  const { checkPanel: text, check: words } = useCodeCatalog();
  return isTask && <p>{text.task(describePuzzle(puzzle, words))}</p>;
}

export function OwnProgram(): ReactNode {
  const text = useCodeText();
  const source = useProgram((program) => program.source) ?? text.skeleton;
  const task = useStore(useShallow(taskIn));
  const answers = useMarking((state) => state.answers);
  const assessment = useMarking(shownAssessment);
  const trial = useMarking(shownTrial);
  const assignment = { ...task, answers };
  const change = assessment && changeSince(assessment, source, assignment);
  // After an edit, the execution's line numbers may point anywhere.
  const lineMarks = useLineMarks(change === "program" ? undefined : trial);
  const [isTyping, setTyping] = useTyping();

  function run(): void {
    setTyping(false);
    dispatch({ kind: "pause" });
    send({ kind: "run", source, assignment });
  }

  return (
    <div className={styles.panel} data-typing={isTyping}>
      <Bar onRun={run}>
        <Button look="outline" icon={Download} label={text.save} onClick={() => save(source)} />
        <Button
          className={styles.done}
          look="outline"
          label={text.done}
          onClick={thenFocusPanel(() => setTyping(false))}
        />
      </Bar>
      <TaskLine {...task} />
      <Editor
        source={source}
        label={text.program}
        editing={{ keys: text.keys, onChange: saveProgram, onRun: run, onTyping: () => setTyping(true) }}
        {...lineMarks}
      />
      <div role="status" aria-atomic={false}>
        {assessment && trial && (
          <TrialFinding assessment={assessment} trial={trial} stale={change && text.stale[change]} />
        )}
      </div>
      <WaysBack source={source} />
      {!trial && <p className={layout.note}>{text.introduction}</p>}
      {trial && !wantsAnswers(trial) && <Trace trial={trial} />}
      <AnswersField typed={answers} isWanted={trial && wantsAnswers(trial)} />
      {trial && wantsAnswers(trial) && <Trace trial={trial} />}
      <Teaching />
    </div>
  );
}

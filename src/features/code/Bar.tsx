import { FolderOpen, Play, Square } from "lucide-react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import type { CodeText } from "../../i18n/en/code";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import layout from "../../ui/layout.module.css";
import styles from "./Code.module.css";
import { forgetRefusal, openFiles, useOpening, type Refusal } from "./opening";
import { stopJob, useJob } from "./python/job";
import { useCodeText } from "./text";

/** Run turns into Stop, which must not take the rest of a double click or of a held key. */
function RunButton({ onRun, isDone }: Pick<BarProps, "onRun" | "isDone">): ReactNode {
  const text = useCodeText();
  const isBusy = useJob((job) => job.controller !== undefined);
  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    forgetRefusal();
    if (isBusy) stopJob();
    else onRun();
  }
  return (
    <Button
      look={isDone ? "outline" : "primary"}
      icon={isBusy ? Square : Play}
      label={isBusy ? text.stop : text.run}
      unavailable={isDone && !isBusy}
      onClick={press}
      onKeyDown={(event: KeyboardEvent) => event.repeat && event.key === "Enter" && event.preventDefault()}
    />
  );
}

function Activity({ progress }: { progress?: number }): ReactNode {
  const text = useCodeText();
  const { controller, loading } = useJob();
  const label = loading === undefined ? text.running : text.loading;
  return (
    <div className={styles.activity}>
      <span role="status">{controller && label}</span>
      {controller && <progress aria-label={label} value={loading ?? progress} />}
    </div>
  );
}

function describeRefusal(refusal: Refusal, text: CodeText): string {
  if ("count" in refusal) return text.tooManyFiles(refusal.count);
  return text.notOpened(refusal.name, text.fileFaults[refusal.fault]);
}

function Trouble(): ReactNode {
  const text = useCodeText();
  const hasNoPython = useJob((job) => job.hasNoPython);
  const { refusal } = useOpening();
  if (!refusal && !hasNoPython) return null;
  return (
    <p role="alert" className={layout.fault}>
      {refusal ? describeRefusal(refusal, text) : text.noPython}
    </p>
  );
}

interface BarProps {
  readonly onRun: () => void;
  /** Whether Run has done its work, so that another button is the thing to do next. */
  readonly isDone?: boolean;
  /** From 0 to 1, where that is known. */
  readonly progress?: number;
  /** Further buttons. */
  readonly children: ReactNode;
}

/** It stays in view, and so does whatever keeps its buttons from working. */
export function Bar({ onRun, isDone, progress, children }: BarProps): ReactNode {
  const text = useCodeText();
  return (
    <div className={styles.bar}>
      <div className={layout.buttons}>
        <FileButton
          icon={FolderOpen}
          label={text.open}
          multiple
          onChoose={(...files) => void openFiles(...files)}
        />
        {children}
        <Activity progress={progress} />
        <RunButton onRun={onRun} isDone={isDone} />
      </div>
      <Trouble />
    </div>
  );
}

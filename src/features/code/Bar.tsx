import { FolderOpen, Play, Square } from "lucide-react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import type { CodeText } from "../../i18n/en/code";
import type { Marking } from "../../marking/state";
import { send, useMarking } from "../../store/marking/store";
import { useUnsaved } from "../../store/unsaved";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import layout from "../../ui/layout.module.css";
import styles from "./Code.module.css";
import { useCodeText } from "./text";
import { openChosen } from "./uploads";

/** Run turns into Stop, which must not take the rest of a double click or of a held key. */
function RunButton({ onRun, isDone }: Pick<BarProps, "onRun" | "isDone">): ReactNode {
  const text = useCodeText();
  const isBusy = useMarking(({ queue }) => queue.length > 0);
  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (isBusy) send({ kind: "stop" });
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

function activityOf({ isOpening, queue, loading }: Marking): "opening" | "loading" | "running" | undefined {
  if (isOpening) return "opening";
  if (queue.length === 0) return undefined;
  return loading === undefined ? "running" : "loading";
}

function Activity({ progress }: { progress?: number }): ReactNode {
  const text = useCodeText();
  const activity = useMarking(activityOf);
  const loading = useMarking((state) => state.loading);
  const value = activity === "opening" ? undefined : (loading ?? progress);
  return (
    <div className={styles.activity}>
      <span role="status">{activity && text[activity]}</span>
      {activity && <progress aria-label={text[activity]} value={value} />}
    </div>
  );
}

function describeTrouble(trouble: NonNullable<Marking["trouble"]>, text: CodeText): string {
  if (trouble.kind === "file") return text.notOpened(trouble.path, text.fileFaults[trouble.fault]);
  return trouble.kind === "no-python" ? text.noPython : text.refusals[trouble.kind];
}

/** The panel may have the whole window, and so hide what the board says of saving. */
function Trouble(): ReactNode {
  const text = useCodeText();
  const trouble = useMarking((state) => state.trouble);
  const isUnsaved = useUnsaved((keys) => keys.size > 0);
  return (
    <>
      {trouble && (
        <p role="alert" className={layout.fault}>
          {describeTrouble(trouble, text)}
        </p>
      )}
      {isUnsaved && <p className={styles.unsaved}>{text.unsaved}</p>}
    </>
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
        <FileButton icon={FolderOpen} label={text.open} multiple onChoose={openChosen} />
        {children}
        <Activity progress={progress} />
        <RunButton onRun={onRun} isDone={isDone} />
      </div>
      <Trouble />
    </div>
  );
}

import { Play, Square } from "lucide-react";
import { memo, useDeferredValue, type ReactNode } from "react";
import { faultAhead } from "../../state/queries";
import { saveProgram, useProgram } from "../../store/program";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import type { Judged } from "../../workers/program/judge";
import { Calls } from "./Calls";
import styles from "./Code.module.css";
import { Editor } from "./Editor";
import { momentAt } from "./moment";
import { Output } from "./Output";
import { playOnBoard, run, useRunning, type Outcome } from "./running";
import { Verdict } from "./Verdict";

function RunBar({ onRun }: { onRun: () => void }): ReactNode {
  const text = useText("code");
  const { stop, loading } = useRunning();
  return (
    <div className={styles.bar}>
      <span role="status">{!stop ? text.language : loading === undefined ? text.running : text.loading}</span>
      {loading !== undefined && <progress aria-label={text.loading} value={loading} />}
      <Button
        look="primary"
        icon={stop ? Square : Play}
        label={stop ? text.stop : text.run}
        onClick={stop ?? onRun}
      />
    </div>
  );
}

function ShowOnBoard({ judged }: { judged: Judged }): ReactNode {
  const text = useText("code");
  const onBoard = useStore((state) => state.game.timeline === judged.timeline);
  if (!judged.timeline || onBoard) return null;
  return (
    <Button look="outline" label={text.showOnBoard} onClick={thenFocusPanel(() => playOnBoard(judged))} />
  );
}

interface WorkspaceProps {
  readonly outcome?: Outcome;
  /** Missing while the board shows other moves than the program's. */
  readonly cursor?: number;
  readonly atFault: boolean;
}

const Workspace = memo(function Workspace({ outcome, cursor, atFault }: WorkspaceProps): ReactNode {
  const text = useText("code");
  const source = useProgram((program) => program.source) ?? text.skeleton;
  const moment = outcome && cursor !== undefined ? momentAt(outcome, cursor) : undefined;
  const output = outcome?.output ?? [];
  const showsCalls = moment && (outcome?.judged?.timeline !== undefined || moment.calls.length > 0);
  // After an edit, the run's line numbers may point anywhere.
  const edited = outcome !== undefined && outcome.source !== source;
  const marks = edited ? {} : { calling: moment?.callingLine, halted: outcome?.at?.line };
  const start = (): void => void run(source);
  return (
    <div className={styles.panel} data-reading={!edited && (showsCalls || output.length > 0)}>
      <RunBar onRun={start} />
      <Editor
        source={source}
        label={text.program}
        description={text.keys}
        onChange={saveProgram}
        onRun={start}
        {...marks}
      />
      {!source.trim() && (
        <Button
          look="outline"
          label={text.restoreSkeleton}
          onClick={thenFocusPanel(() => saveProgram(text.skeleton))}
        />
      )}
      <div role="status">{outcome && <Verdict outcome={outcome} />}</div>
      {edited && <p className={layout.note}>{text.edited}</p>}
      {!outcome && <p className={layout.note}>{text.introduction}</p>}
      {outcome?.judged && <ShowOnBoard judged={outcome.judged} />}
      {outcome && showsCalls && (
        <Calls moment={moment} move={(cursor ?? 0) + 1} rows={momentAt(outcome, 0).calls.length} />
      )}
      {output.length > 0 && (
        <Output
          lines={output}
          near={moment?.outputLine ?? (moment ? output.length : 1)}
          mark={moment?.kind === "move" ? (atFault ? "fault" : "next") : undefined}
        />
      )}
    </div>
  );
});

/** Only the program's own moves draw the panel again, and at low priority. */
export default function CodePanel(): ReactNode {
  const outcome = useRunning((running) => running.outcome);
  const timeline = outcome?.judged?.timeline;
  const cursor = useStore(({ game }) => {
    if (!timeline) return 0;
    return timeline === game.timeline ? Number(game.cursor) : undefined;
  });
  const atFault = useStore((state) => faultAhead(state) !== undefined);
  return (
    <Workspace outcome={outcome} cursor={useDeferredValue(cursor)} atFault={useDeferredValue(atFault)} />
  );
}

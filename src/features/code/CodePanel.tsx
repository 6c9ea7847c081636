import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { faultAhead } from "../../state/queries";
import { useDeferredState } from "../../store/deferred";
import { saveProgram, useProgram } from "../../store/program";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { Calls } from "./Calls";
import styles from "./Code.module.css";
import { Editor } from "./Editor";
import { momentAt, momentOn, type Moment } from "./moment";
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

function Trace({ outcome, moment }: { outcome: Outcome; moment: Moment | undefined }): ReactNode {
  const text = useText("code");
  const atFault = faultAhead(useDeferredState()) !== undefined;
  const { judged, output } = outcome;
  // Not the deferred state, in which a new run is not on the board yet.
  const onBoard = useStore((state) => state.game.timeline === judged?.timeline);
  const near = moment?.outputLine;
  return (
    <>
      {judged?.timeline && !onBoard && (
        <Button look="outline" label={text.showOnBoard} onClick={thenFocusPanel(() => playOnBoard(judged))} />
      )}
      {moment && (judged?.timeline ?? moment.calls.length > 0) && (
        <Calls moment={moment} rows={momentAt(outcome, 0).calls.length} />
      )}
      {output.length > 0 && (
        <Output
          lines={output}
          near={near ?? (moment ? output.length : 1)}
          mark={near === undefined ? undefined : atFault ? "fault" : "next"}
        />
      )}
    </>
  );
}

export default function CodePanel(): ReactNode {
  const text = useText("code");
  const source = useProgram((program) => program.source) ?? text.skeleton;
  const outcome = useRunning((running) => running.outcome);
  const underWay = useRunning((running) => running.stop !== undefined);
  const { game } = useDeferredState();
  const moment = outcome && momentOn(outcome, game);
  // After an edit, the run's line numbers may point anywhere.
  const edited = outcome !== undefined && outcome.source !== source;
  const marks = edited ? {} : { calling: moment?.callingLine, halted: outcome?.at?.line };
  const start = (): void => void run(source);
  return (
    <div className={styles.panel} data-reading={underWay || (outcome !== undefined && !edited)}>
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
      {outcome ? (
        <Trace outcome={outcome} moment={moment} />
      ) : (
        <p className={layout.note}>{text.introduction}</p>
      )}
    </div>
  );
}

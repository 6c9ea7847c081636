import { ArrowLeft, Download, FolderOpen, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { makeMarksCsv } from "../../../i18n/findings/marksCsv";
import { describePuzzle } from "../../../i18n/report";
import { countsOf, type Task } from "../../../marking/assignment";
import { hasNewAnswers, isSettled, sameTask, standingOfRow, type Row } from "../../../marking/row";
import { STANDINGS } from "../../../marking/standing";
import { chosenRow } from "../../../marking/state";
import { send, taskIn, useMarking } from "../../../store/marking/store";
import { useStore } from "../../../store/store";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { download } from "../../../ui/download";
import { FileButton } from "../../../ui/FileButton";
import { thenFocusPanel } from "../../../ui/focus";
import layout from "../../../ui/layout.module.css";
import { Bar } from "../Bar";
import code from "../Code.module.css";
import { Sign } from "../Sizes";
import { useCodeCatalog, useCodeText } from "../text";
import { openChosen } from "../uploads";
import { ChosenFile } from "./ChosenFile";
import styles from "./Marks.module.css";
import { MarksTable } from "./MarksTable";

function Summary({ task, rows }: { task: Task; rows: readonly Row[] }): ReactNode {
  const { code: words, check } = useCodeCatalog();
  const text = words.marks;
  const standings = rows.map(standingOfRow);
  return (
    <div className={styles.summary}>
      <p className={layout.note}>
        <span role="status">{text.progress(rows.filter(isSettled).length, rows.length)}</span>{" "}
        {(task.isTask ? text.forTask : text.forBoard)(describePuzzle(task.puzzle, check))}
      </p>
      <ul>
        {STANDINGS.map((standing) => (
          <li key={standing}>
            <Sign standing={standing} />{" "}
            {text.totals[standing](standings.filter((one) => one === standing).length)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A class keeps its task, whatever is on the board, until the teacher asks for the board's. */
function OtherTask({ task }: { task: Task }): ReactNode {
  const { code: text, check } = useCodeCatalog();
  const board = useStore(useShallow(taskIn));
  const other = { puzzle: board.puzzle, isTask: board.isTask || task.isTask };
  if (sameTask(task, other)) return null;
  return (
    <Button
      look="outline"
      label={text.marks.markFor(describePuzzle(other.puzzle, check))}
      onClick={thenFocusPanel(() => send({ kind: "set-task", task: other }))}
    />
  );
}

function WaysOn({ task }: { task: Task }): ReactNode {
  const text = useCodeText().marks;
  return (
    <div className={layout.buttons}>
      <Button
        look="outline"
        icon={ArrowLeft}
        label={text.leave}
        onClick={thenFocusPanel(() => send({ kind: "show", view: { kind: "own" } }))}
      />
      <FileButton icon={FolderOpen} label={text.addFolder} folder onChoose={openChosen} />
      <OtherTask task={task} />
      <Button
        look="outline"
        icon={Trash2}
        label={text.discard}
        onClick={thenFocusPanel(() => send({ kind: "discard" }))}
      />
    </div>
  );
}

export function Marks({ task }: { task: Task }): ReactNode {
  const catalog = useCodeCatalog();
  const text = catalog.code.marks;
  const rows = useMarking((state) => state.rows);
  const chosen = useMarking(chosenRow);
  const settled = rows.filter(isSettled).length;
  const isShownInFull = !chosen?.source.ok || chosen.assessment !== undefined;
  const isDone = settled === rows.length && !rows.some(hasNewAnswers) && isShownInFull;
  return (
    <div className={classes(code.panel, styles.marks)} data-wants-window={chosen ? undefined : ""}>
      <Bar onRun={() => send({ kind: "mark" })} isDone={isDone} progress={settled / rows.length}>
        {settled === rows.length && (
          <Button
            look={isDone ? "primary" : "outline"}
            icon={Download}
            label={text.download}
            onClick={() => download("marks.csv", makeMarksCsv(rows, catalog), "text/csv")}
          />
        )}
      </Bar>
      {!chosen && <Summary task={task} rows={rows} />}
      <MarksTable counts={countsOf(task)} />
      {chosen && <ChosenFile key={chosen.path} row={chosen} />}
      <WaysOn task={task} />
    </div>
  );
}

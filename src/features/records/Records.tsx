import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Puzzle } from "../../engine/puzzle";
import { makeRecordsCsv, recordTables } from "../../formats/recordTables";
import { recordOf, recordsOf } from "../../game/runs";
import { ownGame } from "../../state/queries";
import { clearDone, useDone } from "../../store/done";
import { usePartText } from "../../store/partText";
import { clearRuns, useRuns } from "../../store/runs";
import { dispatch, useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import layout from "../../ui/layout.module.css";
import { Backup } from "./Backup";
import styles from "./Records.module.css";
import { Runs } from "./Runs";
import { Table } from "./Table";

function forgetAll(): void {
  clearRuns();
  clearDone();
  dispatch({ kind: "forget-clears" });
}

function Clearing({ none, children }: { none: boolean; children: ReactNode }): ReactNode {
  const text = usePartText("records");
  const [asking, setAsking] = useState<boolean>();

  function answer(yes: boolean): void {
    if (yes) forgetAll();
    setAsking(false);
  }

  return asking ? (
    <div className={layout.card} role="alertdialog" aria-label={text.question}>
      <p>{text.question}</p>
      <div className={layout.buttons}>
        <Button look="outline" className={layout.fault} label={text.yes} onClick={() => answer(true)} />
        <Button look="outline" label={text.no} autoFocus onClick={() => answer(false)} />
      </div>
    </div>
  ) : (
    <div className={layout.buttons}>
      {children}
      <Button
        label={text.clear}
        unavailable={none}
        autoFocus={asking === false}
        onClick={() => setAsking(true)}
      />
    </div>
  );
}

export default function Records(): ReactNode {
  const text = usePartText("records");
  const game = useStore(ownGame);
  const runs = useRuns();
  const hasTicks = useDone((ids) => ids.size > 0);
  const [chosen, setChosen] = useState<Puzzle>(game.puzzle);
  const records = recordsOf(runs);
  const tables = recordTables(records, game);
  const shown = recordOf(runs, chosen) ?? records.at(-1);
  return (
    <div className={styles.records}>
      {shown ? <Runs record={shown} /> : <p className={layout.note}>{text.about}</p>}
      {tables.map((table) => (
        <Table key={table.key} table={table} shown={shown} onShow={setChosen} />
      ))}
      <Backup />
      <Clearing none={runs.length === 0 && !hasTicks}>
        <Button
          icon={Download}
          label={text.csv}
          unavailable={runs.length === 0}
          onClick={() => download("hanoi-records.csv", makeRecordsCsv(tables, text.columns), "text/csv")}
        />
      </Clearing>
    </div>
  );
}

import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { makeRecordsCsv, recordTables } from "../../formats/recordTables";
import { clearRecords, loadRecords } from "../../store/records";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import layout from "../../ui/layout.module.css";
import styles from "./Records.module.css";
import { Table } from "./Table";

export default function Records(): ReactNode {
  const text = useText("panels").records;
  const puzzle = useStore((state) => state.game.puzzle);
  const [records, setRecords] = useState(loadRecords);
  const [asking, setAsking] = useState<boolean>();
  const tables = recordTables(records, puzzle);
  const none = records.length === 0;

  function answer(yes: boolean): void {
    if (yes) clearRecords();
    setRecords(loadRecords());
    setAsking(false);
  }

  return (
    <div className={styles.records}>
      <p className={layout.note}>{text.about}</p>
      {tables.map((table) => (
        <Table key={table.key} table={table} />
      ))}
      {asking ? (
        <div className={layout.card} role="alertdialog" aria-label={text.question}>
          <p>{text.question}</p>
          <div className={layout.buttons}>
            <Button look="outline" className={layout.fault} label={text.yes} onClick={() => answer(true)} />
            <Button look="outline" label={text.no} autoFocus onClick={() => answer(false)} />
          </div>
        </div>
      ) : (
        <div className={layout.buttons}>
          <Button
            look="outline"
            icon={Download}
            label={text.csv}
            unavailable={none}
            onClick={() => download("hanoi-records.csv", makeRecordsCsv(tables, text.columns), "text/csv")}
          />
          <Button
            label={text.clear}
            unavailable={none}
            autoFocus={asking === false}
            onClick={() => setAsking(true)}
          />
        </div>
      )}
    </div>
  );
}

import { FileDown, FileUp } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/FileButton";
import layout from "../../ui/layout.module.css";
import { backupText, loadBackup, type Loading } from "./backupFile";

function Outcome({ loading }: { loading: Loading }): ReactNode {
  const text = usePartText("backup");
  if (!loading.ok) return <p className={layout.fault}>{text.faults[loading.fault]}</p>;
  const { runs, games, stored, program } = loading.value;
  return (
    <p className={stored ? undefined : layout.fault}>
      {stored ? text.loaded(runs, games) : text.unstored} {program && text.program[program]}
    </p>
  );
}

export function Backup(): ReactNode {
  const text = usePartText("backup");
  const today = useStore((state) => state.today);
  const [loading, setLoading] = useState<Loading>();
  const status = useRef<HTMLDivElement>(null);
  // What was loaded may have pushed it out of sight.
  useEffect(() => {
    if (loading) status.current?.scrollIntoView({ block: "center" });
  }, [loading]);
  return (
    <div className={layout.buttons}>
      <Button
        look="outline"
        icon={FileDown}
        label={text.save}
        onClick={() => download(`hanoi-backup-${today}.json`, backupText(), "application/json")}
      />
      <FileButton
        icon={FileUp}
        label={text.load}
        onChoose={(file) => void loadBackup(file).then(setLoading)}
      />
      <div ref={status} role="status">
        {loading && <Outcome loading={loading} />}
      </div>
    </div>
  );
}

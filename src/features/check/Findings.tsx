import { useEffect, useRef, type ReactNode } from "react";
import { describeReport } from "../../i18n/report";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import type { Checked } from "../../workers/check";
import styles from "./Check.module.css";
import { cancelCheck, showList, useChecking } from "./checking";

function Verdict({ report, timeline }: Checked): ReactNode {
  const text = useText("panels").check;
  const { verdict, details } = describeReport(report, useText("check"));
  const onBoard = useStore((state) => state.game.timeline === timeline);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // In a sheet it lies out of sight, but the view must not leave a field while someone types in it.
    if (!document.activeElement?.matches("input, select, textarea"))
      card.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <div ref={card} className={styles.verdict} data-verdict={report.verdict}>
      <b>{verdict}</b>
      {details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
      {!onBoard && timeline && report.verdict !== "unreadable" && (
        <Button
          look="outline"
          label={text.showOnBoard}
          onClick={thenFocusPanel(() => showList(report, timeline))}
        />
      )}
    </div>
  );
}

export function Findings(): ReactNode {
  const text = useText("panels").check;
  const progress = useChecking((state) => state.progress);
  const result = useChecking((state) => state.result);
  return (
    <div>
      {progress !== undefined && (
        <div className={styles.progress}>
          <progress aria-label={text.checking} value={progress} />
          <Button look="outline" label={text.cancel} onClick={thenFocusPanel(cancelCheck)} />
        </div>
      )}
      <div role="status">
        {typeof result === "string" ? (
          <p className={layout.note}>{text[result]}</p>
        ) : (
          result && <Verdict {...result} />
        )}
      </div>
    </div>
  );
}

import { type ReactNode } from "react";
import type { Checked } from "../../checker/playback";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Finding";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import { cancelCheck, showList, useChecking } from "./checking";

function Verdict({ report, timeline }: Checked): ReactNode {
  const text = useText("panels").check;
  const words = useText("check");
  const onBoard = useStore((state) => state.game.timeline === timeline);
  return (
    <Finding report={report} text={words}>
      {!onBoard && timeline && report.verdict !== "unreadable" && (
        <Button
          look="outline"
          label={text.showOnBoard}
          onClick={thenFocusPanel(() => showList(report, timeline))}
        />
      )}
    </Finding>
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

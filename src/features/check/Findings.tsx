import type { ReactNode } from "react";
import type { Checked } from "../../checker/playback";
import { samePuzzle } from "../../engine/puzzle";
import { describePuzzle, describeReport } from "../../i18n/report";
import { ownGame } from "../../state/queries";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Finding";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import { cancelCheck, judgeAgainst, showList, useChecking } from "./checking";

function Verdict({ report, timeline }: Checked): ReactNode {
  const text = useText("checkPanel");
  const words = useText("check");
  const onBoard = useStore((state) => state.game.timeline === timeline);
  const own = useStore((state) => ownGame(state).puzzle);
  const told = describeReport(report, words);
  if (report.verdict === "unreadable" || !timeline) return <Finding verdict={report.verdict} told={told} />;
  return (
    <Finding verdict={report.verdict} told={told}>
      {!samePuzzle(report.puzzle, own) && (
        <div className={styles.otherPuzzle}>
          <p>{text.otherPuzzle(describePuzzle(own, words))}</p>
          <Button
            look="outline"
            label={text.judgeAgainst}
            onClick={thenFocusPanel(() => judgeAgainst(own))}
          />
        </div>
      )}
      {!onBoard && (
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
  const text = useText("checkPanel");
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

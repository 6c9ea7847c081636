import type { ReactNode } from "react";
import type { Checked } from "../../checker/playback";
import type { Report } from "../../checker/report";
import { useIsAtWaste } from "../../store/checker";
import { samePuzzle } from "../../engine/puzzle";
import { describeFinding } from "../../i18n/finding";
import { PART_TEXTS } from "../../i18n/parts";
import { describePuzzle } from "../../i18n/report";
import { ownGame, taskOf } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Finding, type Tone } from "../../ui/Finding";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import { cancelCheck, judgeAgainst, showList, useChecking } from "./checking";

function toneOf({ verdict }: Report): Tone {
  if (verdict === "optimal") return "success";
  return verdict === "unreadable" ? "plain" : "fault";
}

function Verdict(checked: Checked): ReactNode {
  const { report, timeline } = checked;
  const catalog = PART_TEXTS[useText("format").language];
  const { checkPanel: text, check: words } = catalog;
  const onBoard = useStore((state) => state.game.timeline === timeline);
  const own = useStore((state) => ownGame(state).puzzle);
  const hasTask = useStore((state) => taskOf(state, "check") !== undefined);
  const told = describeFinding(report, catalog, useIsAtWaste(checked));
  if (report.verdict === "unreadable" || !timeline)
    return <Finding verdict={report.verdict} tone={toneOf(report)} told={told} />;

  const isForOther = !samePuzzle(report.puzzle, own);
  const solvesOther = isForOther && report.verdict === "optimal";
  const headline = (report.proved ? text.optimalFor : text.bestKnownFor)(
    describePuzzle(report.puzzle, words),
  );
  return (
    <Finding
      verdict={report.verdict}
      tone={solvesOther ? "plain" : toneOf(report)}
      told={solvesOther ? { headline, details: report.cut ? told.details : [] } : told}
      stale={isForOther && hasTask ? text.stale : undefined}
    >
      {isForOther && (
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
  const text = usePartText("checkPanel");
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

import type { ReactNode } from "react";
import { useIsAtWaste } from "../../store/checker";
import { useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { Finding, type Tone } from "../../ui/Finding";
import { thenFocusPanel } from "../../ui/focus";
import type { Assessment } from "../../marking/assess";
import { describeTrial } from "../../i18n/findings/describeTrial";
import { faultyTrial, standingOf, verdictOf } from "../../marking/standing";
import type { Trial } from "../../marking/trial";
import { playOnBoard } from "../../store/marking/showing";
import { Sizes } from "./Sizes";
import { useCodeCatalog } from "./text";

/** Success is for a program that has a tick at every size. */
function toneOf(trial: Trial, assessment: Assessment): Tone {
  const standing = standingOf(trial, assessment);
  if (standing === "failed") return "fault";
  return assessment.isComplete && !faultyTrial(assessment) ? "success" : "plain";
}

interface TrialFindingProps {
  readonly assessment: Assessment;
  readonly trial: Trial;
  readonly stale?: string;
}

export function TrialFinding({ assessment, trial, stale }: TrialFindingProps): ReactNode {
  const catalog = useCodeCatalog();
  const timeline = trial.judged?.timeline;
  const isOnBoard = useStore((state) => state.game.timeline === timeline);
  const told = describeTrial(trial, assessment, catalog, useIsAtWaste(trial.judged));
  return (
    <Finding
      verdict={verdictOf(trial, assessment)}
      tone={toneOf(trial, assessment)}
      told={told}
      stale={stale}
    >
      <Sizes assessment={assessment} chosen={trial} />
      {timeline && !isOnBoard && (
        <Button
          look="outline"
          label={catalog.code.showOnBoard}
          onClick={thenFocusPanel(() => playOnBoard(trial))}
        />
      )}
    </Finding>
  );
}

import type { Language } from "../game/settings";
import type { Assessment } from "./assess";
import { outcomeOf, wantsAnswers } from "./outcome";
import {
  doubtOver,
  sizesOf,
  standingOf,
  tellingTrial,
  verdictOf,
  type ProgramVerdict,
  type Standing,
} from "./standing";

/** A finding in a few words, and in sentences to hand back. */
export interface Words {
  readonly finding: string;
  readonly message: string;
}

/** What is kept of an assessment, which is itself too large to keep. */
export interface Mark {
  /** That it was given. */
  readonly answers: string;
  readonly marked: Assessment["marked"];
  /** For each count, the smallest first. */
  readonly standings: readonly Standing[];
  /** Missing where a number would be unfair. */
  readonly passed?: number;
  readonly verdict: ProgramVerdict;
  readonly diagnosis?: string;
  readonly wantsAnswers: boolean;
  readonly words: Readonly<Partial<Record<Language, Words>>>;
}

export function markOf(assessment: Assessment, words: Mark["words"]): Mark {
  const trial = tellingTrial(assessment);
  const standing = standingOf(trial, assessment);
  const outcome = outcomeOf(trial);
  const verdict = verdictOf(trial, assessment);
  const standings = sizesOf(assessment).map((size) => size.standing ?? "unclear");
  const passed = standings.filter((one) => one === "passed").length;
  const isUnfair = standing === "unclear" && (passed === 0 || doubtOver(trial, assessment) !== undefined);
  return {
    answers: assessment.assignment.answers,
    marked: assessment.marked,
    standings,
    passed: isUnfair ? undefined : passed,
    // A fixed list may solve the very count that was asked.
    verdict: verdict === "optimal" && standing !== "passed" ? "unreadable" : verdict,
    diagnosis: standing === "failed" && outcome.kind === "moves" ? outcome.report.diagnosis : undefined,
    wantsAnswers: wantsAnswers(trial),
    words,
  };
}

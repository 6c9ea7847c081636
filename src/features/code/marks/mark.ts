import type { Diagnosis } from "../../../checker/report";
import { samePuzzle } from "../../../engine/puzzle";
import type { CodeCatalog } from "../../../i18n/code";
import type { FindingVerdict } from "../../../ui/Finding";
import type { Assessment } from "../assessment/assess";
import type { Assignment } from "../assessment/assignment";
import { describeTrial } from "../assessment/describeTrial";
import { outcomeOf } from "../assessment/outcome";
import { faultyTrial, standingOf, verdictOf } from "../assessment/standing";
import { disksOf, readableReport, type Trial } from "../assessment/trial";
import type { ProgramFile } from "../programFile";

/** A file of the class, with its assessment once it has been run. */
export interface Mark extends ProgramFile {
  readonly assessment?: Assessment;
}

export interface MarkSummary {
  /** Missing where a zero would be unfair. */
  readonly passed?: number;
  readonly tried: number;
  readonly verdict: FindingVerdict;
  readonly diagnosis?: Diagnosis;
  /** The finding in a few words, and in sentences to hand back. */
  readonly finding: string;
  readonly message: string;
}

/** Other answers are for the files that printed no moves, so that helping one cannot cost the rest their marks. */
export function isMarked({ source, assessment }: Mark, { puzzle, isTask, answers }: Assignment): boolean {
  if (!assessment) return !source.ok;
  const marked = assessment.assignment;
  const isSameTask = samePuzzle(marked.puzzle, puzzle) && marked.isTask === isTask;
  return isSameTask && (marked.answers === answers || assessment.trials.some(readableReport));
}

export function tellingTrial(assessment: Assessment): Trial {
  return faultyTrial(assessment) ?? assessment.trials[0];
}

/** Among the marks, `optimal` is only for a program that passes, and not for one that solves another count. */
function markVerdict(trial: Trial, assessment: Assessment): FindingVerdict {
  const verdict = verdictOf(trial, assessment);
  const solvesOther = verdict === "optimal" && standingOf(trial, assessment) !== "passed";
  return solvesOther && trial.judged ? trial.judged.askedVerdict : verdict;
}

function summarize(assessment: Assessment, catalog: CodeCatalog): MarkSummary {
  const { marks: text } = catalog.code;
  const trial = tellingTrial(assessment);
  const standing = standingOf(trial, assessment);
  const outcome = outcomeOf(trial);
  const { brief, headline, advice } = describeTrial(trial, assessment, catalog);
  const passed = assessment.trials.filter((one) => standingOf(one, assessment) === "passed").length;
  // A move's number means nothing without the count, and neither does a fault that only some counts have.
  const report = outcome.kind === "moves" ? outcome.report : undefined;
  const needsCount = report ? report.verdict !== "optimal" : passed > 0;
  const disks = report?.puzzle.start.length ?? disksOf(trial);
  // The student's board stops at a wasted move first, and the verdict is for an illegal one that follows.
  const first = describeTrial(trial, assessment, catalog, true).headline;
  const faults = first === headline ? headline : text.sentences(first, headline);
  const finding = needsCount ? text.withDisks(disks, faults) : faults;
  const message = advice ? text.sentences(finding, advice) : finding;
  const isUnclear = standing === "unclear";
  return {
    passed: isUnclear && passed === 0 ? undefined : passed,
    tried: assessment.trials.length,
    verdict: markVerdict(trial, assessment),
    diagnosis: report?.diagnosis,
    finding: isUnclear ? text.needsLook(brief) : brief,
    message: isUnclear ? text.needsLook(message) : message,
  };
}

/** Missing until the file has been run. */
export function summaryOf({ source, assessment }: Mark, catalog: CodeCatalog): MarkSummary | undefined {
  if (source.ok) return assessment && summarize(assessment, catalog);
  const { marks, fileFaults, briefs } = catalog.code;
  return {
    tried: 0,
    verdict: "unreadable",
    finding: marks.needsLook(briefs.files[source.fault]),
    message: marks.needsLook(fileFaults[source.fault]),
  };
}

import type { Assessment } from "../../marking/assess";
import type { Words } from "../../marking/mark";
import { outcomeOf } from "../../marking/outcome";
import type { Row } from "../../marking/row";
import { standingOf, tellingTrial } from "../../marking/standing";
import { disksOf } from "../../marking/trial";
import type { CodeCatalog } from "../code";
import { describeCall, describeTrial } from "./describeTrial";

const needsLook = ({ finding, message }: Words, { code }: CodeCatalog): Words => ({
  finding: code.marks.needsLook(finding),
  message: code.marks.needsLook(message),
});

export function describeMark(assessment: Assessment, catalog: CodeCatalog): Words {
  const { sentences, withDisks } = catalog.code.marks;
  const trial = tellingTrial(assessment);
  const standing = standingOf(trial, assessment);
  const outcome = outcomeOf(trial);
  const { brief, headline, advice } = describeTrial(trial, assessment, catalog);
  // The student's board stops at a wasted move first, and the verdict is for an illegal one that follows.
  const first = describeTrial(trial, assessment, catalog, true).headline;
  const faults = first === headline ? headline : sentences(first, headline);
  // A move's number means nothing without the count, and neither does a fault that only some counts have.
  const needsCount =
    outcome.kind === "moves"
      ? standing === "failed" && outcome.report.verdict !== "optimal"
      : assessment.trials.some((one) => standingOf(one, assessment) === "passed");
  const message = [
    needsCount ? withDisks(disksOf(trial), faults) : faults,
    ...(advice ? [advice] : []),
    ...describeCall(trial, assessment, catalog.code),
  ].reduce((before, next) => sentences(before, next));
  const words = { finding: brief, message };
  return standing === "unclear" ? needsLook(words, catalog) : words;
}

/** Missing until the file has been run. */
export function describeRow({ source, mark, hasCrashed }: Row, catalog: CodeCatalog): Words | undefined {
  const { marks, briefs, fileFaults } = catalog.code;
  if (!source.ok)
    return needsLook({ finding: briefs.files[source.fault], message: fileFaults[source.fault] }, catalog);
  if (hasCrashed) return needsLook({ finding: briefs.crashedTab, message: marks.crashedTab }, catalog);
  return mark && (mark.words[catalog.format.language] ?? mark.words.en);
}

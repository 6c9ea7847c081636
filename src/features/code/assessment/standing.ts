import { samePuzzle } from "../../../engine/puzzle";
import type { FindingVerdict } from "../../../ui/Finding";
import type { Assessment } from "./assess";
import { countsOf } from "./assignment";
import { outcomeOf } from "./outcome";
import { disksOf, ranToEnd, readableReport, type Trial } from "./trial";

/** `unclear` is no fault of the program's that the page can be sure of. */
export type Standing = "passed" | "failed" | "unclear";

function solvesAsked(trial: Trial): boolean {
  const report = readableReport(trial);
  return report?.verdict === "optimal" && samePuzzle(report.puzzle, trial.asked);
}

/** With no task a program may choose its pegs, but not one goal for odd counts and another for even ones. */
function mayChoosePegs({ assignment, trials }: Assessment): boolean {
  return !assignment.isTask && !trials.some((trial) => disksOf(trial) > 1 && solvesAsked(trial));
}

export function standingOf(trial: Trial, assessment: Assessment): Standing {
  const outcome = outcomeOf(trial);
  switch (outcome.kind) {
    case "moves": {
      const { verdict, puzzle } = outcome.report;
      const solvesOwn = verdict === "optimal" && puzzle.start.length === disksOf(trial);
      return solvesAsked(trial) || (solvesOwn && mayChoosePegs(assessment)) ? "passed" : "failed";
    }
    case "crashed":
    case "time-limit":
    case "output-limit":
      return "failed";
    case "silent":
      return assessment.trials.some(readableReport) ? "failed" : "unclear";
    default:
      return "unclear";
  }
}

/** The page hook. With a task, a right answer to another puzzle has the verdict that it earns for the task. */
export function verdictOf(trial: Trial, { assignment }: Assessment): FindingVerdict {
  if (!ranToEnd(trial)) return trial.ending.kind === "crashed" ? "crashed" : "stopped";
  const { judged } = trial;
  if (!judged) return "unreadable";
  return assignment.isTask && judged.report.verdict === "optimal"
    ? judged.askedVerdict
    : judged.report.verdict;
}

export interface Size {
  readonly disks: number;
  /** Both are missing if it has not been tried. */
  readonly trial?: Trial;
  readonly standing?: Standing;
}

/** The smallest first. */
export function sizesOf(assessment: Assessment): Size[] {
  return countsOf(assessment.assignment).map((disks) => {
    const trial = assessment.trials.find((one) => disksOf(one) === disks);
    return { disks, trial, standing: trial && standingOf(trial, assessment) };
  });
}

/** The trial that sums a program up: the first that failed, or else that is unclear. If none, it is right. */
export function faultyTrial(assessment: Assessment): Trial | undefined {
  const first = (standing: Standing): Trial | undefined =>
    assessment.trials.find((trial) => standingOf(trial, assessment) === standing);
  return first("failed") ?? first("unclear");
}

/** Whether it solves one and the same puzzle, whatever count it is given. */
export function ignoresCount({ trials, isComplete }: Assessment): boolean {
  const own = readableReport(trials[0])?.puzzle;
  const solvesOwn = (trial: Trial): boolean => {
    const report = readableReport(trial);
    return ranToEnd(trial) && report?.verdict === "optimal" && !!own && samePuzzle(report.puzzle, own);
  };
  return isComplete && trials.length > 1 && trials.every(solvesOwn);
}

import { samePuzzle } from "../engine/puzzle";
import type { Assessment } from "./assess";
import { countsOf, MOST_DISKS_TRIED } from "./assignment";
import type { Doubt } from "./doubt";
import { outcomeOf } from "./outcome";
import { disksOf, ranToEnd, readableReport, type Trial } from "./trial";

/** `unclear` is no fault of the program's that the page can be sure of. */
export const STANDINGS = ["passed", "failed", "unclear"] as const;
export type Standing = (typeof STANDINGS)[number];

/** The checker's, and two for a program that gives no whole list. */
export const VERDICTS = [
  "optimal",
  "not-shortest",
  "unfinished",
  "wrong-goal",
  "illegal",
  "unreadable",
  "crashed",
  "stopped",
] as const;
export type ProgramVerdict = (typeof VERDICTS)[number];

/** A tall tower may reach a limit with no fault but its height. */
function isTooTall(trial: Trial): boolean {
  const report = readableReport(trial);
  return disksOf(trial) > MOST_DISKS_TRIED && report?.verdict !== "illegal" && !report?.wasted;
}

function standingOnItsFace(trial: Trial, { trials }: Assessment): Standing {
  const outcome = outcomeOf(trial);
  // Its moves for other counts show that they could have been read.
  const withNoMoves = trials.some(readableReport) ? "failed" : "unclear";
  switch (outcome.kind) {
    case "moves":
      return trial.earned === "optimal" ? "passed" : "failed";
    case "crashed":
      return "failed";
    case "time-limit":
    case "output-limit":
      return isTooTall(trial) ? "unclear" : "failed";
    case "silent":
      return withNoMoves;
    case "unreadable":
      return outcome.cause.kind === "no-moves" && disksOf(trial) > 1 ? withNoMoves : "unclear";
    default:
      return "unclear";
  }
}

/** The doubt that keeps this trial from a tick or a cross. */
export function doubtOver(trial: Trial, assessment: Assessment): Doubt | undefined {
  const standing = standingOnItsFace(trial, assessment);
  if (standing === "unclear") return undefined;
  return assessment.doubts.find(({ kind }) => {
    if (kind === "fixed") return ranToEnd(trial);
    if (kind === "no-count") return trial !== assessment.trials[0];
    return standing === (kind === "tied" ? "failed" : "passed");
  });
}

export function standingOf(trial: Trial, assessment: Assessment): Standing {
  return doubtOver(trial, assessment) ? "unclear" : standingOnItsFace(trial, assessment);
}

/** The page hook. A shortest solution with the right count on the wrong pegs has the wrong goal, and no other fault. */
export function verdictOf(trial: Trial, assessment: Assessment): ProgramVerdict {
  const report = readableReport(trial);
  const doubt = doubtOver(trial, assessment);
  if (doubt?.kind === "fixed" && report)
    return report.verdict === "optimal" && !samePuzzle(report.puzzle, trial.asked)
      ? "unreadable"
      : report.verdict;
  if (doubt) return "unreadable";
  if (!ranToEnd(trial)) return trial.ending.kind === "crashed" ? "crashed" : "stopped";
  const { earned = "unreadable" } = trial;
  const solvesCount = report?.verdict === "optimal" && report.puzzle.start.length === disksOf(trial);
  return solvesCount && earned !== "optimal" ? "wrong-goal" : earned;
}

export interface Size {
  readonly disks: number;
  /** Missing if it has not been tried. */
  readonly standing?: Standing;
}

export const trialFor = ({ trials }: Assessment, disks: number | undefined): Trial | undefined =>
  trials.find((trial) => disksOf(trial) === disks);

/** The smallest first. */
export function sizesOf(assessment: Assessment): Size[] {
  return countsOf(assessment.assignment).map((disks) => {
    const trial = trialFor(assessment, disks);
    return { disks, standing: trial && standingOf(trial, assessment) };
  });
}

/** The first trial that failed, or else that is unclear. If there is none, the program is right. */
export function faultyTrial(assessment: Assessment): Trial | undefined {
  const first = (standing: Standing): Trial | undefined =>
    assessment.trials.find((trial) => standingOf(trial, assessment) === standing);
  return first("failed") ?? first("unclear");
}

/** The trial that sums a program up. */
export const tellingTrial = (assessment: Assessment): Trial =>
  faultyTrial(assessment) ?? assessment.trials[0];

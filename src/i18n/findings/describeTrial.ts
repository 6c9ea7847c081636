import type { ReadableReport } from "../../checker/report";
import { samePuzzle, withDiskCount } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { Assessment } from "../../marking/assess";
import { COUNT, tidyAnswers } from "../../marking/assignment";
import { isAtLimit } from "../../marking/execution";
import { outcomeOf, wantsAnswers } from "../../marking/outcome";
import { doubtOver, faultyTrial, standingOf } from "../../marking/standing";
import { disksOf, pegNamesOf, ranToEnd, readableReport, type Trial } from "../../marking/trial";
import type { CodeCatalog } from "../code";
import type { CodeText } from "../en/code";
import { excerpt } from "../format";
import { describePuzzle } from "../report";
import { describeDoubt } from "./describeDoubt";
import { describeMoves } from "./describeMoves";
import { describeOutcome, errorAt, type ProgramTold } from "./describeOutcome";

const MAX_QUESTIONS_TOLD = 8;

interface Subject {
  readonly trial: Trial;
  readonly assessment: Assessment;
  readonly catalog: CodeCatalog;
}

/** For a shortest solution of a puzzle that was not asked. */
function describeOther(
  { puzzle }: ReadableReport,
  { trial, assessment, catalog }: Subject,
): Partial<ProgramTold> {
  const { right, briefs } = catalog.code;
  const disks = puzzle.start.length;
  if (disks !== disksOf(trial))
    return { headline: right.notCount(disks, disksOf(trial)), brief: briefs.otherCount };
  const own = describePuzzle(puzzle, catalog.check);
  if (assessment.trials.some((one) => one.earned === "optimal"))
    return { headline: right.pegsVary(own), brief: briefs.pegsVary };
  return {
    headline: right.notTask(own, describePuzzle(trial.asked, catalog.check)),
    brief: briefs.solves(own),
  };
}

/** For a count that has its tick: how the others stand. */
function describeRight({ trial, assessment, catalog }: Subject): Partial<ProgramTold> {
  const { right, briefs } = catalog.code;
  const { isComplete, trials, assignment } = assessment;
  const disks = disksOf(trial);
  const faulty = isComplete ? faultyTrial(assessment) : undefined;
  if (faulty && standingOf(faulty, assessment) === "failed")
    return { headline: right.notAll(disks), advice: right.chooseCross };
  if (faulty) return { headline: right.othersUnclear(disks), advice: right.chooseUnclear };
  const advice = isComplete && trials.length > 1 ? right.all(trials.length) : undefined;
  if (samePuzzle(withDiskCount(assignment.puzzle, disks), trial.asked)) return { advice };
  const own = describePuzzle(trial.asked, catalog.check);
  return { headline: right.ownPuzzle(own), advice, ...(!assignment.isTask && { brief: briefs.solves(own) }) };
}

function ownPegNames(trial: Trial, text: CodeText): string[] {
  const names = pegNamesOf(trial) ?? [];
  if (names.every((name, peg) => name === pegLetter(peg))) return [];
  return [text.pegNames(names.map((name, peg) => `${pegLetter(peg)} = ${excerpt(name)}`))];
}

function describeList(report: ReadableReport, subject: Subject, isAtWaste: boolean): ProgramTold {
  const { trial, catalog } = subject;
  const { briefs } = catalog.code;
  const told = describeMoves(report, trial, catalog, isAtWaste);
  const names = ownPegNames(trial, catalog.code);
  const brief = report.diagnosis ? briefs.slips[report.diagnosis] : briefs.verdicts[report.verdict];
  if (report.verdict !== "optimal") return { ...told, brief, details: [...told.details, ...names] };
  const right = trial.earned === "optimal" ? describeRight(subject) : describeOther(report, subject);
  return { ...told, brief, details: names, ...right };
}

/** One question, answered with the count, needs no telling, unless it may be why there are no moves. */
function dialogue({ trial, assessment, catalog }: Subject): string[] {
  const { questions } = trial;
  const isUsual = questions.length < 2 && tidyAnswers(assessment.assignment.answers) === COUNT;
  const mayMatter =
    wantsAnswers(trial) || (ranToEnd(trial) && !readableReport(trial) && questions[0]?.prompt);
  if (isUsual && !mayMatter) return [];
  const told = questions.slice(-MAX_QUESTIONS_TOLD);
  return told.map(({ prompt, answer }) => catalog.code.asked(prompt || "input()", answer));
}

/** How a function was given its count, and an error that this has kept out of its verdict. */
export function describeCall(trial: Trial, { ownError }: Assessment, text: CodeText): string[] {
  const error = ownError && ranToEnd(trial) && errorAt(ownError.line, ownError.crash.message, text);
  return [trial.givenCall && text.calledAs(trial.givenCall), error && text.ownError(error)].flatMap(
    (one) => one || [],
  );
}

function describeStanding(subject: Subject, isAtWaste: boolean): ProgramTold {
  const { trial, assessment, catalog } = subject;
  const { refusesCount, tooTall, briefs } = catalog.code;
  const doubt = doubtOver(trial, assessment);
  if (doubt) return { ...describeDoubt(doubt, trial, catalog, isAtWaste), brief: briefs.doubts[doubt.kind] };
  const outcome = outcomeOf(trial);
  if (outcome.kind === "moves") return describeList(outcome.report, subject, isAtWaste);
  const told = describeOutcome(outcome, trial, catalog, isAtWaste);
  // No answer would help a program that reads other counts well.
  if (wantsAnswers(trial) && assessment.trials.some(({ earned }) => earned === "optimal"))
    return { ...told, advice: refusesCount(disksOf(trial)), brief: briefs.refusesCount };
  const isTooTall = isAtLimit(trial) && standingOf(trial, assessment) === "unclear";
  return isTooTall ? { ...told, advice: tooTall } : told;
}

export function describeTrial(
  trial: Trial,
  assessment: Assessment,
  catalog: CodeCatalog,
  isAtWaste = false,
): ProgramTold {
  const subject = { trial, assessment, catalog };
  const told = describeStanding(subject, isAtWaste);
  const call = describeCall(trial, assessment, catalog.code);
  return { ...told, details: [...told.details, ...call, ...dialogue(subject)] };
}

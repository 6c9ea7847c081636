import type { ReadableReport } from "../../../checker/report";
import { samePuzzle, withDiskCount } from "../../../engine/puzzle";
import { pegLetter } from "../../../formats/notation";
import type { CodeCatalog } from "../../../i18n/code";
import type { CodeText } from "../../../i18n/en/code";
import { excerpt } from "../../../i18n/format";
import { describePuzzle } from "../../../i18n/report";
import type { Assessment } from "./assess";
import { COUNT } from "./assignment";
import { describeMoves } from "./describeMoves";
import { describeOutcome, type ProgramTold } from "./describeOutcome";
import { outcomeOf, wantsAnswers } from "./outcome";
import { faultyTrial, ignoresCount, standingOf } from "./standing";
import { disksOf, pegNamesOf, ranToEnd, readableReport, type Trial } from "./trial";

const MAX_QUESTIONS_TOLD = 8;

interface Subject {
  readonly trial: Trial;
  readonly assessment: Assessment;
  readonly catalog: CodeCatalog;
}

/** For a shortest solution: what it is right for. */
function describeRight(
  report: ReadableReport,
  { trial, assessment, catalog }: Subject,
): Partial<ProgramTold> {
  const { right, briefs } = catalog.code;
  const { isTask, puzzle: task } = assessment.assignment;
  const disks = report.puzzle.start.length;
  const [own, asked] = [
    describePuzzle(report.puzzle, catalog.check),
    describePuzzle(trial.asked, catalog.check),
  ];
  const hasOwnPegs = !samePuzzle(withDiskCount(trial.asked, disks), report.puzzle);
  const isFixed = ignoresCount(assessment);
  const count = isFixed ? { advice: right.sameMoves(report.moves), brief: briefs.ignoresCount } : {};

  if (isTask && hasOwnPegs)
    return { headline: right.notTask(own, asked), brief: briefs.solves(own), ...count };
  if (disks !== disksOf(trial)) {
    const isOwnSize = isTask && trial.asked === task;
    const headline = (isOwnSize ? right.notTaskCount : right.notCount)(disks, disksOf(trial));
    return {
      headline: isFixed && !isOwnSize ? right.only(disks) : headline,
      brief: briefs.otherCount,
      ...count,
    };
  }
  if (isFixed) return { headline: right.only(disks), ...count };
  if (standingOf(trial, assessment) === "failed")
    return { headline: right.pegsVary(own), brief: briefs.pegsVary };
  const faulty = assessment.isComplete ? faultyTrial(assessment) : undefined;
  if (faulty && standingOf(faulty, assessment) === "failed")
    return { headline: right.notAll(disks), advice: right.chooseCross };
  if (faulty) return { headline: right.othersUnclear(disks), advice: right.chooseUnclear };
  const { isComplete, trials } = assessment;
  const advice = isComplete && trials.length > 1 ? right.all(trials.length) : undefined;
  return hasOwnPegs ? { headline: right.ownPuzzle(own), advice, brief: briefs.solves(own) } : { advice };
}

function ownPegNames(trial: Trial, text: CodeText): string[] {
  const names = pegNamesOf(trial) ?? [];
  if (names.every((name, peg) => name === pegLetter(peg))) return [];
  return [text.pegNames(names.map((name, peg) => `${pegLetter(peg)} = ${excerpt(name)}`))];
}

function describeList(report: ReadableReport, subject: Subject, isAtWaste: boolean): ProgramTold {
  const { trial, assessment, catalog } = subject;
  const { code: text, check } = catalog;
  const told = describeMoves(report, trial, catalog, isAtWaste);
  const names = ownPegNames(trial, text);
  const brief = report.diagnosis ? text.briefs.slips[report.diagnosis] : text.briefs.verdicts[report.verdict];
  const isAsked = samePuzzle(report.puzzle, trial.asked);
  if (report.verdict === "optimal") {
    const right = describeRight(report, subject);
    const facts = right.headline ? [] : told.details;
    return { ...told, brief, details: [...facts, ...names], ...right };
  }
  const task =
    assessment.assignment.isTask && !isAsked ? [text.wasAskedFor(describePuzzle(trial.asked, check))] : [];
  return { ...told, brief, details: [...told.details, ...task, ...names] };
}

/** One question, answered with the count, needs no telling, unless it may be why there are no moves. */
function dialogue({ trial, assessment, catalog }: Subject): string[] {
  const { questions } = trial;
  const isUsual = questions.length < 2 && assessment.assignment.answers === COUNT;
  const mayMatter =
    wantsAnswers(trial) || (ranToEnd(trial) && !readableReport(trial) && questions[0]?.prompt);
  if (isUsual && !mayMatter) return [];
  const told = questions.slice(-MAX_QUESTIONS_TOLD);
  return told.map(({ prompt, answer }) => catalog.code.asked(prompt || "input()", answer));
}

export function describeTrial(
  trial: Trial,
  assessment: Assessment,
  catalog: CodeCatalog,
  isAtWaste = false,
): ProgramTold {
  const subject = { trial, assessment, catalog };
  const outcome = outcomeOf(trial);
  const told =
    outcome.kind === "moves"
      ? describeList(outcome.report, subject, isAtWaste)
      : describeOutcome(outcome, trial, catalog, isAtWaste);
  const { refusesCount, briefs } = catalog.code;
  // No answer would help a program that reads other counts well.
  const isRefusal = wantsAnswers(trial) && assessment.trials.some(readableReport);
  const cause = isRefusal ? { advice: refusesCount(disksOf(trial)), brief: briefs.refusesCount } : {};
  return { ...told, ...cause, details: [...told.details, ...dialogue(subject)] };
}

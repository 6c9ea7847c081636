import type { Cause } from "../../checker/report";
import type { CodeCatalog } from "../code";
import type { CodeText } from "../en/code";
import type { Told } from "../finding";
import type { Crash } from "../../marking/execution";
import { describeMoves } from "./describeMoves";
import type { Outcome } from "../../marking/outcome";
import { callsAt } from "../../marking/trace";
import { readableReport, type Trial } from "../../marking/trial";

/** A finding, with a few words for its row among the marks. */
export interface ProgramTold extends Told {
  readonly brief: string;
}

/** The checker's own sentences advise settings that only Check has. */
function describeCause(cause: Cause, text: CodeText): Omit<ProgramTold, "details"> {
  const { outcomes, briefs, howToPrint: advice } = text;
  if (cause.kind === "one-position") return { headline: outcomes.onePosition, advice, brief: briefs.noMoves };
  if (cause.kind === "no-moves")
    return { headline: outcomes.noMoves, advice: text.howToGive, brief: briefs.noMoves };
  const brief = briefs.unreadable;
  if ("source" in cause) return { headline: outcomes.unclearLine(cause.source), advice, brief };
  return { headline: "labels" in cause ? outcomes.unclearPegs : outcomes.unreadable, advice, brief };
}

export const errorAt = (line: number | undefined, message: string, text: CodeText): string =>
  line ? text.outcomes.errorAt(line, message) : message;

function describeCrash(
  { error, message }: Crash,
  trial: Trial,
  text: CodeText,
): Omit<ProgramTold, "details"> {
  const line = trial.at?.line;
  const calls = error === "RecursionError" ? callsAt(trial.calls, trial.at) : [];
  const innermost = calls.at(-1);
  return {
    headline: errorAt(line, message, text),
    advice: innermost && text.runaway(calls.length, innermost.text),
    brief: line ? text.briefs.errorAt(line, error) : error,
  };
}

function headlineOf(
  outcome: Exclude<Outcome, { kind: "moves" }>,
  trial: Trial,
  text: CodeText,
): Omit<ProgramTold, "details"> {
  const { outcomes, briefs } = text;
  switch (outcome.kind) {
    case "unreadable":
      return describeCause(outcome.cause, text);
    case "crashed":
      return describeCrash(outcome.crash, trial, text);
    case "bad-answer":
      return {
        ...describeCrash(outcome.crash, trial, text),
        advice: text.howToAnswer,
        brief: briefs.answers,
      };
    case "no-system":
      return { ...describeCrash(outcome.crash, trial, text), advice: text.noSystem };
    case "unanswered":
      return { headline: outcomes.unanswered, advice: text.howToAnswer, brief: briefs.answers };
    case "python-2":
      return { headline: outcomes.python2, advice: text.howToUpdate, brief: briefs.python2 };
    case "bad-pegs":
      return { ...describeCrash(outcome.crash, trial, text), advice: text.badPegs, brief: briefs.badPegs };
    case "drawing":
      return { headline: outcomes.drawing(outcome.module), advice: text.howToPrint, brief: briefs.drawing };
    case "no-module":
      return {
        headline: outcomes.noModule(outcome.module),
        advice: text.onlyStandardLibrary,
        brief: briefs.noModule(outcome.module),
      };
    case "silent":
      return { headline: outcomes.silent, advice: text.howToGive, brief: briefs.noMoves };
    default: {
      const line = trial.at?.line;
      const advice = line ? text.wasAt(line) : undefined;
      return { headline: text.halts[outcome.kind], advice, brief: briefs.halts[outcome.kind] };
    }
  }
}

/** A trial that gave no whole list of moves. */
export function describeOutcome(
  outcome: Exclude<Outcome, { kind: "moves" }>,
  trial: Trial,
  catalog: CodeCatalog,
  isAtWaste: boolean,
): ProgramTold {
  const report = readableReport(trial);
  const details = report ? [catalog.code.printedSoFar(report.moves)] : [];
  if (outcome.kind === "python-2") details.push(errorAt(trial.at?.line, outcome.crash.message, catalog.code));
  if (report?.verdict === "illegal") {
    // The wrong move came first, and may well be why the program stopped.
    const wrong = describeMoves(report, trial, catalog, isAtWaste);
    details.push(wrong.headline, ...wrong.details.slice(0, 1));
  }
  return { ...headlineOf(outcome, trial, catalog.code), details };
}

import type { Cause, ReadableReport } from "../../../checker/report";
import type { Crash, Uncalled } from "../../../workers/program/protocol";
import { readableReport, type Trial } from "./trial";

/** The one thing to say of a trial. */
export type Outcome =
  | { readonly kind: "moves"; readonly report: ReadableReport }
  | { readonly kind: "unreadable"; readonly cause: Cause }
  | { readonly kind: "uncalled"; readonly uncalled: Uncalled }
  | { readonly kind: "drawing" | "no-module"; readonly module: string }
  | { readonly kind: "crashed" | "bad-answer" | "no-system"; readonly crash: Crash }
  | { readonly kind: "unanswered" | "silent" | "no-checker" }
  | { readonly kind: "stopped" | "time-limit" | "output-limit" | "lost" };

const DRAWING_MODULES = [
  "turtle",
  "tkinter",
  "_tkinter",
  "Tkinter",
  "pygame",
  "graphics",
  "curses",
  "_curses",
];
/** What Python raises when a line of input has another shape than the program expects. */
const INPUT_ERRORS = ["ValueError", "IndexError", "EOFError"];

function choked(trial: Trial, { error }: Crash): boolean {
  const question = trial.questions.at(-1);
  const failedToRead = INPUT_ERRORS.includes(error) && question?.call === trial.at?.call;
  // An exit with an error, before any move, is how a program refuses its input or its arguments.
  return (failedToRead || error === "SystemExit") && !readableReport(trial);
}

function outcomeOfCrash(trial: Trial, crash: Crash): Outcome {
  const { module } = crash;
  if (module) return { kind: DRAWING_MODULES.includes(module) ? "drawing" : "no-module", module };
  if (crash.needsSystem) return { kind: "no-system", crash };
  return { kind: choked(trial, crash) ? "bad-answer" : "crashed", crash };
}

function outcomeOfOutput({ judged, output, ending }: Trial): Outcome {
  const printed = output.some(({ stream, text }) => stream.startsWith("std") && text.trim());
  if (printed && !judged) return { kind: "no-checker" };
  const report = judged?.report;
  const wantsMore = ending.kind === "unanswered";
  if (report && report.verdict !== "unreadable")
    return wantsMore && report.verdict === "unfinished" && !report.diagnosis
      ? { kind: "unanswered" }
      : { kind: "moves", report };
  if (report && report.cause.kind !== "no-moves") return { kind: "unreadable", cause: report.cause };
  if (wantsMore) return { kind: "unanswered" };
  if (ending.kind === "finished" && ending.uncalled) return { kind: "uncalled", uncalled: ending.uncalled };
  return report ? { kind: "unreadable", cause: report.cause } : { kind: "silent" };
}

export function outcomeOf(trial: Trial): Outcome {
  const { ending } = trial;
  switch (ending.kind) {
    case "crashed":
      return outcomeOfCrash(trial, ending);
    case "finished":
    case "unanswered":
      return outcomeOfOutput(trial);
    default:
      return { kind: ending.kind };
  }
}

export function wantsAnswers(trial: Trial): boolean {
  return ["unanswered", "bad-answer"].includes(outcomeOf(trial).kind);
}

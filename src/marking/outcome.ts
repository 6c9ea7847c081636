import type { Cause, ReadableReport } from "../checker/report";
import type { Crash } from "./execution";
import { ranToEnd, readableReport, type Trial } from "./trial";

/** The one thing to say of a trial. */
export type Outcome =
  | { readonly kind: "moves"; readonly report: ReadableReport }
  | { readonly kind: "unreadable"; readonly cause: Cause }
  | { readonly kind: "drawing" | "no-module"; readonly module: string }
  | { readonly kind: "crashed" | "bad-pegs" | NonNullable<Crash["excuse"]>; readonly crash: Crash }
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
/** A function that treats a peg as a stack or an object cannot be called with names. */
const WANTS_STACKS = /'str' object has no attribute '(?:pop|append|push|name)'/;

function outcomeOfCrash(trial: Trial, crash: Crash): Outcome {
  const { module, excuse, error, message } = crash;
  if (module) return { kind: DRAWING_MODULES.includes(module) ? "drawing" : "no-module", module };
  // An exit with an error, before any move, is how a program refuses its input or its arguments.
  if (error === "SystemExit" && trial.hasRead) return { kind: "bad-answer", crash };
  const isCalledFromOutside = trial.givenCall !== undefined && trial.calls[0]?.line === 0;
  if (isCalledFromOutside && WANTS_STACKS.test(message)) return { kind: "bad-pegs", crash };
  // After a move, the answers have been understood.
  return {
    kind: excuse === "bad-answer" && readableReport(trial) ? "crashed" : (excuse ?? "crashed"),
    crash,
  };
}

/** Right moves that break off at a question may only wait for its answer. One move is too few to show a slip. */
function mayBePaused({ moves, verdict, wasted, diagnosis }: ReadableReport): boolean {
  return verdict === "unfinished" && !wasted && (!diagnosis || moves === 1);
}

function outcomeOfOutput({ judged, output, ending }: Trial): Outcome {
  const printed = output.some(({ stream, text }) => /^std|returned/.test(stream) && text.trim());
  if (printed && !judged) return { kind: "no-checker" };
  const report = judged?.report;
  const wantsMore = ending.kind === "unanswered";
  if (report && report.verdict !== "unreadable")
    return wantsMore && mayBePaused(report) ? { kind: "unanswered" } : { kind: "moves", report };
  if (report && report.cause.kind !== "no-moves") return { kind: "unreadable", cause: report.cause };
  if (wantsMore) return { kind: "unanswered" };
  return report ? { kind: "unreadable", cause: report.cause } : { kind: "silent" };
}

export function outcomeOf(trial: Trial): Outcome {
  const { ending } = trial;
  if (ending.kind === "finished" || ending.kind === "unanswered" || ranToEnd(trial))
    return outcomeOfOutput(trial);
  return ending.kind === "crashed" ? outcomeOfCrash(trial, ending) : { kind: ending.kind };
}

export function wantsAnswers(trial: Trial): boolean {
  return ["unanswered", "bad-answer"].includes(outcomeOf(trial).kind);
}

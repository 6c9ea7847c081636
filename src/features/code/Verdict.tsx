import type { ReactNode } from "react";
import { describeReport, describeVerdict } from "../../i18n/report";
import { useText } from "../../store/text";
import { Finding, FindingCard } from "../../ui/Finding";
import layout from "../../ui/layout.module.css";
import { disksCalledFor } from "./moment";
import type { Outcome } from "./running";
import { callsAt } from "./trace";

/** The board shows the positions, and the calls below need the room. */
const UNSAID = { before: () => "", ends: () => "", remaining: () => "" };

/** What the moves came to, in a run that did not finish. */
function MovesSoFar({ judged }: Outcome): ReactNode {
  const [text, words] = [useText("code"), useText("check")];
  if (!judged || judged.report.verdict === "unreadable") return null;
  const { report } = judged;
  return (
    <p>
      {text.printedSoFar(report.moves)} {report.verdict === "illegal" && describeVerdict(report, words)}
    </p>
  );
}

function Finished(outcome: Outcome): ReactNode {
  const { judged, output } = outcome;
  const [text, words] = [useText("code"), useText("check")];
  if (!judged && output.some((line) => line.text.trim()))
    return <p className={layout.fault}>{text.noChecker}</p>;
  if (!judged || (judged.report.verdict === "unreadable" && judged.report.cause.kind === "no-moves"))
    return (
      <FindingCard verdict="unreadable" headline={text.printedNothing}>
        <p>{text.howToPrint}</p>
      </FindingCard>
    );
  const { report, otherDisks } = judged;
  const told = describeReport(report, { ...words, ...text.inOutput, ...UNSAID });
  if (report.verdict === "unreadable") {
    // The checker's own sentences advise settings that only Check has.
    const { cause } = report;
    const unclear =
      "source" in cause ? text.unclearLine(cause.source) : "labels" in cause && text.unclearPegs;
    return (
      <FindingCard verdict="unreadable" headline={unclear || told.verdict}>
        <p>{text.howToPrint}</p>
      </FindingCard>
    );
  }

  // A base case that is off by one prints the same moves as a disk count that is. The calls tell them apart.
  const calledFor = disksCalledFor(outcome);
  const slipped = report.diagnosis !== undefined && calledFor === report.puzzle.start.length;
  const causes = [
    otherDisks !== undefined && !slipped && text.otherDisks(otherDisks),
    calledFor !== otherDisks && told.likelyCause,
  ];
  return (
    <Finding verdict={report.verdict} told={{ ...told, likelyCause: causes.filter(Boolean).join(" ") }} />
  );
}

export function Verdict({ outcome }: { outcome: Outcome }): ReactNode {
  const text = useText("code");
  const { ending, at } = outcome;
  switch (ending.kind) {
    case "finished":
      return <Finished {...outcome} />;
    case "no-python":
      return <p className={layout.fault}>{text.noPython}</p>;
    case "crashed": {
      const calls = callsAt(outcome.calls, at);
      const innermost = ending.runaway ? calls.at(-1) : undefined;
      return (
        <FindingCard
          verdict="crashed"
          headline={at?.line ? text.errorAt(at.line, ending.message) : ending.message}
        >
          {innermost && <div>{text.runaway(calls.length, innermost.text)}</div>}
          <MovesSoFar {...outcome} />
        </FindingCard>
      );
    }
    default:
      return (
        <FindingCard verdict="stopped" headline={text.stopped[ending.kind]}>
          {at && at.line > 0 && <div>{text.wasAt(at.line)}</div>}
          <MovesSoFar {...outcome} />
        </FindingCard>
      );
  }
}

import type { ReactNode } from "react";
import { describeReport } from "../../i18n/report";
import { useText } from "../../store/text";
import { Finding, FindingCard } from "../../ui/Finding";
import layout from "../../ui/layout.module.css";
import type { Outcome } from "./running";
import { callsAt } from "./trace";

/** What the moves came to, in a run that did not finish. */
function MovesSoFar({ judged }: Outcome): ReactNode {
  const [text, words] = [useText("code"), useText("check")];
  if (!judged || judged.report.verdict === "unreadable") return null;
  const { report } = judged;
  return (
    <p>
      {text.printedSoFar(report.moves)}{" "}
      {report.verdict === "illegal" && describeReport(report, words).verdict}
    </p>
  );
}

function Finished({ judged, output }: Outcome): ReactNode {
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
  return (
    <Finding report={report} text={{ ...words, ...text.inOutput }}>
      {report.verdict === "unreadable" && <p>{text.howToPrint}</p>}
      {otherDisks !== undefined && <div>{text.otherDisks(otherDisks)}</div>}
    </Finding>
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

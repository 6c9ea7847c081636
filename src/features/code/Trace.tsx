import { memo, useDeferredValue, type ReactNode } from "react";
import { faultAhead } from "../../state/queries";
import { useStore } from "../../store/store";
import { momentAt } from "../../marking/moment";
import { ranToEnd, type Trial } from "../../marking/trial";
import { Calls } from "./Calls";
import type { LineMarks } from "./editor/lineMarks";
import { Output } from "./Output";

/** Missing while the board shows other moves. Only the program's own draw the panel again, and at low priority. */
function useCursor(trial: Trial | undefined): number | undefined {
  const timeline = trial?.judged?.timeline;
  const cursor = useStore(({ game }) => {
    if (!timeline) return 0;
    return timeline === game.timeline ? Number(game.cursor) : undefined;
  });
  return useDeferredValue(cursor);
}

export function useLineMarks(trial: Trial | undefined): LineMarks {
  const cursor = useCursor(trial);
  if (!trial) return {};
  return {
    calling: cursor === undefined ? undefined : momentAt(trial, cursor).callingLine,
    halted: ranToEnd(trial) ? undefined : trial.at?.line,
  };
}

/** The calls and the output at the board's move. */
export const Trace = memo(function Trace({ trial }: { trial: Trial }): ReactNode {
  const cursor = useCursor(trial);
  const atFault = useDeferredValue(useStore((state) => faultAhead(state) !== undefined));
  const moment = cursor === undefined ? undefined : momentAt(trial, cursor);
  const { output } = trial;
  return (
    <>
      {moment && (trial.judged?.timeline !== undefined || moment.calls.length > 0) && (
        <Calls moment={moment} move={(cursor ?? 0) + 1} rows={momentAt(trial, 0).calls.length} />
      )}
      {output.length > 0 && (
        <Output
          lines={output}
          near={moment?.outputLine ?? (moment ? output.length : 1)}
          mark={moment?.kind === "move" ? (atFault ? "fault" : "next") : undefined}
        />
      )}
    </>
  );
});

// Step 3: the list is judged with and without its doubtful lines.

import { at } from "../../engine/position";
import type { Doubt, Findings } from "../list";
import { doubtfulLine } from "./twoReadings";
import { isSolution, tryList, type Task, type Trial } from "./verdict";

/** A line that is no move would trip the list within so many moves. */
const SAFE_DISTANCE = 3;

/** Where its illegal move is written, or Infinity. */
export function blamed({ list, report }: Trial): number {
  return report.verdict === "illegal" ? at(list.offsets, report.illegal.number - 1) : Infinity;
}

function agree(first: Trial, second: Trial, { kind }: Doubt): boolean {
  const isSameVerdict = first.report.verdict === second.report.verdict;
  if (kind !== "attempt") return isSameVerdict && blamed(first) === blamed(second);
  return (
    isSolution(first.report) === isSolution(second.report) && (isSameVerdict || !isSolution(first.report))
  );
}

/** Whether the list breaks a rule without its doubtful lines, but with them plays on well past the last. */
function needsLines(first: Trial, without: Trial, { lastOffset }: Doubt): boolean {
  const { offsets } = first.list;
  const safe = offsets[offsets.indexOf(lastOffset) + SAFE_DISTANCE] ?? first.list.text.length;
  const failsWithout = without.report.verdict === "unreadable" || blamed(without) < blamed(first);
  return failsWithout && blamed(first) > safe;
}

/** The reading that the moves bear out, if they tell. */
function decide(first: Trial, second: Trial, doubt: Doubt): Trial | undefined {
  if (agree(first, second, doubt)) return first;
  switch (doubt.kind) {
    case "plain":
      return isSolution(first.report) || needsLines(first, second, doubt) ? first : undefined;
    case "aside":
      return isSolution(second.report) ? second : undefined;
    case "routine":
      return [first, second].find(({ report }) => isSolution(report));
    case "open":
    case "attempt":
      return undefined;
  }
}

export function judgeBothWays(task: Task, { list, doubts }: Findings): Trial {
  let trial = tryList(task, list);
  for (const doubt of doubts) {
    if (doubt.kind !== "attempt" && blamed(trial) < doubt.offset) continue;
    const other = doubt.other && tryList(task, doubt.other);
    const decided = other && decide(trial, other, doubt);
    if (decided) trial = decided;
    else if (trial.report.verdict !== "unreadable")
      return { list, report: doubtfulLine(doubt.offset, trial, other) };
  }
  return trial;
}

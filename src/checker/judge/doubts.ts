// Step 3: the list is judged with and without its doubtful lines.

import { at } from "../../engine/position";
import type { Doubt, Findings } from "../list";
import { unreadable } from "../report";
import { sourceAt } from "../text";
import { isSolution, tryList, type Task, type Trial } from "./verdict";

/** A line that is no move would trip the list within so many moves. */
const SAFE_DISTANCE = 3;

/** Where its illegal move is written, or Infinity. */
function blamed({ list, report }: Trial): number {
  return report.verdict === "illegal" ? at(list.offsets, report.illegal.number - 1) : Infinity;
}

function agree(first: Trial, second: Trial, { kind }: Doubt): boolean {
  if (kind === "attempt") return isSolution(first.report) === isSolution(second.report);
  return first.report.verdict === second.report.verdict && blamed(first) === blamed(second);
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

function weigh(task: Task, trial: Trial, doubt: Doubt): Trial | undefined {
  if (doubt.kind !== "attempt" && blamed(trial) < doubt.offset) return trial;
  return doubt.other && decide(trial, tryList(task, doubt.other), doubt);
}

export function judgeBothWays(task: Task, { list, doubts }: Findings): Trial {
  let trial = tryList(task, list);
  for (const doubt of doubts) {
    const decided = weigh(task, trial, doubt);
    if (decided) trial = decided;
    else if (trial.report.verdict !== "unreadable")
      return {
        list,
        report: unreadable({ kind: "doubtful-line", source: sourceAt(list.text, doubt.offset) }),
      };
  }
  return trial;
}

// Programs that do the same whatever the count.

import { samePuzzle, withDiskCount } from "../engine/puzzle";
import type { Assessment } from "./assess";
import { hasOtherCounts, otherCounts } from "./assignment";
import type { Examination } from "./examination";
import { isSolution, movesIn, readableReport, type Trial } from "./trial";
import { readAlone } from "./tryCount";

type Findings = Pick<Assessment, "trials" | "doubts">;

/** Where nothing can be given a count, one execution stands for all. Its moves are read for their own puzzle. */
export async function forEveryCount(examination: Examination, asWritten: Trial): Promise<Findings> {
  const { assignment } = examination;
  const isFixed = hasOtherCounts(assignment.puzzle) && movesIn(asWritten) > 0;
  const alone = isFixed ? await readAlone(examination, asWritten) : undefined;
  const trial = alone && readableReport(alone) ? { ...asWritten, judged: alone.judged } : asWritten;
  const others = otherCounts(assignment).map((disks) => ({
    ...trial,
    asked: withDiskCount(trial.asked, disks),
  }));
  return { trials: [trial, ...others], doubts: isFixed ? [{ kind: "fixed" }] : [] };
}

/** One that takes a count, but solves the same puzzle for each, is a fixed list too. */
export function unlessFixed(findings: Findings): Findings {
  const { trials, doubts } = findings;
  const [first, ...others] = trials.map((trial) => ({ ...trial, judged: trial.solution }));
  const own = first && isSolution(first) ? readableReport(first)?.puzzle : undefined;
  const solvesOwn = (trial: Trial): boolean => {
    const puzzle = readableReport(trial)?.puzzle;
    return !!own && !!puzzle && samePuzzle(puzzle, own);
  };
  if (!first || others.length === 0 || !others.every(solvesOwn)) return findings;
  const hasNoCount = doubts.some(({ kind }) => kind === "no-count");
  return { trials: [first, ...others], doubts: hasNoCount ? doubts : [{ kind: "fixed" }] };
}

import { checkList } from "../../checker/check";
import { checkAgainst } from "../../checker/playback";
import type { Puzzle } from "../../engine/puzzle";

export interface Judged extends ReturnType<typeof checkAgainst> {
  /** The disk count for which the output is a perfect answer, if that is not the puzzle's. */
  readonly otherDisks?: number;
}

/** Homework often has a disk count of its own written into it, so a list of another length is also judged alone. */
export function judgeOutput(output: string, puzzle: Puzzle): Judged {
  const judged = checkAgainst(output, puzzle);
  const { report } = judged;
  if (report.verdict === "unreadable" || BigInt(report.moves) === report.optimum) return judged;
  const alone = checkList(output, {});
  const disks = alone.verdict === "optimal" ? alone.puzzle.start.length : undefined;
  return disks === puzzle.start.length ? judged : { ...judged, otherDisks: disks };
}

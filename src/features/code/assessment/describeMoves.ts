import type { ReadableReport, Source } from "../../../checker/report";
import { samePuzzle } from "../../../engine/puzzle";
import type { CodeCatalog } from "../../../i18n/code";
import type { CheckText } from "../../../i18n/en/check";
import { describeFinding, type Told } from "../../../i18n/finding";
import { momentAt } from "./moment";
import type { Trial } from "./trial";

const unsaid = (): string => "";

/** The checker's finding as Code tells it: by the call that printed the move, and without what the board shows. */
export function describeMoves(
  report: ReadableReport,
  trial: Trial,
  catalog: CodeCatalog,
  isAtWaste: boolean,
): Told {
  const { inOutput } = catalog.code;
  function source(move: number, printed: Source): string {
    const call = momentAt(trial, move - 1).calls.at(-1);
    return call ? inOutput.inCall(move, printed, call) : inOutput.source(move, printed);
  }
  const check: CheckText = {
    ...catalog.check,
    source,
    wasted: inOutput.wasted,
    likelyCause: inOutput.likelyCause,
    before: unsaid,
    ends: unsaid,
    remaining: unsaid,
    ...(samePuzzle(report.puzzle, trial.asked) && { judgedAs: unsaid }),
  };
  return describeFinding({ ...report, solves: undefined }, { ...catalog, check }, isAtWaste);
}

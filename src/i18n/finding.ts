import type { Report } from "../checker/report";
import type { PartTexts } from "./parts";
import { describeReport } from "./report";

/** A finding in the page, in words. */
export interface Told {
  readonly headline: string;
  /** The likely cause, or what to do next. */
  readonly advice?: string;
  readonly details: readonly string[];
}

/** While the board stands at a wasted move, an illegal one that comes later is not yet the finding. */
export function describeFinding(report: Report, { check, checkPanel }: PartTexts, isAtWaste: boolean): Told {
  const { verdict, likelyCause: advice, details, puzzle = "" } = describeReport(report, check);
  const wasted = isAtWaste && report.verdict === "illegal" ? report.wasted : undefined;
  if (!wasted) return { headline: verdict, advice, details: [...details, puzzle].filter(Boolean) };
  const better = wasted.better ? check.better(check.instruction(wasted.better)) : check.alreadySolved;
  return {
    headline: checkPanel.wasted(wasted.number),
    advice,
    details: [check.source(wasted.number, wasted.source), better, puzzle].filter(Boolean),
  };
}

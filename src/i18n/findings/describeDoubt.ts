import { COUNT } from "../../marking/assignment";
import type { Doubt } from "../../marking/doubt";
import { movesIn, readableReport, type Trial } from "../../marking/trial";
import type { CodeCatalog } from "../code";
import type { Told } from "../finding";
import { describeMoves } from "./describeMoves";

function describeFixed(trial: Trial, catalog: CodeCatalog, isAtWaste: boolean): Told {
  const { doubts: text, marks } = catalog.code;
  const report = readableReport(trial);
  if (report?.verdict === "optimal")
    return { headline: text.fixedSolution(report.puzzle.start.length), advice: text.takeCount, details: [] };
  const same = text.fixedMoves(movesIn(trial));
  if (!report) return { headline: same, advice: text.takeCount, details: [] };
  const told = describeMoves(report, trial, catalog, isAtWaste);
  return { ...told, advice: marks.sentences(same, told.advice ?? text.takeCount) };
}

/** What was seen, where that is neither a tick nor a cross. */
export function describeDoubt(doubt: Doubt, trial: Trial, catalog: CodeCatalog, isAtWaste: boolean): Told {
  const text = catalog.code.doubts;
  const told = (headline: string, advice: string): Told => ({ headline, advice, details: [] });
  switch (doubt.kind) {
    case "fixed":
      return describeFixed(trial, catalog, isAtWaste);
    case "tied":
      return told(text.tied, text.untie);
    case "shared-list":
      return told(text.sharedList, text.newList);
    case "no-count":
      return told(text.noCount, text.addCount(COUNT));
    case "peg-names":
      return told(text.pegNames(doubt.source, doubt.target), text.checkNames);
    case "other-pegs":
      return told(text.otherPegs(doubt.call), text.useParameters);
  }
}

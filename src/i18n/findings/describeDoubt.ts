import { COUNT } from "../../marking/assignment";
import type { Doubt } from "../../marking/doubt";
import { readableReport, type Trial } from "../../marking/trial";
import type { CodeCatalog } from "../code";
import { describeVerdict } from "../report";
import type { ProgramTold } from "./describeOutcome";

function sentencesOf(
  doubt: Doubt,
  trial: Trial,
  { code, check }: CodeCatalog,
): Omit<ProgramTold, "brief" | "details"> {
  const text = code.doubts;
  switch (doubt.kind) {
    case "fixed": {
      const report = readableReport(trial);
      if (report?.verdict === "optimal")
        return { headline: text.fixedSolution(report.puzzle.start.length), advice: text.takeCount };
      const same = text.fixedMoves(report?.moves ?? 0);
      return {
        headline: report ? code.marks.sentences(same, describeVerdict(report, check)) : same,
        advice: text.takeCount,
      };
    }
    case "tied":
      return { headline: text.tied, advice: text.untie };
    case "no-count":
      return { headline: text.noCount, advice: text.addCount(COUNT) };
    case "peg-names":
      return { headline: text.pegNames(doubt.source, doubt.target), advice: text.checkNames };
    case "other-pegs":
      return { headline: text.otherPegs(doubt.call), advice: text.useParameters };
  }
}

/** What was seen, where that is neither a tick nor a cross. */
export function describeDoubt(doubt: Doubt, trial: Trial, catalog: CodeCatalog): ProgramTold {
  return {
    ...sentencesOf(doubt, trial, catalog),
    brief: catalog.code.briefs.doubts[doubt.kind],
    details: [],
  };
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { rightOutputs, slippedOutputs, truthOf } from "./outputs";

const RUNS = 1000;

/** The verdict with the task given, in the words of `truthOf`. */
function verdictOf({ text, disks }) {
  const report = checkList(text, { disks: String(disks), from: "A", to: "C" });
  return report.verdict === "illegal" ? `illegal ${report.illegal.number}` : report.verdict;
}

test.each([
  ["with the task given", verdictOf],
  ["with no setting", ({ text }) => checkList(text).verdict],
])("a right program's output is never failed %s, and at most 1 in 100 is refused", (_, judge) => {
  const judged = fc
    .sample(rightOutputs, RUNS)
    .map((output) => ({ text: output.text, verdict: judge(output) }));
  const refused = judged.filter(({ verdict }) => verdict === "unreadable");
  expect(judged.filter(({ verdict }) => verdict !== "optimal")).toEqual(refused);
  expect(refused.length).toBeLessThanOrEqual(RUNS / 100);
});

test("a program with a slip gets the verdict of a plain replay, or a refusal", () => {
  fc.assert(
    fc.property(slippedOutputs, (output) => {
      expect([truthOf(output), "unreadable"]).toContain(verdictOf(output));
    }),
    { numRuns: RUNS },
  );
});

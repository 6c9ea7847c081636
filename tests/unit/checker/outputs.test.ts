import fc from "fast-check";
import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { rightOutputs, slippedOutputs, truthOf, unclearOutputs } from "./outputs";

const RUNS = 1000;

/** The verdict with the task given, in the words of `truthOf`. */
function verdictOf({ text, disks }) {
  const report = checkList(text, { disks: String(disks), from: "A", to: "C" });
  return report.verdict === "illegal" ? `illegal ${report.illegal.number}` : report.verdict;
}

test.each([
  ["with the task given", verdictOf],
  ["with no setting", ({ text }) => checkList(text).verdict],
])("a right program's output is never failed %s, and only a few of one disk are refused", (_, judge) => {
  const judged = fc
    .sample(rightOutputs, RUNS)
    .map((output) => ({ text: output.text, disks: output.disks, verdict: judge(output) }));
  const refused = judged.filter(({ verdict }) => verdict === "unreadable");
  expect(judged.filter(({ verdict }) => verdict !== "optimal")).toEqual(refused);
  expect(refused.filter(({ disks }) => disks > 1)).toEqual([]);
  expect(refused.length).toBeLessThanOrEqual(RUNS / 50);
});

/** Each output that is not refused, with its verdict and that of a plain replay. */
function answered(outputs) {
  return fc
    .sample(outputs, RUNS)
    .map((output) => ({ text: output.text, verdict: verdictOf(output), truth: truthOf(output) }))
    .filter(({ verdict }) => verdict !== "unreadable");
}

test("a program with a slip gets the verdict of a plain replay, and at most 1 in 40 is refused", () => {
  const judged = answered(slippedOutputs);
  expect(judged.filter(({ verdict, truth }) => verdict !== truth)).toEqual([]);
  expect(RUNS - judged.length).toBeLessThanOrEqual(RUNS / 40);
});

test("what is not understood, or stands beside a solution, gives a true verdict or a refusal", () => {
  const judged = answered(unclearOutputs);
  // A list that is illegal whichever way it points is blamed as it reads forwards.
  const kindOf = (verdict) => verdict.split(" ")[0];
  expect(judged.filter(({ verdict, truth }) => kindOf(verdict) !== kindOf(truth))).toEqual([]);
  expect(judged.length).toBeGreaterThan(RUNS / 5);
});

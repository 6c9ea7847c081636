import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { check as en } from "../../../src/i18n/en/check";
import { check as ja } from "../../../src/i18n/ja/check";
import { describeReport } from "../../../src/i18n/report";
import { check as zh } from "../../../src/i18n/zh/check";
import { textbook } from "../support/oracle";
import { arrow, printed, recursion, sentence } from "./lists";

const [FIRST, SECOND] = ["021", "210"];
const TASK = { disks: "4", from: "A", to: "C" };
const reportOn = (moves, write = sentence, settings = TASK) => checkList(printed(write, { moves }), settings);

test.each([
  ["first-call-arguments", ["012", "print", SECOND]],
  ["second-call-arguments", [FIRST, "print", "120"]],
  ["both-calls-arguments", ["012", "print", "120"]],
  ["first-call-missing", ["print", SECOND]],
  ["second-call-missing", [FIRST, "print"]],
  ["both-calls-missing", ["print"]],
  ["prints-before-calls", ["print", FIRST, SECOND]],
  ["prints-after-calls", [FIRST, SECOND, "print"]],
  ["prints-twice", [FIRST, "print", SECOND, "print"]],
  ["prints-only-base-case", [FIRST, SECOND]],
  ["base-case-early", [FIRST, "print", SECOND], 2],
  ["base-case-late", [FIRST, "print", SECOND], 0],
])("%s is named, however the moves are printed", (diagnosis, body, base) => {
  const moves = recursion(4, body, base);
  expect(reportOn(moves).diagnosis).toBe(diagnosis);
  expect(reportOn(moves, arrow).diagnosis).toBe(diagnosis);
  const causes = [en, ja, zh].map((text) => describeReport(reportOn(moves), text).likelyCause);
  expect(new Set(causes).size).toBe(3);
});

test.each([
  ["a solution", textbook(4)],
  ["a solution that stops early", textbook(4).slice(0, 9)],
  [
    "a slip with one move changed",
    recursion(4, [FIRST, "print", "120"]).with(14, { disk: 1, from: 2, to: 0 }),
  ],
])("nothing is said of %s", (_, moves) => {
  expect(reportOn(moves).diagnosis).toBeUndefined();
});

test("a line that never changes blames no call", () => {
  const moves = recursion(4, ["012", "print", "012"]);
  expect(reportOn(moves, arrow).diagnosis).toBe("prints-same-line");
  expect(reportOn(moves, sentence).diagnosis).toBe("both-calls-arguments");
});

test("plain facts tell how much is missing", () => {
  const { details } = describeReport(reportOn(recursion(4, [FIRST, "print", SECOND], 2)), en);
  expect(details.slice(-2)).toEqual(["The list has 7 of 15 moves.", "Disk 1 never moves."]);
});

import { describe, expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { MAX_LIST_BYTES } from "../../../src/checker/report";
import { check as en } from "../../../src/i18n/en/check";
import { check as ja } from "../../../src/i18n/ja/check";
import { describeReport } from "../../../src/i18n/report";
import { check as zh } from "../../../src/i18n/zh/check";
import { textbook } from "../support/oracle";
import { arrow, outcome, printed, sentence } from "./lists";

const SOLVED = printed(sentence);
const arrows = (pairs) => pairs.replace(/(\w)(\w) ?/g, "$1 -> $2\n");
const TRACEBACK = `Traceback (most recent call last):
  File "hanoi.py", line 4, in hanoi
    hanoi(n - 1, a, b, c)
  [Previous line repeated 995 more times]
RecursionError: maximum recursion depth exceeded`;
const distinctLines = Array.from({ length: 5000 }, (_, line) => `${line.toString(2)}`.replaceAll("1", "x"));

describe.each([
  ["optimal 3 A>C", SOLVED, {}],
  ["optimal 3 A>B", printed(arrow, { moves: textbook(3, 0, 1, 2) }), {}],
  ["optimal 3 C>A", printed(arrow, { labels: "CBA" }), {}],
  ["not-shortest 2 A>C", arrows("AC CB AC BC"), {}],
  ["unfinished 3 A>C", arrows("AC AB CB AC BA"), {}],
  ["unfinished 4 A>C", `Number of disks: 4\n${SOLVED}`, {}],
  ["wrong-goal 3 A>B", SOLVED, { to: "B" }],
  ["wrong-goal 3 A>B", `Goal: B\n${SOLVED}`, {}],
  ["illegal 2 move 2 larger-on-smaller", arrows("AB AB BC"), {}],
  ["illegal 2 move 2 empty-peg", arrows("AB CB AC"), {}],
  ["illegal 3 move 3 disk-not-on-top", SOLVED.replace("1 from C", "3 from C"), {}],
  ["illegal 3 move 1 rule", SOLVED, { rules: "adjacent" }],
  ["illegal 3 move 1 rule", SOLVED, { rules: "cyclic" }],
  ["illegal 3 move 4 rule", SOLVED.replace("3 from A to C", "3 from A to A"), {}],
  ["empty", " \n\n", {}],
  ["no-answer", `<think>\n${SOLVED}`, {}],
  ["rival-reading line 1", `The monks have 10 disks.\n${SOLVED}`, {}],
  ["no-moves", "Segmentation fault (core dumped)", {}],
  ["long-line line 1", "[".repeat(50_000) + "]".repeat(50_000), {}],
  ["no-moves", "step,from,to,peg0,peg1,peg2\n", {}],
  ["source-code", 'def hanoi(n, a, b, c):\n    print("Move disk", n, "from", a, "to", c)', {}],
  ["source-code", "#include <stdio.h>\nvoid h(int n) {\n  h(n - 1, 1, 3, 2);\n}", {}],
  ["source-code", "const h = (n, a, b, c) => {\n  console.log(a + ' -> ' + c);\n};", {}],
  ["traceback line 5", TRACEBACK, {}],
  ["unfinished 3 A>C", `${arrows("AC AB")}${TRACEBACK}`, { disks: "3", to: "C" }],
  ["cut-off line 4", `${arrows("AB AC BC")}... and so on`, {}],
  ["direction line 1", printed((disk) => `${disk} ${disk % 2 ? "left" : "right"}`), {}],
  ["too-many-lines", "A C\n".repeat(20_000_001), {}],
  ["too-large", " ".repeat(MAX_LIST_BYTES + 1), {}],
  ["too-much-text", distinctLines.map((line) => line + "z".repeat(400)).join("\n"), {}],
  ["long-line line 1", "x".repeat(100_000), {}],
  ["doubtful-line line 4", SOLVED.replace("3 from A to C", "3 from A to"), {}],
  ["one-position line 1", "[] [] [3, 2, 1]", {}],
  ["one-position line 2", "Done!\nA: []\nB: []\nC: [3, 2, 1]", { disks: "3", from: "A", to: "C" }],
  ["same-line line 1", "a -> c\n".repeat(7), {}],
  ["illegal 3 move 2 larger-on-smaller", "a -> c\n".repeat(7), { disks: "3" }],
  ["jump line 3", "AAA\nCAA\nBBC\nABC", {}],
  ["disk-or-peg line 1", printed((disk, _, to) => `${disk} -> ${to}`, { labels: "123" }), {}],
  ["unknown-peg line 4", SOLVED.replace("3 from A to C", "3 from A to Q"), {}],
  ["peg-order", printed(arrow, { labels: ["oak", "elm", "ash"] }), { to: "C" }],
  ["peg-numbers", "1 2", { disks: "1", from: "B", to: "C" }],
  ["disk-name line 1", "Move the large disk from A to B\nMove the small disk from A to C", {}],
  ["drawing line 7", "1 . .\n2 . .\n3 . .\n\n. . .\n2 . .\n3 . 1\n\n. . .\n. . .\n3 2 1", {}],
  ["doubtful-line line 1", `Move disk 3 from A to C\n${SOLVED}`, {}],
  ["unfinished 4 A>C", printed(arrow), { disks: "4" }],
  ["binary", "\x01\x02\x03", {}],
  ["bad-reading", SOLVED, { lines: "9-2" }],
  ["bad-reading", SOLVED, { labels: "A,A,B" }],
  ["bad-reading", SOLVED, { fields: "from,from" }],
  ["bad-setting", SOLVED, { disks: "65" }],
  ["bad-setting", SOLVED, { order: "up" }],
])("%s", (expected, text, settings) => {
  test("is found, and worded in each language", () => {
    expect(outcome(text, settings)).toBe(expected);
    const report = checkList(text, settings);
    const wordings = [en, ja, zh].map((catalog) => JSON.stringify(describeReport(report, catalog)));
    expect(new Set(wordings).size).toBe(3);
    expect(wordings.join()).not.toMatch(/undefined|NaN|\[object/);
  });
});

test.each([
  [{ swap: true }, printed((_, from, to) => `${to} ${from}`)],
  [{ order: "largest" }, printed((disk, from, to) => sentence(4 - disk, from, to))],
  [{ labels: "oak,elm,ash", to: "C" }, printed(arrow, { labels: ["oak", "elm", "ash"] })],
  [{ labels: "Pole3,Pole2,Pole1" }, printed(arrow, { labels: ["Pole3", "Pole2", "Pole1"] })],
  [{ fields: "disk,to" }, printed((disk, _, to) => `${disk} -> ${to}`, { labels: "123" })],
  [{ fields: "to,from,disk" }, printed((disk, from, to) => `${to} ${from} ${disk}`, { labels: "123" })],
  [{ lines: "1-7" }, `${SOLVED}\nAgain:\n${printed(sentence, { moves: textbook(2) })}`],
  [{ disks: "3" }, `Number of disks: 4\n${SOLVED}`],
])("%o corrects the reading", (settings, text) => {
  expect(outcome(text, settings)).toBe("optimal 3 A>C");
});

test("an illegal move comes with its line, its rule and the position before it", () => {
  const { verdict, details } = describeReport(checkList(`Start\n\n${arrows("AC AB AB CB")}`), en);
  expect([verdict, ...details]).toEqual([
    "Move 3 is illegal. Disk 3 is larger than disk 2, so it can't go on B.",
    "Move 3 is on line 5: “A -> B”",
    "The position just before it: A: 3 | B: 2 | C: 1",
    "The list has 4 of 7 moves.",
  ]);
});

test("a wasteful list comes with its first wasted move, a better one and the excess", () => {
  expect(describeReport(checkList(arrows("AB AC BA AC")), en).details).toEqual([
    "The first wasted move is move 3, on line 3: “B -> A”",
    "A better one: Move disk 1 from B to C.",
    "That makes 1 move more than the optimum.",
  ]);
});

test("the reading tells the labels, what was stated, the first moves and the ignored lines", () => {
  const text = `Number of disks: 3\n${printed(arrow, { labels: "LMR" })}\nBye`;
  expect(checkList(text, { rules: "classic" })).toMatchObject({
    firstMoves: [{ number: 1, from: 0, to: 2, source: { line: 2, text: "L -> R" } }, {}, {}],
    reading: {
      labels: ["L", "M", "R"],
      inferred: ["disks", "pegs", "from", "to"],
      stated: ["disks"],
      ignored: [
        { line: 1, text: "Number of disks: 3" },
        { line: 9, text: "Bye" },
      ],
      ignoredCount: 2,
    },
  });
});

test("progress rises to 1 over a long list", () => {
  const fractions = [];
  const report = checkList(
    printed(sentence, { moves: textbook(17) }),
    {},
    { onProgress: (fraction) => fractions.push(fraction) },
  );
  expect(report).toMatchObject({ verdict: "optimal", moves: 2 ** 17 - 1 });
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);
});

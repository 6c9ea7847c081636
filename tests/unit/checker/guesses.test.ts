import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { textbook } from "../support/oracle";
import { arrow, outcome, printed, sentence } from "./lists";

const pair = (_, from, to) => `${from} ${to}`;
const triple = (disk, from, to) => `[${disk}, ${from}, ${to}]`;

test.each([
  "Disks? ",
  "Disks: ",
  "円盤の枚数: ",
  "Number of disks",
  "n: ",
  "n = ",
  "Enter the number",
  "円盤の枚数を入力してください",
  "Wie viele Scheiben? ",
  "Levyjen määrä: ",
  "Height of the tower: ",
  "Enter a number from 1 to 10: ",
  "Disks to move from A to C: ",
  "Enter disks: Enter source: Enter target: ",
])("the first move is found on the line of the prompt %j", (prompt) => {
  for (const [write, labels] of [
    [sentence, "ABC"],
    [arrow, "ABC"],
    [pair, "123"],
    [triple, "012"],
  ])
    for (const disks of [2, 3, 4]) {
      const text = prompt + printed(write, { moves: textbook(disks), labels });
      expect(outcome(text, { disks: String(disks), from: "A", to: "C" })).toBe(`optimal ${disks} A>C`);
      expect(outcome(text)).toBe(`optimal ${disks} A>C`);
    }
});

test("a prompt hides neither a list's only move nor its wrong one", () => {
  expect(outcome("Disks? Move disk 1 from A to C")).toBe("optimal 1 A>C");
  const text = `Disks? A -> B\n${printed(arrow, { moves: textbook(3).slice(1) })}`;
  expect(outcome(text, { disks: "3" })).toBe("illegal 3 move 2 larger-on-smaller");
});

test.each(["3 disks: A -> C", "Number of disks: 3, A -> C", "Solution: A -> C", "Input: A -> C"])(
  "%j is a title",
  (title) => {
    expect(outcome(`${title}\n${printed(arrow)}`)).toBe("optimal 3 A>C");
  },
);

test.each([
  ["1 2", { from: "A", to: "B" }, "optimal 1 A>B"],
  ["[[1, 1, 2]]", { from: "B", to: "C" }, "optimal 1 B>C"],
  ["1\n1 2", { to: "B" }, "optimal 1 A>B"],
  ["[[1, 1, 2]]", { to: "C" }, "optimal 1 B>C"],
  ["1 2", { from: "B", to: "C" }, "peg-numbers"],
  ["Move disk 1 from 1 to 2", { from: "B", to: "C" }, "peg-numbers"],
  ["Move disk 1 from 1 to 2", { to: "C" }, "peg-numbers"],
  ["[[1, 1, 2]]", { from: "A", to: "B" }, "peg-numbers"],
  ["1 2", { from: "B", to: "C", labels: "0,1,2" }, "optimal 1 B>C"],
])("%j may count pegs from 0 or from 1, and with %o is %s", (text, settings, expected) => {
  expect(outcome(text, { disks: "1", ...settings })).toBe(expected);
});

test("a list that is printed twice is one attempt only if something parts the two", () => {
  for (const list of [printed(sentence), printed(arrow, { moves: textbook(3).slice(0, 5) })]) {
    expect(outcome(`${list}\n\n${list}`)).toBe(outcome(list));
    expect(outcome(`${list}\n${list}`)).toBe(`doubtful-line line ${list.split("\n").length + 1}`);
  }
});

test.each(["\n...", " …", "\n...\nDone."])("%j may close a whole list", (dots) => {
  expect(outcome(printed(sentence) + dots)).toBe("optimal 3 A>C");
  // A tower on the middle peg is what a taller one's way passes through.
  expect(outcome(printed(sentence, { moves: textbook(3, 0, 1, 2) }) + dots)).toMatch(/^cut-off/);
});

test("until the largest disk moves, the goal is the last peg, and a way to another is no waste", () => {
  expect(checkList(printed(sentence), { disks: "4" })).toMatchObject({
    verdict: "unfinished",
    puzzle: { goal: [2, 2, 2, 2] },
    remaining: 15n,
    wasted: undefined,
  });
  const towardsB = textbook(4, 0, 1, 2);
  expect(outcome(printed(sentence, { moves: towardsB.slice(0, 9) }), { disks: "4" })).toBe(
    "unfinished 4 A>B",
  );
  const astray = [...towardsB.slice(0, 3), { disk: 1, from: 1, to: 0 }];
  expect(checkList(printed(sentence, { moves: astray }), { disks: "4" }).wasted.number).toBe(4);
});

test.each([
  [(_, from, to, number) => `${number}) ${from}-->${to}`, ", "],
  [(disk, from, to) => `Disk ${disk}: ${from} -> ${to}`, "; "],
])("a line of moves is divided so that its first and last are whole (%#)", (write, separator) => {
  expect(outcome(printed(write, { separator, labels: "123" }))).toBe("optimal 3 A>C");
});

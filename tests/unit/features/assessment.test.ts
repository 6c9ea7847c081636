import { describe, expect, test } from "vitest";
import { fail, ok } from "../../../src/formats/result";
import { describeTrial } from "../../../src/features/code/assessment/describeTrial";
import { sizesOf, verdictOf } from "../../../src/features/code/assessment/standing";
import { isMarked, summaryOf } from "../../../src/features/code/marks/mark";
import { makeMarksCsv } from "../../../src/features/code/marks/marksCsv";
import { withCode } from "../../../src/i18n/code";
import { ENGLISH } from "../../../src/i18n/load";
import { calling, PLAYS_AGAIN, RIGHT, SLIPPED } from "../../support/homework.js";
import { assessProgram } from "../support/python";

const catalog = withCode(ENGLISH);
const SIGNS = { passed: "✓", failed: "✗", unclear: "?" };

/** What the student is told for three disks, and the teacher's row. */
async function judge(source, options) {
  const assessment = await assessProgram(source, { answers: "3", ...options });
  const [trial] = assessment.trials;
  const { headline, advice, details } = describeTrial(trial, assessment, catalog);
  return {
    verdict: verdictOf(trial, assessment),
    told: [headline, advice, ...details].filter(Boolean).join(" "),
    ticks: sizesOf(assessment)
      .map(({ standing }) => SIGNS[standing] ?? "-")
      .join(""),
    row: summaryOf({ name: "a.py", source: ok(source), assessment }, catalog),
  };
}

const WITHOUT_RECURSION = `for m in range(1, 16):
    print("ACB"[(m & m - 1) % 3], "->", "ACB"[((m | m - 1) + 1) % 3])`;

describe("a right answer to another puzzle", () => {
  test.each([
    ["more disks", calling('hanoi(4, "A", "C", "B")'), "illegal", "Right for 4 disks; the task is 3."],
    ["fewer disks", calling('hanoi(2, "A", "C", "B")'), "unfinished", "Right for 2 disks; the task is 3."],
    ["more disks, with no recursion", WITHOUT_RECURSION, "illegal", "Right for 4 disks; the task is 3."],
    [
      "another goal",
      calling('hanoi(3, "A", "B", "C")'),
      "wrong-goal",
      "Right for 3 disks from A to B; the task is 3 disks from A to C.",
    ],
  ])("with %s is followed by the board, and does not pass a task", async (_, source, verdict, told) => {
    expect(await judge(source)).toMatchObject({ verdict: "optimal", told: expect.stringMatching(/^Right/) });
    expect(await judge(source, { isTask: true })).toMatchObject({ verdict, told, ticks: "✗" });
  });

  test.each([
    ["n == 1", "base-case-early"],
    ["n < 0", "base-case-late"],
  ])("is told from the base case %s, which prints the same moves", async (condition, diagnosis) => {
    const { told, row } = await judge(RIGHT.replace("n == 0", condition));
    expect(told).toMatch("base case");
    expect(row).toMatchObject({ passed: 0, diagnosis });
  });

  test("is not made of a slip at the program's own count", async () => {
    const { told } = await judge(SLIPPED.replace("int(input())", "4"));
    expect(told).toMatch(/^Move 3 is illegal.*second recursive call.*Judged as 4 disks/);
  });
});

describe("a wrong move", () => {
  const wasteful = RIGHT.replace("spare, target, source", "spare, source, target");

  test("is told with the call that printed it", async () => {
    const { told } = await judge(SLIPPED);
    expect(told).toContain('Move 3, “B -> C”, was printed in hanoi(1, "B", "C", "A"), called at line 6.');
  });

  test("is handed back as the student saw it, the wasted one first", async () => {
    const { row } = await judge(wasteful, { disks: 4, answers: "4" });
    expect(row.message).toMatch(/^With 4 disks: Move 3 is wasted.*Move 5 is illegal.*second recursive call/);
  });

  test("is not hidden by an error that follows", async () => {
    const assessment = await assessProgram(`${wasteful}\n[].pop()`, { disks: 4, answers: "4" });
    const { headline, details } = describeTrial(assessment.trials[0], assessment, catalog, true);
    expect([headline, ...details].join(" ")).toMatch(/IndexError.*Move 3 is wasted.*called at line 6/);
  });
});

test("other answers are only for the files that printed no moves", async () => {
  const markOf = async (source) => ({
    source: ok(source),
    assessment: await assessProgram(source, { answers: "3" }),
  });
  const marks = [await markOf(SLIPPED), await markOf(`name = input()\n${RIGHT}`)];
  const { assignment } = marks[0].assessment;
  const markedFor = (change) => marks.map((mark) => isMarked(mark, { ...assignment, ...change }));
  expect(markedFor({})).toEqual([true, true]);
  expect(markedFor({ answers: "x\n3" })).toEqual([true, false]);
  expect(markedFor({ isTask: true })).toEqual([false, false]);
});

describe("the sizes", () => {
  test.each([
    ["a slip", SLIPPED, "✓✗✗✗✗✗", { passed: 1, verdict: "illegal", finding: "Second call's pegs" }],
    [
      "a count of its own",
      calling('hanoi(3, "A", "C", "B")'),
      "✗✗✓✗✗✗",
      { passed: 1, verdict: "illegal", finding: "Ignores the count" },
    ],
    ["names of its own", calling('hanoi(int(input()), "p", "g", "w")'), "✓✓✓✓✓✓", { finding: "Right" }],
    ["a start of its own", calling('hanoi(int(input()), "C", "A", "B")'), "✓✓✓✓✓✓", { verdict: "optimal" }],
    [
      "a second prompt",
      PLAYS_AGAIN,
      "✓✓✓✓✓✓",
      { passed: 6, tried: 6, message: expect.stringMatching(/^Optimal.*right for all 6 counts/) },
    ],
    [
      "a goal that changes with the count",
      'for m in range(1, 2 ** int(input())):\n    print("ABC"[(m & m - 1) % 3], "->", "ABC"[((m | m - 1) + 1) % 3])',
      "✓✗✓✗✓✗",
      { verdict: "wrong-goal", finding: "Pegs vary with the count" },
    ],
    [
      "a lowest count",
      calling('while (n := int(input("Disks: "))) < 3: pass\nhanoi(n, *"ACB")'),
      "??✓✓✓✓",
      { passed: 4, message: expect.stringContaining("It seems to refuse 1 disk") },
    ],
    [
      "an error at one size",
      calling('n = int(input())\nhanoi(n, "A", "C", "B")\n1 / (n - 5)'),
      "✓✓✓✓✗✓",
      { verdict: "crashed", message: "With 5 disks: Line 10: ZeroDivisionError: division by zero" },
    ],
  ])("of a program with %s", async (_, source, ticks, row) => {
    expect(await judge(source, { answers: "#" })).toMatchObject({ ticks, row });
  });

  test("each begin with a Python that nothing has changed", async () => {
    const spoils = `import math, os
assert math.pi > 3 and not os.path.exists("left")
math.pi = 3
open("left", "w").close()
`;
    expect((await judge(spoils + RIGHT, { answers: "#" })).ticks).toBe("✓✓✓✓✓✓");
  });
});

describe("questions", () => {
  test.each([
    [
      'hanoi(int(input("Disks: ")), input("From: "), input("To: "), input("Via: "))',
      /asked “Disks:” and was told “3”.*asked “From:” and got no answer/,
      "3\nA\nC\nB",
    ],
    [
      'print("Count, start, goal?")\nn, a, b = map(int, input().split())\nhanoi(n, a, b, 6 - a - b)',
      /ValueError.*asked “Count, start, goal\?” and was told “3”/,
      "3 1 3",
    ],
    [
      'import argparse\nflags = argparse.ArgumentParser()\nflags.add_argument("-n", type=int)\nhanoi(flags.parse_args().n, *"ACB")',
      /SystemExit/,
      "-n 3",
    ],
  ])("of %j are told, and can be answered", async (main, dialogue, answers) => {
    const { told, row } = await judge(calling(main));
    expect(told).toMatch(dialogue);
    expect(told).toMatch("Answers to input()");
    expect(row).toMatchObject({ passed: undefined, finding: "Needs a look: wants other input" });
    expect((await judge(calling(main), { answers, isTask: true })).ticks).toBe("✓");
  });

  test("are no moves, even if they are printed", async () => {
    const { verdict } = await judge(`print("Move disks from A to C. How many?")\n${PLAYS_AGAIN}`);
    expect(verdict).toBe("optimal");
  });

  test("may come only after the moves", async () => {
    const { verdict } = await judge(
      calling('hanoi(3, *"ACB")\nagain = input("Again?")\nprint("Done: A -> C")'),
    );
    expect(verdict).toBe("optimal");
  });
});

test.each([
  ["no call", calling(""), 'not indented, such as: hanoi(int(input()), "A", "C", "B")'],
  ["no call, and no print", "def solve(count):\n    return []", "such as: print(solve(int(input())))"],
  [
    "no call of a method",
    "class Solution:\n    def toh(self, n, a, via, to):\n        print(a, to)",
    'such as: Solution().toh(int(input()), "A", "B", "C")',
  ],
  [
    "a call that is passed by",
    calling('if __name__ == "main":\n    hanoi(3, *"ACB")'),
    "Line 9 would call it",
  ],
  ["only a position", "print([], [], [3, 2, 1])", "printed a position, but no moves"],
  ["only a total", "print(2 ** int(input()) - 1)", "printed text, but no moves"],
  ["nothing", "", "printed no moves"],
  ["a drawing", "import turtle", "Drawing with turtle does not run here. Print the moves"],
  ["a package", "import numpy", "no module “numpy”"],
  ["a file", 'open("disks.txt")', "no files of yours"],
  ["a thread", "from threading import Thread\nThread().start()", "no threads"],
])("a program with %s is told so, and needs a look", async (_, source, cause) => {
  const { told, ticks, row } = await judge(source);
  expect(told).toContain(cause);
  expect([ticks, row.passed]).toEqual(["?", undefined]);
  expect(row.message).toMatch(/^Needs a look: /);
});

test("in the marks' CSV, names and output stay text", async () => {
  const source = 'raise Exception("a,\\"b\\"")';
  const assessment = await assessProgram(source, { answers: "3" });
  const marks = [
    { name: "=1+1.py", source: ok(source), assessment },
    { name: "山田;2.docx", source: fail("not-python") },
  ];
  expect(makeMarksCsv(marks, catalog).split("\r\n")).toEqual([
    "\ufefffile,passed,tried,verdict,diagnosis,finding,message",
    `'=1+1.py,0,1,crashed,,"Exception, line 1","Line 1: Exception: a,""b"""`,
    expect.stringMatching(
      /^"山田;2.docx",,0,unreadable,,Needs a look: not a .py file,Needs a look: Its name/,
    ),
    "",
  ]);
});

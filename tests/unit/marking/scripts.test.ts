import { describe, expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { describeTrial } from "../../../src/i18n/findings/describeTrial";
import { assess } from "../../../src/marking/assess";
import { PROGRAM_LIMITS } from "../../../src/marking/limits";
import { calling, PLAYS_AGAIN, RIGHT, SLIPPED } from "../../support/homework.js";
import { catalog, judge, newExaminer } from "../support/python";

const ALL_RIGHT = "✓✓✓✓✓✓";

describe("a script that reads its count", () => {
  test.each([
    ["a spare peg of its own", calling('hanoi(int(input()), "A", "C", "T")')],
    ["names of its own", calling('hanoi(int(input()), "p", "g", "w")')],
    ["pegs numbered from 0", calling("hanoi(int(input()), 0, 2, 1)")],
    [
      "disks numbered from 0",
      calling('hanoi(int(input()) - 1, *"ACB")')
        .replace("n == 0", "n < 0")
        .replace("print(", 'print("Disk", n, "from", '),
    ],
    ["a second prompt", PLAYS_AGAIN],
    ["a prompt that is printed", `print("Move disks from A to C. How many?")\n${PLAYS_AGAIN}`],
    ["a last word", `${RIGHT}\nimport sys\nsys.exit("Done")`],
    ["a test call before it", calling('hanoi(2, *"ABC")\nhanoi(int(input()), *"ACB")')],
    [
      "traces that it would leave for the next count",
      `import math, os\nassert math.pi > 3 and not os.path.exists("left")\nmath.pi = 3\nopen("left", "w").close()\n${RIGHT}`,
    ],
  ])("is right with %s", async (_, source) => {
    expect(await judge(source)).toMatchObject({
      ticks: ALL_RIGHT,
      row: { passed: 6, verdict: "optimal", finding: "Right", marked: "program" },
    });
  });

  test.each([
    ['"A", "B", "C"', "A to B"],
    ['"C", "A", "B"', "C to A"],
  ])("and uses the pegs %s is right only where there is no task", async (pegs, own) => {
    const source = calling(`hanoi(int(input()), ${pegs})`);
    expect(await judge(source)).toMatchObject({
      ticks: "✗✗✗✗✗✗",
      told: `Right for 3 disks from ${own}; the task is 3 disks from A to C.`,
      row: { verdict: "wrong-goal" },
    });
    expect(await judge(source, { isTask: false })).toMatchObject({
      ticks: ALL_RIGHT,
      told: expect.stringContaining(`a shortest solution for 3 disks from ${own}`),
    });
  });

  test.each([
    ["a slip", SLIPPED, "✓✗✗✗✗✗", { passed: 1, verdict: "illegal", finding: "Second call's pegs" }],
    ["an early base case", RIGHT.replace("n == 0", "n == 1"), "✗✗✗✗✗✗", { diagnosis: "base-case-early" }],
    ["a late base case", RIGHT.replace("n == 0", "n < 0"), "✗✗✗✗✗✗", { diagnosis: "base-case-late" }],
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
      "an error at one count",
      calling('n = int(input())\nhanoi(n, "A", "C", "B")\n1 / (n - 5)'),
      "✓✓✓✓✗✓",
      { verdict: "crashed", message: "With 5 disks: Line 10: ZeroDivisionError: division by zero" },
    ],
    [
      "an error that has nothing to do with its input",
      "n = int(input())\npegs = [[], [], []]\npegs[n % 3][-1]",
      "✗✗✗✗✗✗",
      { passed: 0, finding: "IndexError, line 3" },
    ],
    [
      "no use for the count",
      calling('n = int(input())\nprint(n, "disks")\nhanoi(4, *"ACB")'),
      "??????",
      {
        passed: undefined,
        verdict: "unreadable",
        diagnosis: undefined,
        finding: "Needs a look: ignores the count",
      },
    ],
  ])("with %s, task or none", async (_, source, ticks, row) => {
    expect(await judge(source, { isTask: false })).toMatchObject({ ticks, row });
  });
});

test("an endless program is tried with every count, and asks for under 15 seconds in all", async () => {
  const real = newExaminer();
  const asked = [];
  const execute = (request) => (asked.push(request.seconds), real.execute({ ...request, seconds: 0.05 }));
  const source = calling('hanoi(3, *"ACB")').replace("if n == 0:\n        return", "while True: pass");
  const assignment = { puzzle: towerPuzzle(7), isTask: true, answers: "#" };
  const { trials } = await assess(source, assignment, { ...real, execute });
  expect(trials.map(({ ending }) => ending.kind)).toEqual(Array(7).fill("time-limit"));
  expect(asked).toEqual([PROGRAM_LIMITS.seconds, ...Array(7).fill(PROGRAM_LIMITS.laterSeconds)]);
  expect(asked.reduce((sum, seconds) => sum + seconds)).toBeLessThan(15);
});

describe("a wrong move", () => {
  const wasteful = RIGHT.replace("spare, target, source", "spare, source, target");
  const puzzle = towerPuzzle(4);

  test("is told with the call that printed it", async () => {
    const { told } = await judge(SLIPPED);
    expect(told).toContain('Move 3, “B -> C”, was printed in hanoi(1, "B", "C", "A"), called at line 6.');
  });

  test("is handed back as the student saw it, the wasted one first", async () => {
    const { row } = await judge(wasteful, { puzzle });
    expect(row.message).toMatch(/^With 4 disks: Move 3 is wasted.*Move 5 is illegal.*second recursive call/);
  });

  test("is not hidden by an error that follows", async () => {
    const { assessment } = await judge(`${wasteful}\n[].pop()`, { puzzle });
    const { headline, details } = describeTrial(assessment.trials[0], assessment, catalog, true);
    expect([headline, ...details].join(" ")).toMatch(/IndexError.*Move 3 is wasted.*called at line 6/);
  });
});

describe("questions", () => {
  test.each([
    [
      'hanoi(int(input("Disks: ")), input("From: "), input("To: "), input("Via: "))',
      /asked “Disks:” and was told “3”.*asked “From:” and got no answer/,
      "#\nA\nC\nB",
    ],
    [
      'print("Count, start, goal?")\nwords = input().split()\nn, a, b = map(int, words)\nhanoi(n, a, b, 6 - a - b)',
      /ValueError.*asked “Count, start, goal\?” and was told “3”/,
      "＃ 1 3",
    ],
    [
      'import argparse\nflags = argparse.ArgumentParser()\nflags.add_argument("-n", type=int)\nhanoi(flags.parse_args().n, *"ACB")',
      /SystemExit/,
      "-n #",
    ],
  ])("of %j are told, and can be answered", async (main, dialogue, answers) => {
    const { told, row } = await judge(calling(main));
    expect(told).toMatch(dialogue);
    expect(told).toMatch("Answers to input()");
    expect(row).toMatchObject({ passed: undefined, finding: "Needs a look: wants other input" });
    expect((await judge(calling(main), { answers })).ticks).toBe(ALL_RIGHT);
  });

  test("whose answers have no place for the count earn no mark out of fewer counts", async () => {
    expect(await judge(RIGHT, { answers: "3" })).toMatchObject({
      verdict: "optimal",
      ticks: "??✓???",
      row: { passed: undefined, message: expect.stringContaining("put # where the count goes") },
    });
  });
});

test.each([
  ["only a position", "print([], [], [3, 2, 1])", "printed a position, but no moves"],
  ["only a total", "print(2 ** int(input()) - 1)", "printed text, but no moves"],
  ["nothing", "", "printed no moves"],
  ["a drawing", "import turtle", "Drawing with turtle does not run here. Print the moves"],
  ["a package", "import numpy", "no module “numpy”"],
  ["a file", 'open("disks.txt")', "no files of yours"],
  ["a thread", "from threading import Thread\nThread().start()", "no threads"],
  ["a print of Python 2", 'print "A -> C"', "This is Python 2"],
  ["a name of Python 2", "n = int(raw_input())", "This is Python 2"],
  ["a pasted solution", 'print("A -> B\\nA -> C\\nB -> C")', "a solution for 2 disks, whatever the count"],
  [
    "a pasted list that is wrong",
    'print("A -> B\\nA -> B\\nB -> C")',
    "It prints the same 3 moves, whatever the count",
  ],
  [
    "a count that cannot be changed",
    'n = 3\ndef move(a, b): print("ABC"[a], "->", "ABC"[b])\nfor m in range(1, 2 ** n): move((m & m - 1) % 3, ((m | m - 1) + 1) % 3)',
    "a solution for 3 disks, whatever the count",
  ],
])("a program with %s is told so, and needs a look", async (_, source, cause) => {
  const { told, ticks, row } = await judge(source);
  expect(told).toContain(cause);
  expect([ticks, row.passed]).toEqual(["??????", undefined]);
  expect(row.message).toMatch(/^Needs a look: /);
});

import { describe, expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { parsePuzzle } from "../../../src/formats/puzzle";
import { momentAt } from "../../../src/marking/moment";
import { calling, FUNCTION } from "../../support/homework.js";
import { judge } from "../support/python";

const USUAL_CALL = 'hanoi(3, "A", "C", "B")';
const PRINT = 'print(source, "->", target)';

/** The usual recursion, which gives each move in this way. */
const giving = (statement, main = "") => calling(main).replace(PRINT, statement);

const returning = (move, main = "") => `def hanoi(n, source, target, spare):
    if n == 0:
        return []
    return hanoi(n - 1, source, spare, target) + [${move}] + hanoi(n - 1, spare, target, source)
${main}`;

const YIELDING = giving("yield source, target").replaceAll("    hanoi(", "    yield from hanoi(");
const HELPER = FUNCTION.replaceAll("hanoi", "go");

describe("a right function gets full marks, and is told how it was called", () => {
  test.each([
    ["it prints", FUNCTION],
    ["it returns pairs", returning("(source, target)")],
    ["it returns records", returning('{"disk": n, "from": source, "to": target}')],
    [
      "it returns sentences, which its test asserts",
      returning('f"{source} to {target}"', 'assert len(hanoi(2, *"ABC")) == 3'),
    ],
    [
      "it returns its moves with their number",
      `${returning("[source, target]").replaceAll("hanoi", "go")}\ndef hanoi(n, a, c, b):\n    return 2 ** n - 1, go(n, a, c, b)`,
    ],
    ["it yields, and its test takes one move", `${YIELDING}\nprint(next(hanoi(3, *"ACB")))`],
    ["its test call has other pegs", calling('hanoi(5, "A", "B", "C")')],
    ["its test call subtracts one", calling('n = 4\nhanoi(n - 1, *"ACB")')],
    ["it names a type that it never imported", FUNCTION.replace("spare):", "spare) -> List[str]:")],
    ["it has several test calls", calling('for n in range(4): hanoi(n, *"BCA")')],
    [
      "its test catches what it prints",
      calling('import sys, io\nsys.stdout = io.StringIO()\nhanoi(2, *"ACB")'),
    ],
    [
      "another recursion runs first",
      `def f(n): return n and 2 * f(n - 1) + 1\nprint(f(5))\n${calling('hanoi(4, *"ACB")')}`,
    ],
    [
      "it fills a list",
      `moves = []\n${giving("moves.append((source, target))", 'hanoi(2, *"ACB")\nprint(moves)')}`,
    ],
    [
      "it is cached",
      `import functools\n@functools.cache\n${returning("(source, target)", 'hanoi(2, *"ACB")')}`,
    ],
    ["it is wrapped", `def loud(f):\n    return lambda *args: f(*args)\n@loud\n${FUNCTION}`],
    [
      "it was wrong in an earlier cell",
      `${giving("print(source, source)", 'hanoi(2, *"ACB")')}\n${FUNCTION}`,
    ],
    ["its script drops what it returns", returning("(source, target)", 'hanoi(int(input()), *"ACB")')],
  ])("if %s", async (_, source) => {
    expect(await judge(source)).toMatchObject({
      ticks: "✓✓✓✓✓✓",
      told: expect.stringContaining(`Called as ${USUAL_CALL}.`),
      row: { passed: 6, verdict: "optimal", diagnosis: undefined, finding: "Right", marked: "function" },
    });
  });

  test.each([
    [
      "names of its own",
      calling('hanoi(2, "left", "middle", "right")'),
      'hanoi(3, "left", "middle", "right")',
    ],
    [
      "the spare peg second",
      "class Solution:\n    def toh(self, n, a, b, c):\n        if n:\n            self.toh(n - 1, a, c, b)\n            print(a, c)\n            self.toh(n - 1, b, a, c)",
      'Solution().toh(3, "A", "B", "C")',
    ],
    [
      "numbers for pegs",
      "def move(n, a, c):\n    if n:\n        move(n - 1, a, 6 - a - c)\n        print(a, '->', c)\n        move(n - 1, 6 - a - c, c)",
      "move(3, 1, 3)",
    ],
    ["no pegs", `${HELPER}\ndef solve(count): go(count, *"ACB")`, "solve(3)"],
    [
      "disks numbered from 0",
      giving('print("Disk", n, "from", source, "to", target)', 'n = 5\nhanoi(n - 1, *"ACB")').replace(
        "n == 0",
        "n < 0",
      ),
      'hanoi(2, "A", "C", "B")',
    ],
    [
      "pegs that its caller builds",
      `${giving(`pegs[target].append(pegs[source].pop()); ${PRINT}`)}
def play(n):
    global pegs
    pegs = {"A": list(range(n)), "B": [], "C": []}
    hanoi(n, *"ACB")
play(2)`,
      "play(3)",
    ],
  ])("with %s", async (_, source, call) => {
    expect(await judge(source)).toMatchObject({
      ticks: "✓✓✓✓✓✓",
      told: expect.stringContaining(`Called as ${call}.`),
    });
  });

  test("with the pegs of the task, and any error of the program beside it", async () => {
    const puzzle = parsePuzzle({ disks: "2", from: "C", to: "B" }).value;
    const { ticks, told } = await judge(calling("hanoi(3)"), { puzzle });
    expect(ticks).toBe("✓✓✓✓✓✓");
    expect(told).toMatch(/Called as hanoi\(2, "C", "B", "A"\).*has an error. Line 8: TypeError/);
  });
});

describe("no wrong function passes", () => {
  test.each([
    [
      "a slip",
      FUNCTION.replace("spare, target, source", "target, spare, source"),
      "✓✗✗✗✗✗",
      "Second call's pegs",
    ],
    ["a late base case", calling(USUAL_CALL).replace("n == 0", "n < 0"), "✗✗✗✗✗✗", "Base case too late"],
    ["no base case", FUNCTION.replace("n == 0", "False"), "✗✗✗✗✗✗", "RecursionError, line 4"],
    ["an error", giving('print("Disk " + n)'), "✗✗✗✗✗✗", "TypeError, line 5"],
    ["each move backwards", giving('print(target, "->", source)'), "✗✗✗✗✗✗", "Illegal move"],
    ["no recursion", `def hanoi(n, source, target, spare): ${PRINT}`, "✓✗✗✗✗✗", "Never calls itself"],
    [
      "a list that is not what it printed",
      `${HELPER}\n${returning("(source, target)").replaceAll("hanoi", "back")}\ndef hanoi(n, a, c, b):\n    go(n, a, c, b)\n    return back(n, a, c, b)[::-1]`,
      "✓✗✗✗✗✗",
      "Both calls' pegs",
    ],
    [
      "a highest count",
      FUNCTION.replace("n == 0:", 'n == 0 or n > 5 and not print("Too many"):'),
      "✓✓✓✓✓✗",
      "no moves",
    ],
    ["inner moves that are dropped", giving("yield source, target"), "✓✗✗✗✗✗", "Unfinished"],
    [
      "lists within its list",
      returning("(source, target)").replace(/return (hanoi.*?\)) \+/, "return [$1] +"),
      "✓✗✗✗✗✗",
      "Unfinished",
    ],
    [
      "a helper that is right",
      `${HELPER}\ndef hanoi(n, a, c, b): go(n - 1, a, c, b)`,
      "✗✗✗✗✗✗",
      "Base case too early",
    ],
    [
      "another function that is right",
      `${HELPER}\ngo(3, *"ACB")\n${giving("1 / 0")}`,
      "✗✗✗✗✗✗",
      "ZeroDivisionError, line 14",
    ],
    [
      "no pegs, and the wrong goal",
      `${HELPER}\ndef solve(n): go(n, *"ABC")`,
      "✗✗✗✗✗✗",
      "Solves 3 disks from A to B",
    ],
    [
      "the right goal for odd counts only",
      `def hanoi(n, a, c, b):\n    for m in range(1, 2 ** n): print([a, b, c][(m & m - 1) % 3], "->", [a, b, c][((m | m - 1) + 1) % 3])\n${USUAL_CALL}`,
      "✓✗✓✗✓✗",
      "Pegs vary with the count",
    ],
  ])("with %s", async (_, source, ticks, finding) => {
    expect(await judge(source)).toMatchObject({ ticks, row: { finding, marked: "function" } });
  });

  test("and a generator's wrong move is told with the calls that were under way", async () => {
    const { assessment, told } = await judge(
      YIELDING.replace("spare, target, source", "target, spare, source"),
    );
    expect(told).toContain("Move 3 that it gave back is “(B, C)”.");
    expect(momentAt(assessment.trials[0], 2).calls.map(({ text }) => text)).toEqual([
      USUAL_CALL,
      'hanoi(2, "A", "B", "C")',
      'hanoi(1, "B", "C", "A")',
    ]);
  });
});

test.each([
  [
    "ends on its spare peg",
    `${HELPER}\ndef hanoi(n, source, target, spare): go(n, source, spare, target)`,
    "from “source” to “spare”",
  ],
  ["ignores its pegs", `${HELPER}\ndef hanoi(n, a, c, b): go(n, *"ACB")`, 'not for hanoi(3, "B", "A", "C")'],
  [
    "ignores its count",
    `${HELPER}\ndef hanoi(n, a, c, b): go(2, a, c, b)`,
    "a solution for 2 disks, whatever the count",
  ],
  [
    "has pegs that were built for two disks",
    `pegs = {"A": [2, 1], "B": [], "C": []}\n${giving(`pegs[target].append(pegs[source].pop()); ${PRINT}`, 'hanoi(2, *"ACB")')}`,
    "cannot be given another count",
  ],
  ["needs stacks", giving("target.append(source.pop())"), "needs stacks"],
  [
    "gathers its moves in a default list",
    `${giving("moves.append((source, target))").replace("spare):", "spare, moves=[]):")}\n    return moves`,
    "a second call",
  ],
  ["needs more than pegs", "def hanoi(n, a, c, b, moves): moves.append((a, c))", "add a call of it"],
  [
    "forgets to return its helper's moves",
    `${returning("(source, target)").replaceAll("hanoi", "go")}\ndef hanoi(n, a, c, b): go(n, a, c, b)`,
    "printed no moves",
  ],
])("a function that %s needs a look", async (_, source, seen) => {
  const { row } = await judge(source);
  expect(row).toMatchObject({ passed: undefined, finding: expect.stringMatching(/^Needs a look/) });
  expect(row.message).toContain(seen);
});

test("a function whose tower ends on its target only for even counts is ticked for those", async () => {
  const source = `def hanoi(n, source, target, spare):
    pegs = [source, target, spare]
    for move in range(1, 2 ** n):
        print(pegs[(move & move - 1) % 3], "->", pegs[((move | move - 1) + 1) % 3])`;
  expect((await judge(source)).ticks).toBe("✗✓✗✓✗✓");
});

test("a tower too tall for the limit on output gets no cross", async () => {
  const wide = giving(`${PRINT}; print(" " * 50_000)`);
  expect(await judge(wide, { puzzle: towerPuzzle(7) })).toMatchObject({
    ticks: "✓✓✓✓✓✓?",
    told: expect.stringContaining("Try fewer disks"),
  });
});

test.each([
  [
    { disks: "3", rules: "adjacent" },
    FUNCTION.replace(
      / {4}hanoi[^]*/,
      "    for a, c, move in (source, target, (source, spare)), (target, source, (spare, target)), (source, target, ()):\n        hanoi(n - 1, a, c, spare)\n        if move: print(*move)",
    ),
    "✓",
  ],
  [{ disks: "3", rules: "adjacent" }, FUNCTION, "✗"],
  [
    { disks: "3", pegs: "4" },
    `${HELPER}\ndef hanoi(n, source, target, spare, other):\n    if n < 3: return go(n, source, target, spare)\n    hanoi(n - 2 - n // 6, source, other, target, spare)\n    go(2 + n // 6, source, target, spare)\n    hanoi(n - 2 - n // 6, other, target, source, spare)`,
    "✓✓✓✓✓✓",
  ],
  [{ from: "CCA", to: "CCC" }, 'print("C -> A\\nC -> B\\nA -> B\\nA -> C\\nB -> A\\nB -> C\\nA -> C")', "✓"],
  [{ disks: "1" }, calling('hanoi(3, "p", "g", "w")'), "✓✓✓✓✓✓"],
])("the task %j is given as it is", async (settings, source, ticks) => {
  expect((await judge(source, { puzzle: parsePuzzle(settings).value })).ticks).toBe(ticks);
});

import { describe, expect, test } from "vitest";
import { momentAt } from "../../../src/marking/moment";
import { callsAt } from "../../../src/marking/trace";
import { PROGRAM_LIMITS } from "../../../src/marking/limits";
import { code as en } from "../../../src/i18n/en/code";
import { code as ja } from "../../../src/i18n/ja/code";
import { code as zh } from "../../../src/i18n/zh/code";
import { NO_BASE_CASE, RIGHT, SLIPPED } from "../../support/homework.js";
import { newExaminer, tryProgram } from "../support/python";

async function run(source, disks = 3) {
  const trial = await tryProgram(source, disks);
  const moment = (cursor) => momentAt(trial, cursor);
  return {
    ending: trial.ending,
    line: trial.at.line,
    lastCalls: callsAt(trial.calls, trial.at).map(({ text }) => text),
    printed: trial.output.map(({ text }) => text),
    verdict: trial.judged?.report.verdict,
    moment,
    callsAt: (cursor) => moment(cursor).calls.map(({ text, line }) => `${text} @${line}`),
  };
}

const printing = (statement, before = "") => before + RIGHT.replace('print(source, "->", target)', statement);

describe("the calls at a move", () => {
  test("are those that printed it, outermost first, with their calling lines", async () => {
    const { verdict, callsAt, moment } = await run(SLIPPED);
    expect(verdict).toBe("illegal");
    expect(callsAt(2)).toEqual([
      'hanoi(3, "A", "C", "B") @8',
      'hanoi(2, "A", "B", "C") @4',
      'hanoi(1, "B", "C", "A") @6',
    ]);
    expect(moment(2)).toMatchObject({ callingLine: 6, outputLine: 4 });
  });

  test("end at the disk that moves, at every move", async () => {
    const { moment } = await run(RIGHT, 5);
    for (let move = 1; move < 32; move++)
      expect(moment(move - 1).calls.at(-1).text).toMatch(`hanoi(${Math.log2(move & -move) + 1},`);
    expect(moment(31)).toEqual({ kind: "end", calls: [] });
  });

  test("keep the arguments that they were called with", async () => {
    const { callsAt } = await run(`def f(n, pegs, *rest, to="C", **more):
    n -= 1
    pegs.pop()
    print("A", "->", to)
f(1, [3, 2, 1], print, None, {"A": [[1]]}, [*range(9)], via=(1,))`);
    expect(callsAt(0)).toEqual([
      'f(1, [3, 2, 1], print, None, {"A": [[…]]}, [0, 1, 2, 3, …], to="C", via=(1,)) @5',
    ]);
  });

  test("are told apart when the moves share a line", async () => {
    const { verdict, moment } = await run(
      printing('print(f"{source}->{target}", end=", ")', 'print("Moves: ", end="")\n'),
    );
    expect(verdict).toBe("optimal");
    expect([0, 1, 2, 3].map((cursor) => moment(cursor).calls.length)).toEqual([3, 2, 3, 1]);
  });

  test("are none when the moves are gathered first and printed later", async () => {
    const { verdict, moment } = await run(`def moves(n, a, c, b):
    if n:
        yield from moves(n - 1, a, b, c)
        yield a, c
        yield from moves(n - 1, b, c, a)
for move in moves(3, "A", "C", "B"):
    print(*move, sep=" to ")`);
    expect(verdict).toBe("optimal");
    expect(moment(4)).toEqual({ kind: "move", calls: [], callingLine: 7, outputLine: 5, isReturned: false });
  });
});

describe("homework runs as it is", () => {
  test("with classes, helpers, a main, prompts and pauses", async () => {
    const { verdict, callsAt, printed, moment } = await run(
      `import sys, time
from dataclasses import dataclass
from typing import List

class Peg:
    def __init__(self, name):
        self.name = name

@dataclass
class Game:
    log: List[str]

    def move(self, a, b):
        print("debug: C to A", file=sys.stderr)
        print(f"Move from {a.name} to {b.name}")
        time.sleep(60)

    def solve(self, n, a, c, b):
        if n > 0:
            self.solve(n - 1, a, b, c)
            self.move(a, c)
            self.solve(n - 1, b, c, a)

def main():
    Game([]).solve(int(input("How many? ")), *map(Peg, "ACB"))
    input("Press Enter")
    sys.exit(0)

if __name__ == "__main__":
    main()`,
      2,
    );
    expect(verdict).toBe("optimal");
    expect(printed.slice(0, 3)).toEqual(["How many? 2", "debug: C to A", "Move from A to B"]);
    expect(moment(1).outputLine).toBe(5);
    expect(callsAt(1)).toEqual([
      "main() @30",
      'Game.solve(2, Peg("A"), Peg("C"), Peg("B")) @25',
      'Game.move(Peg("A"), Peg("C")) @21',
    ]);
  });

  const LOGGING = printing(
    'logging.info("%s -> %s", source, target)',
    'import logging\nlogging.basicConfig(level="INFO", format="%(message)s")\n',
  );
  test.each(
    Object.entries({
      "sys.stdout.write": printing('sys.stdout.write(f"{source} -> {target}\\r\\n")', "import sys\n"),
      bytes: printing('sys.stdout.buffer.write(f"{source} → {target}\\n".encode())', "import sys\n"),
      "a stream of its own": `import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")\n${RIGHT}`,
      logging: LOGGING,
      Japanese: printing('print(f"円盤{n}を{source}から{target}へ移動")'),
      "a prompt that is printed": `print("Disks: ", end="")\n${RIGHT}`,
      "standard input": `import sys\ninput = sys.stdin.readline\n${RIGHT}`,
      "open(0)": RIGHT.replace("input()", "open(0).read()"),
      "a command-line argument": `import sys\n${RIGHT.replace("input()", "sys.argv[1]")}`,
      "a pause before the count, and after each move": printing(
        'print(source, "->", target); input("Press Enter for the move after A -> B")',
        'input("Press Enter")\n',
      ),
      "a pause whose answer is kept, but never read": printing('print(source, "->", target); key = input()'),
      "a question after each move": printing('print(source, "->", target); input("Stop?") == "y" and exit()'),
      "a byte-order mark and CRLF": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`,
    }),
  )("with %s", async (_, source) => {
    expect(await run(source)).toMatchObject({ verdict: "optimal", ending: { kind: "finished" } });
  });

  test.each([en, ja, zh])("and the skeleton runs, but is not the answer", async ({ skeleton }) => {
    expect(await run(skeleton)).toMatchObject({ ending: { kind: "finished" }, printed: ["3"] });
  });
});

describe("an error", () => {
  test.each([
    ["x = 1\ndef f(n)\n    pass", 2, "SyntaxError: expected ':'"],
    ["def f():\npass", 2, "IndentationError: expected an indented block after function definition on line 1"],
    [
      "def hanoi():\n    hanio()\nhanoi()",
      2,
      "NameError: name 'hanio' is not defined. Did you mean: 'hanoi'?",
    ],
    ["\nimport numpy", 2, "ModuleNotFoundError: No module named 'numpy'"],
    ["import random\nrandom.choice([])", 2, "IndexError: Cannot choose from an empty sequence"],
    ["def f(a): pass\nf()", 2, "TypeError: f() missing 1 required positional argument: 'a'"],
    ['raise SystemExit("no disks")', 1, "SystemExit: no disks"],
  ])("in %j is Python's own, at its line", async (source, line, message) => {
    expect(await run(source)).toMatchObject({ line, ending: { kind: "crashed", message } });
  });

  test("keeps the moves so far, and the calls", async () => {
    const { printed, lastCalls, line } = await run(printing('print(source, "->", target); 1 / (n - 2)'));
    expect(printed).toEqual(["3", "A -> C", "A -> B"]);
    expect([line, lastCalls]).toEqual([5, ['hanoi(3, "A", "C", "B")', 'hanoi(2, "A", "B", "C")']]);
  });

  test.each(["pass", "import sys; sys.setrecursionlimit(10**6)"])(
    "shows the arguments running away, after %j",
    async (first) => {
      const { ending, line, lastCalls } = await run(`${first}\n${NO_BASE_CASE}`);
      expect([ending.error, line]).toEqual(["RecursionError", 3]);
      expect(lastCalls.at(-1)).toMatch(
        new RegExp(`^hanoi\\(${4 - lastCalls.length}, "A", "[BC]", "[BC]"\\)$`),
      );
    },
  );
});

describe("the limit on output", () => {
  const { lines, characters } = PROGRAM_LIMITS;

  test("lets just so many lines through", async () => {
    expect((await run(`print("x\\n" * ${lines}, end="")`)).ending.kind).toBe("finished");
    const { ending, printed } = await run(`print("x\\n" * ${lines + 5})`);
    expect([ending.kind, printed.length]).toEqual(["output-limit", lines]);
  });

  test("cuts one endless line", async () => {
    const { ending, printed } = await run(`print("x" * ${characters + 1})`);
    expect([ending.kind, printed[0].length]).toEqual(["output-limit", characters]);
  });
});

test("Python stops an endless program at its line, whatever that catches", async () => {
  const source = "while True:\n    try:\n        while True: pass\n    except BaseException: pass";
  const { ending, at } = await newExaminer().execute({ source, answers: [], seconds: 0.05 });
  expect([ending.kind, at.line]).toEqual(["time-limit", 3]);
});

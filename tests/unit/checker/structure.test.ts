import { describe, expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { textbook } from "../support/oracle";
import { arrow, outcome, printed, sentence, statesOf } from "./lists";

const TASK = { disks: "3", from: "A", to: "C" };
const SOLVED = printed(sentence);
const LINES = SOLVED.split("\n");
const WRONG = LINES.with(1, "Move disk 2 from A to C").join("\n");
const inserted = (index, line) => LINES.toSpliced(index, 0, line).join("\n");

describe("what varies is a value", () => {
  test.each([1, 2, 3, 4])("a word in every line is no peg, with %i disks", (disks) => {
    const write = (disk, from, to) => `Move disk ${disk} from source ${from} to destination ${to}`;
    for (const labels of [["left", "middle", "right"], ["Source", "Spare", "Target"], "abc"])
      expect(outcome(printed(write, { labels, moves: textbook(disks) }))).toBe(`optimal ${disks} A>C`);
  });

  test("articles may vary with pegs that have unknown names", () => {
    const [sources, targets] = [
      ["da rua", "do rio", "da ponte"],
      ["a rua", "o rio", "a ponte"],
    ];
    const write = (disk, from, to) => `Leve o disco ${disk} ${sources[from]} para ${targets[to]}`;
    const list = (moves) => printed(write, { labels: [0, 1, 2], moves });
    expect(outcome(list(textbook(4)))).toMatch(/^optimal 4 /);
    expect(outcome(list(textbook(4).toSpliced(5, 1)))).toMatch(/^illegal 4 move 7 /);
  });

  test.each(["A B C", "A    B    C", "1 2 3"])("the row %j after each move is none", (row) => {
    const write = (_, from, to) => `${from} ${to}\n${row}`;
    expect(outcome(printed(write, { labels: row.replaceAll(" ", "") }))).toBe("optimal 3 A>C");
  });

  test.each([
    "Source: [{a}] Target: [{c}] Spare: [{b}]",
    "{'A': [{a}], 'C': [{c}], 'B': [{b}]}",
    "Peg 3: [{c}]\nPeg 2: [{b}]\nPeg 1: [{a}]\n",
    "R: [{c}] L: [{a}] M: [{b}]",
  ])("stacks are placed by name in %j", (template) => {
    const fill = ([a, b, c]) => template.replace(/\{(\w)\}/g, (_, peg) => ({ a, b, c })[peg]);
    const list = (moves) => statesOf(moves).map(fill).join("\n");
    expect(outcome(list(textbook(3)), TASK)).toBe("optimal 3 A>C");
    expect(outcome(list(textbook(3, 0, 1, 2)), TASK)).toBe("wrong-goal 3 A>C");
  });

  test("stacks may be indented under a step", () => {
    const lines = statesOf(textbook(3)).map(
      ([a, b, c]) => `Step\n  source: [${a}]\n  target: [${c}]\n  spare: [${b}]`,
    );
    expect(outcome(lines.join("\n"), TASK)).toBe("optimal 3 A>C");
  });

  test.each([2, 3, 4])("a disk that is drawn as # is no comment sign, with %i disks", (disks) => {
    const write = (disk, from, to) => `${"#".repeat(disk)} ${from} -> ${to}`;
    expect(outcome(printed(write, { moves: textbook(disks) }))).toBe(`optimal ${disks} A>C`);
  });

  test.each(["\t", "    "])("a drawing's rows are no moves, with the gap %j", (gap) => {
    const [, ...states] = statesOf(textbook(3));
    const drawn = (pegs) => [2, 1, 0].map((level) => pegs.map((peg) => peg[level] ?? "|").join(gap));
    const write = (_, from, to, step) =>
      [`${from} ${to}`, ...drawn(states[step - 1]), [1, 2, 3].join(gap)].join("\n");
    expect(outcome(printed(write, { labels: "123" }))).toBe("optimal 3 A>C");
  });

  test("given labels place stacks, whatever their names say", () => {
    const lines = statesOf(textbook(3)).map(([a, b, c]) => `A: [${a}] C: [${b}] B: [${c}]`);
    expect(outcome(lines.join("\n"), { ...TASK, labels: "A,C,B" })).toBe("optimal 3 A>C");
  });

  test.each([0, 3, 6])("a blank cell in row %i shifts no column", (row) => {
    const write = (_, from, to, step) => `${step === row + 1 ? "" : step},${from},${to}`;
    expect(outcome(`step,from,to\n${printed(write, { labels: "012" })}`)).toBe("optimal 3 A>C");
  });
});

describe("words raise a doubt, but settle none", () => {
  test.each([
    ["Never move disk 3 from A to B", 3],
    ["Nobody moves disk 3 from A to B", 3],
    ["I would then move disk 2 from B to A", 3],
    ["To solve the puzzle move disk 1 from B to C", 3],
  ])("%j may or may not be a move", (line, index) => {
    expect(outcome(inserted(index, line), TASK)).toBe(`doubtful-line line ${index + 1}`);
  });

  test.each(["To finish the puzzle move", "We must now move", "Carry"])(
    "%j gives a move that the list lacks",
    (words) => {
      for (const index of [0, 3, 6]) {
        const text = LINES.with(index, LINES[index].replace("Move", words)).join("\n");
        expect(outcome(text, TASK)).toBe("optimal 3 A>C");
      }
    },
  );

  test.each([(line) => `**${line}**`, (line) => `${line} (not to B)`])(
    "a move in the usual form counts, though it stands out (%#)",
    (mark) => {
      const lines = LINES.with(3, mark(LINES[3]));
      expect(outcome(lines.join("\n"))).toBe("optimal 3 A>C");
      expect(outcome(lines.with(4, "Move disk 2 from A to B").join("\n"))).toMatch(
        /^illegal 3 move 5 |^doubtful-line line 4/,
      );
    },
  );

  test("a denied move mends no list", () => {
    const text = LINES.with(3, "We cannot move disk 3 from A to C").join("\n");
    expect(outcome(text, TASK)).toBe("doubtful-line line 4");
  });

  test("a move in other words does not hide a fault further on", () => {
    const lines = printed(sentence, { moves: textbook(4) }).split("\n");
    const text = lines.with(2, lines[2].replace("Move", "Return")).toSpliced(12, 1).join("\n");
    expect(outcome(text)).toBe("illegal 4 move 13 disk-not-on-top");
  });

  test.each([
    [`Mine:\n${WRONG}\nExpected output:\n${SOLVED}`, "doubtful-line line 10"],
    [`Mine:\n${WRONG}\nThe teacher's:\n${SOLVED}`, "doubtful-line line 10"],
    [`${LINES.slice(0, 5).join("\n")}\nExpected:\n${SOLVED}`, "doubtful-line line 7"],
    [`Expected:\n${SOLVED}\nGot:\n${LINES.slice(0, 5).join("\n")}`, "doubtful-line line 10"],
    [`${SOLVED}\nA common mistake:\n${WRONG}`, "doubtful-line line 9"],
    [`${WRONG}\nWait, I made a mistake.\n${SOLVED}`, "optimal 3 A>C"],
    [`${SOLVED}\nWith four:\n${printed(sentence, { moves: textbook(4) })}`, "optimal 3 A>C"],
  ])("two attempts are told apart only if one is given up (%#)", (text, expected) => {
    expect(outcome(text, TASK)).toBe(expected);
  });

  test.each([
    [`<think>\n${SOLVED}\nLet me check`, "no-answer"],
    [`<think>Hm.</think>\n<thinking>\n<answer>${SOLVED}</answer>`, "no-answer"],
    [`<thinking>\n${WRONG}\n</thinking>\n${SOLVED}`, "optimal 3 A>C"],
    [`I need no <think> tag.\n${SOLVED}`, "optimal 3 A>C"],
  ])("a draft inside thinking is no answer (%#)", (text, expected) => {
    expect(outcome(text)).toBe(expected);
  });
});

describe("a rival reading", () => {
  test("is not a list's headings, though they spell a smaller tower", () => {
    const text = "Phase A to B\n1 3\n1 2\n3 2\nPhase A to C\n1 3\nPhase B to C\n1 2\n2 3\n1 3";
    expect(outcome(text)).toMatch(/^illegal 3 move 5 /);
  });

  const fromLargest = (disk, from, to) => sentence(3 - disk, from, to);

  test.each([
    ["fields", printed((_, from, to) => `${to} ${from}`), {}, { fields: "to,from" }],
    ["fields", printed((disk, from, to) => `${disk * 2 - 1} ${from} ${to}`), {}, { fields: "other,from,to" }],
    [
      "order",
      [fromLargest(1, "B", "A"), fromLargest(2, "C", "B")].join("\n"),
      { from: "BC", to: "AB" },
      { order: "largest" },
    ],
    ["disks", `The monks have 10 disks.\n${SOLVED}`, {}, { disks: "3" }],
    ["disks", `Disks: 2\n${printed(arrow)}`, {}, { disks: "3" }],
    ["pegs", `It is much quicker on 4 pegs.\n${SOLVED}`, {}, { pegs: "3" }],
  ])("names %s, which then decides (%#)", (setting, text, task, decision) => {
    expect(checkList(text, task).cause).toMatchObject({ kind: "rival-reading", setting });
    expect(checkList(text, { ...task, ...decision }).verdict).toBe("optimal");
  });

  test.each([
    ["an arrow", printed((_, from, to) => `${to} -> ${from}`), {}, "illegal"],
    ["a setting", printed((_, from, to) => `${to} ${from}`), { fields: "from,to" }, "illegal"],
    ["a disk's number", SOLVED.replace("disk 3", "disk 2"), {}, "illegal"],
    ["a count that is given as such", `Pegs: 4\n${SOLVED}`, {}, "not-shortest"],
    ["a line of the list's own form", inserted(7, LINES[6]), {}, "illegal"],
  ])("never overrules %s", (_, text, settings, verdict) => {
    expect(checkList(text, settings).verdict).toBe(verdict);
  });

  test.each([
    "```python\nif disk_count == 1:\n    return\n```",
    "```\nn = 5\ndef go(n):\n```",
    "if (disks == 1) {",
  ])("is not needed for a count in the code %j", (code) => {
    expect(outcome(`${code}\n${SOLVED}`)).toBe("optimal 3 A>C");
  });
});

test.each(["Türme von Hanoi - Blatt 5, Aufgabe 2", "Torres de Hanói, práctica 3 ejercicio 1"])(
  "the title %j is no move between numbered pegs",
  (title) => expect(outcome(`${title}\n${printed(sentence, { labels: "123" })}`)).toBe("optimal 3 A>C"),
);

test.each([
  ["[[1,0,0],[1,0,1],[2,0,2],[1,1,2]]", 1],
  ["[[1,0,1],[2,0,2],[1,2,2]]", 3],
  ["[[1,0,1],[2,0,0],[1,1,2]]", 2],
])("a short list may leave a disk on its peg: %s", (moves, number) => {
  expect(checkList(`moves = ${moves}`, { ...TASK, disks: "2" })).toMatchObject({ illegal: { number } });
});

test("a peg's name in place of its letter does not add pegs", () => {
  expect(checkList(SOLVED, { from: "Red" }).cause.fault).toMatchObject({ kind: "bad-letter", pegs: 3 });
});

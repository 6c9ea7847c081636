// What must not be guessed: peg names, fixed words, signs, disks' names, and what stands beside a solution.

import { describe, expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { check as en } from "../../../src/i18n/en/check";
import { describeReport } from "../../../src/i18n/report";
import { textbook } from "../support/oracle";
import { arrow, fill, outcome, printed, sentence, statesOf } from "./lists";

const taskOf = (disks) => ({ disks: String(disks), from: "A", to: "C" });
const TASK = taskOf(3);
const SOLVED = printed(sentence);
const LINES = SOLVED.split("\n");
const TO_B = textbook(3, 0, 1, 2);
const told = (text, settings) => describeReport(checkList(text, settings), en);

describe("a peg's name", () => {
  test.each(["SAD", "LCR", "LMR", "SHT", "XYZ", "PQR", "ATC", "ASC", "ADC", "ABD", "ABZ", "SBC"])(
    "%s are the pegs from left to right",
    (labels) => {
      for (const write of [arrow, sentence]) {
        expect(outcome(printed(write, { labels }))).toBe("optimal 3 A>C");
        expect(outcome(printed(write, { labels, moves: textbook(4) }), taskOf(4))).toBe("optimal 4 A>C");
        expect(outcome(printed(write, { labels, moves: TO_B }), TASK)).toBe("wrong-goal 3 A>C");
      }
    },
  );

  test("D is the fourth peg where there are four", () => {
    const text = printed(arrow, { labels: "ABD" });
    expect(outcome(text, { pegs: "4" })).toBe("not-shortest 3 A>D");
    expect(outcome(text, { to: "D" })).toBe("not-shortest 3 A>D");
    expect(outcome(`Pegs: 4\n${text}`)).toBe("not-shortest 3 A>D");
  });

  test.each(["AST", "BCD", "ATD"])("the order of %s is not guessed", (labels) => {
    const text = printed(arrow, { labels });
    expect(outcome(text, TASK)).toBe("peg-order");
    expect(outcome(text, { ...TASK, labels: [...labels].join() })).toBe("optimal 3 A>C");
  });

  test("in a known set, the task may start on A", () => {
    expect(outcome(printed(arrow, { labels: "ASD" }), { from: "B", to: "C" })).toBe("optimal 3 B>C");
  });
});

describe("a fixed word is no peg", () => {
  const ROLES = ["Source", "Auxiliary", "Destination"];

  test.each([
    "from source {f} to destination {t}",
    "Move disk {d} from {f} to target {t}",
    "Move disk {d} from start peg {f} to end peg {t}",
    "source {f}, destination {t}",
    "move({d}, {f}, {t})",
    "move({f}, {t})",
    "disk{d}\t{f}\t{t}",
  ])("in %j", (template) => {
    for (const labels of [["cat", "dog", "hen"], ROLES, "ABC"]) {
      const list = (moves) => printed(fill(template), { labels, moves });
      expect(checkList(list(textbook(4)))).toMatchObject({ verdict: "optimal", moves: 15 });
      expect(checkList(list(textbook(4).slice(0, 12)))).toMatchObject({ verdict: "unfinished", moves: 12 });
    }
  });

  test("nor in a list that is too short to show what varies", () => {
    const write = fill("Move disk {d} from source {f} to target {t}");
    const text = printed(write, { labels: ["cat", "dog", "hen"], moves: textbook(2).slice(0, 2) });
    expect(outcome(text, taskOf(2))).toBe("no-moves");
    expect(told(text).verdict).toContain("set “labels”");
    expect(outcome(text, { ...taskOf(2), labels: "cat,dog,hen" })).toBe("unfinished 2 A>C");
    expect(outcome("Move disk 1 from source stick to target stick")).toBe("optimal 1 A>C");
  });

  test.each(["Answer: ", "**Moves:** "])("nor is the label %j before pairs of letters", (label) => {
    expect(outcome(label + printed(fill("{f}{t}"), { separator: ", " }))).toBe("optimal 3 A>C");
  });

  test.each([0, 2])("in a call whose arguments are JSON in a string, indented by %i", (indent) => {
    const call = ({ from, to }, index) => ({
      id: `call_${["aB3x", "Zq9c"][index % 2]}${index}`,
      function: { name: "move", arguments: JSON.stringify({ target: "ABC"[to], source: "ABC"[from] }) },
    });
    const calls = (moves) => JSON.stringify(moves.map(call), null, indent);
    expect(outcome(calls(textbook(3)), TASK)).toBe("optimal 3 A>C");
    expect(outcome(calls(TO_B), TASK)).toBe("wrong-goal 3 A>C");
  });
});

describe("a number after the word for a disk", () => {
  const numbered = (template, moves) => printed(fill(template), { labels: "123", moves });
  const DROPPED = textbook(3).toSpliced(4, 1);

  test.each(["移动圆盘 {f} --> {t}", "Move disk {f} -> {t}"])("is the source in %j", (template) => {
    for (const disks of [2, 3, 4])
      expect(outcome(numbered(template, textbook(disks)))).toBe(`optimal ${disks} A>C`);
    expect(outcome(numbered(template, DROPPED), TASK)).toBe("illegal 3 move 6 empty-peg");
  });

  test("is the disk where it moves as one", () => {
    for (const disks of [2, 3, 4])
      expect(outcome(numbered("Disk {d} -> {t}", textbook(disks)))).toBe(`optimal ${disks} A>C`);
    expect(outcome("Disk 1 -> 2\nDisk 2 -> 3\nDisk 3 -> 4\nDisk 2 -> 4\nDisk 1 -> 4")).toBe("optimal 3 A>D");
    const twice = [...textbook(2), textbook(2)[2]];
    expect(outcome(numbered("Disk {d} -> {t}", twice), taskOf(2))).toMatch("illegal 2 move 4");
  });

  test("is in doubt where the words say disk, and the numbers say source", () => {
    const text = numbered("Move disk {f} to {t}", DROPPED);
    expect(outcome(text, TASK)).toBe("disk-or-peg line 1");
    expect(outcome(text, { ...TASK, fields: "from,to" })).toBe("illegal 3 move 6 empty-peg");
  });
});

describe("what is not understood is not dropped", () => {
  const named = (template, names, moves = textbook(names.length)) =>
    printed((disk, from, to) => fill(template)(names[disk - 1], from, to), { moves });
  const THE_DISK = "Move the {d} disk from {f} to {t}";

  test.each([THE_DISK, "Move {d} from {f} to {t}", "{f} -> {t} ({d})"])("a disk's name in %j", (template) => {
    const names = ["small", "medium", "large"];
    expect(outcome(named(template, names), TASK)).toBe("optimal 3 A>C");
    expect(outcome(named(template, ["large", "small"]), taskOf(2))).toMatch(/^disk-name/);
    expect(outcome(named(template, ["small", "large", "medium"]), TASK)).toBe("disk-name line 4");
    const slipped = textbook(3).with(4, { disk: 2, from: 1, to: 0 });
    expect(outcome(named(template, names, slipped), TASK)).toBe("disk-name line 5");
  });

  test("a verdict says which disk it took for the smallest, if no name tells", () => {
    const text = named("Bewege die {d} Scheibe von {f} nach {t}", ["große", "mittlere", "kleine"]);
    const assumption = "assumes that “Bewege die große Scheibe von A nach C” names the smallest disk";
    expect(told(text, TASK).verdict).toContain(assumption);
    for (const known of [SOLVED, printed(arrow), named(THE_DISK, ["small", "medium", "large"])])
      expect(told(known, TASK).verdict).not.toContain("assumes");
  });

  test("a name that tells no size stays with one disk", () => {
    const slipped = named(
      THE_DISK,
      ["red", "green", "blue"],
      textbook(3).with(3, { disk: 1, from: 0, to: 2 }),
    );
    expect(outcome(slipped, TASK)).toBe("disk-name line 4");
    expect(outcome(slipped, { ...TASK, fields: "from,to" })).toBe("optimal 3 A>C");
  });

  test.each([
    [["smallest", "second smallest", "second largest", "largest"]],
    [["top", "top", "largest"]],
    [["top", "bottom", "bottom"]],
    [["smallest available", "smallest available", "smallest available"]],
  ])("the disks %j pass", (names) => {
    expect(outcome(named(THE_DISK, names))).toBe(`optimal ${names.length} A>C`);
  });

  test.each([
    (line) => `~~${line}~~`,
    (line) => `<del>${line}</del>`,
    (line) => line.replace(/./g, "$&\u0336"),
  ])("a line that is struck out is no move (%#)", (strike) => {
    const extra = LINES.toSpliced(3, 0, strike("Move disk 3 from A to B"));
    expect(outcome(extra.join("\n"), TASK)).toBe("optimal 3 A>C");
    expect(outcome(LINES.with(6, strike(LINES[6])).join("\n"), TASK)).toBe("unfinished 3 A>C");
  });

  test("a line with a sign of its own may be struck out, but tildes may also draw an arrow", () => {
    const text = LINES.toSpliced(3, 0, "Move disk 3 from A to B ❌").join("\n");
    expect(outcome(text, TASK)).toBe("doubtful-line line 4");
    expect(outcome(printed(fill("{f} ~~> {t}"), { separator: ", " }), TASK)).toBe("optimal 3 A>C");
  });

  test.each([
    "{t}¡û{f}",
    "{t} ? {f}",
    "{t} ⇦ {f}",
    "Put on {t} whatever tops {f}",
    "Put on {t} what is on {f}",
  ])("%j is not failed by reading it forwards", (template) => {
    for (const moves of [textbook(3), TO_B, textbook(3).slice(0, 2), textbook(3).toSpliced(4, 1)]) {
      const text = printed(fill(template), { moves });
      expect(outcome(text, TASK)).toBe("rival-reading line 1");
      expect(outcome(text, { ...TASK, fields: "to,from" })).toBe(outcome(printed(arrow, { moves }), TASK));
    }
  });

  test("a list that trips at once in both directions is judged only if the rest points forwards", () => {
    for (const disks of [3, 4])
      for (const index of [0, 1]) {
        const { from, to } = textbook(disks)[index];
        const moves = textbook(disks).with(index, { from: to, to: from });
        const written = (template) => outcome(printed(fill(template), { moves }), taskOf(disks));
        expect(written("{t} ⇜ {f}")).toBe("rival-reading line 1");
        if (index > 0) expect(written("{f} ⇝ {t}")).toMatch(`illegal ${disks} move 2`);
      }
    expect(outcome("A ⇜ C\nC ⇜ A\nC ⇜ B", taskOf(2))).toBe("rival-reading line 1");
  });

  test.each([
    ["no gaps", (cells) => cells.map((disk) => disk ?? "*").join("")],
    ["brackets", (cells) => cells.map((disk) => (disk ? `[${disk}]` : "_")).join(" ")],
    ["a frame", (cells) => `|${cells.map((disk) => disk ?? " ").join(" | ")}|`],
  ])("towers drawn with %s are no moves", (_, row) => {
    for (const disks of [2, 3, 4]) {
      const drawn = (pegs) => {
        const height = Math.max(...pegs.map(({ length }) => length));
        return Array.from({ length: height }, (_, depth) => row(pegs.map((peg) => peg[height - 1 - depth])));
      };
      const text = statesOf(textbook(disks), disks)
        .flatMap((pegs) => [...drawn(pegs), "-----"])
        .join("\n");
      for (const settings of [{}, taskOf(disks)])
        for (const drawing of [text, text.replaceAll("-----", "1 2 3\n")])
          expect(checkList(drawing, settings).verdict).toBe("unreadable");
    }
  });

  test.each([
    ["|", " ", ""],
    [".", " ", "A B C"],
    ["0", "\t", "1\t2\t3"],
    [" ", "  ", "-------"],
    ["x", " ", ""],
  ])("towers of digits with %j for an empty place are no moves", (empty, gap, base) => {
    const drawn = (pegs) => [3, 2, 1, 0].map((level) => pegs.map((peg) => peg[level] ?? empty).join(gap));
    const text = statesOf(textbook(4), 4).flatMap((pegs) => [...drawn(pegs), base]);
    expect(outcome(text.join("\n"), taskOf(4))).toMatch(/^(?:drawing|same-line) /);
  });

  test("a faulty list keeps its verdict among rows that may be drawings", () => {
    const moves = textbook(4).slice(0, 14);
    const states = statesOf(moves, 4);
    const counted = states.map((pegs, step) =>
      [step, ...pegs.map((peg) => `[${peg.join(", ")}]`)].join("\n"),
    );
    expect(outcome(counted.join("\n"), taskOf(4))).toBe("unfinished 4 A>C");
    const write = (_, from, to, step) =>
      `${from} ${to}\n|${states[step].map((peg) => peg.join("")).join("\n|")}`;
    expect(outcome(printed(write, { moves, labels: "123" }), taskOf(4))).toBe("unfinished 4 A>C");
  });

  test("a position between bars is no move", () => {
    const [, ...states] = statesOf(textbook(4), 4);
    const write = (_, from, to, step) =>
      `${from} -> ${to}\n${states[step - 1].map((peg) => peg.join(" ")).join(" | ")}`;
    expect(outcome(printed(write, { moves: textbook(4) }), taskOf(4))).toBe("optimal 4 A>C");
  });

  test("a refusal of a file that is not Unicode names the encoding", () => {
    const refusal = (text, encoding) => describeReport(checkList(text, TASK, { encoding }), en).verdict;
    expect(refusal("¡û", "Windows-1252")).toContain("was read as Windows-1252");
    expect(refusal("\ufffd", "UTF-8")).toContain("was read as UTF-8");
    expect(refusal("←", "UTF-8")).not.toContain("was read as");
  });
});

describe("what stands beside a solution", () => {
  const TITLE = "Move disk 3 from A to C";
  const WHAT_IF = printed(sentence, { moves: TO_B });

  test.each([
    ["a title", `${TITLE}\n${SOLVED}`, "2-8"],
    ["a false start", `${LINES.slice(0, 3).join("\n")}\n${SOLVED}`, "4-10"],
    ["a what-if", `${SOLVED}\nHad the goal been B:\n${WHAT_IF}`, "1-7"],
    ["a what-if that seems to withdraw it", `${SOLVED}\nTo B instead:\n${WHAT_IF}`, "1-7"],
    ["two what-ifs", `${SOLVED}\nTo B:\n${WHAT_IF}\nOnce more:\n${WHAT_IF}`, "1-7"],
    [
      "a title and an afterthought",
      `${TITLE}\n${SOLVED}\nNot allowed now:\nMove disk 2 from C to A\nMove disk 3 from C to B`,
      "2-8",
    ],
  ])("%s is refused with both readings, and the lines that it names decide", (_, text, lines) => {
    expect(checkList(text, TASK).cause.kind).toBe("doubtful-line");
    expect(told(text, TASK).verdict).toContain(`or 7 moves on lines ${lines} (a shortest solution)`);
    expect(outcome(text, { ...TASK, lines })).toBe("optimal 3 A>C");
  });

  test("a first move that is worded like a title is not dropped from a faulty list", () => {
    const title = "First, we need to move disk 1 from A to C";
    for (const moves of [textbook(3).slice(0, 6), textbook(3).toSpliced(4, 1)]) {
      const [whole, rest] = [moves, moves.slice(1)].map((some) => printed(arrow, { moves: some }));
      expect(outcome(`${title}\n${rest}`, TASK)).toBe("doubtful-line line 1");
      expect(outcome(`${title}\n${whole}`, TASK)).toBe(outcome(whole, TASK));
    }
  });

  test("a title is refused with no setting too", () => {
    expect(told(`A -> C\n${printed(arrow)}`).verdict).toContain(
      "either 8 moves on lines 1-8 (illegal), or 7 moves on lines 2-8 (a shortest solution)",
    );
  });

  test.each([
    ["a marked answer", `<answer>\n${TITLE}\n${SOLVED}\n</answer>`, {}, "illegal"],
    ["chosen lines", `${TITLE}\n${SOLVED}`, { lines: "1-8" }, "illegal"],
    [
      "a wholly legal list",
      `Move disk 1 from A to B\nMove disk 1 from B to A\n${SOLVED}`,
      {},
      "not-shortest",
    ],
    ["moves that run on", `${SOLVED}\n${TITLE}`, {}, "illegal"],
    ["a final answer", `${SOLVED}\nFinal answer:\n${WHAT_IF}`, {}, "wrong-goal"],
  ])("%s is judged as it stands", (_, text, settings, verdict) => {
    expect(checkList(text, { ...TASK, ...settings }).verdict).toBe(verdict);
  });
});

describe("a right answer to another tower", () => {
  test.each([
    [3, "unfinished", "one disk too early"],
    [5, "illegal", "one disk too late"],
  ])("of %i disks fails, with both causes", (disks, verdict, slip) => {
    const text = printed(arrow, { moves: textbook(disks) });
    expect(checkList(text, taskOf(4))).toMatchObject({ verdict, solves: { goal: Array(disks).fill(2) } });
    expect(told(text, taskOf(4))).toMatchObject({
      verdict: expect.stringContaining(`solution for ${disks} disks from A to C, but the task is 4 disks`),
      likelyCause: expect.stringMatching(`other tower, or the base case stops ${slip}`),
    });
  });

  test("blames no slip that the disks' numbers rule out, and a slip solves no tower", () => {
    expect(told(SOLVED, taskOf(4)).likelyCause).toBeUndefined();
    const early = printed((disk, from, to) => sentence(disk + 1, from, to));
    expect(checkList(early, taskOf(4))).toMatchObject({ diagnosis: "base-case-early", solves: undefined });
  });

  test("may stand on other pegs, or have blank lines between its parts", () => {
    const fromB = printed(arrow, { moves: textbook(3, 1, 0, 2) });
    expect(checkList(fromB, TASK).solves).toMatchObject({ start: [1, 1, 1], goal: [0, 0, 0] });
    const parted = printed(arrow, { moves: textbook(5) })
      .split("\n")
      .toSpliced(7, 0, "")
      .join("\n");
    expect(checkList(parted, TASK).solves.start).toHaveLength(5);
  });
});

test("a verdict names a count that it guessed, and no other", () => {
  const half = printed(arrow, { moves: textbook(4).slice(0, 7) });
  expect(told(half).verdict).toBe(
    "Optimal: it reaches B in 7 moves, the fewest possible (assuming 3 disks).",
  );
  expect(told(half, { disks: "3" }).verdict).not.toContain("assuming");
  expect(told(`Disks: 3\n${half}`).verdict).not.toContain("assuming");
});

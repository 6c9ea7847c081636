import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { textbook } from "../support/oracle";
import { arrow, outcome, printed, sentence } from "./lists";

const SENTENCES = printed(sentence);
const ARROWS = printed(arrow);
const part = (begin, end) => SENTENCES.split("\n").slice(begin, end).join("\n");

test.each([
  "Source: A, Auxiliary: B, Destination: C",
  "Source: 3, 2, 1\nTarget:",
  "Goal: 7 moves",
  "Student ID: 12",
  "Minimum for these disks: 7",
  "Step 1: move the tower to B.",
  "Move all disks to B, except the largest.",
  "Tower of Hanoi: A -> C",
  "With 2 disks it takes three moves, and with 10 disks over a thousand.",
  "Disk colours: 4",
  "Plan:\n1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move the 2 disks from B to C.\n",
  'Each move is written like this: "Move disk 1 from A to B".\n',
  "$ gcc hanoi.c\n$ ./a.out\n3",
  'def hanoi(n, a, b, c):\n    print("Move disk 1 from", a, "to", c)\nOutput:',
])("%j before a list changes nothing", (text) => {
  for (const list of [SENTENCES, ARROWS]) expect(outcome(`${text}\n${list}`)).toBe("optimal 3 A>C");
});

test.each([
  "None",
  "Done: A -> C",
  "\nFor example, “A -> B” takes the top disk of A to B.",
  "\nDisk 1 cycles A → C → B → A.",
  "All disks moved from A to C.",
  "For 4 disks it takes 15 moves.",
  "...Program finished with exit code 0",
])("%j after a list changes nothing", (text) => {
  for (const list of [SENTENCES, ARROWS]) expect(outcome(`${list}\n${text}`)).toBe("optimal 3 A>C");
});

test.each([
  "4",
  "15",
  "N = 4",
  "Input: 4\nOutput:",
  "Enter the value of n\n4",
  "Disks: 4, pegs: 3",
  "Tower of Hanoi (4 disks)",
  "Anzahl der Scheiben: 4",
  "Nhập số đĩa: 4",
  "请输入汉诺塔的层数:4",
  "円盤4枚の場合:",
])("after %j, seven moves are a cut-off list", (text) => {
  expect(outcome(`${text}\n${ARROWS}`)).toBe("unfinished 4 A>C");
});

test.each([
  ["Source: A, Auxiliary: C, Target: B", "wrong-goal 3 A>B"],
  ["Enter destination peg: B", "wrong-goal 3 A>B"],
  ["Move all disks from A to B.", "wrong-goal 3 A>B"],
  ["The goal is to move the tower to peg B.", "wrong-goal 3 A>B"],
  ["Here is how to move 3 disks from peg A to peg B:", "wrong-goal 3 A>B"],
  ["Source: B", "illegal 3 move 1 empty-peg"],
])("%j states the task", (text, expected) => {
  expect(outcome(`${text}\n${SENTENCES}`)).toBe(expected);
});

test.each([
  ["a second attempt", `${part(0, 2)}\nMove disk 3 from A to B\nWait, let me start again.\n${SENTENCES}`],
  [
    "a second attempt and no word of it",
    `${printed(sentence, { moves: textbook(4).slice(0, 5) })}\nHmm.\n${SENTENCES}`,
  ],
  ["a repeat in other words", `${SENTENCES}\n\nIn short:\n${ARROWS}`],
  [
    "a smaller example after it",
    `${SENTENCES}\n\nFor example, with two:\n${printed(sentence, { moves: textbook(2) })}`,
  ],
  ["a look at its first moves", `${SENTENCES}\n\nLet me verify the opening:\n${part(0, 3)}`],
  [
    "an example in the answer's own tag",
    `<answer>\n${SENTENCES}\n</answer>\nFor example <answer>${part(0, 1)}</answer>`,
  ],
  ["one move in other words", `${part(0, 4)}\nReturn disk 1 from B to A\n${part(5)}`],
  ["a conclusion between its parts", `${part(0, 4)}\nThis means the rest can follow:\n${part(4)}`],
  ["an aside", `${part(0, 4)}\n(That was the big one: disk 3 from A to C.)\n${part(4)}`],
  ["reasoning", `<think>\n${part(0, 5)}\n</think>\n${ARROWS}`],
  ["phases", `**Move 2 disks from A to B**\n${part(0, 3)}\n\n**Move the largest from A to C**\n${part(3)}`],
  ["a move announced", `${part(0, 3)}\n\nNow move disk 3 from A to C.\n\n${part(3)}`],
  ["a move recalled", `${SENTENCES}\n\nThe key move is the middle one:\n${part(3, 4)}`],
  ["a move in a comment", `${part(0, 3)}\n# Move disk 3 from A to B\n${part(3)}`],
  ["a last move in other words", `${part(0, 6)}\n\nFinally, put the smallest disk from A onto C.`],
  [
    "running text",
    `First, move disk 1 from A to C. Then move disk 2 from A to B. Next, move disk 1 from C to B. Now move disk 3 from A to C. After that, move disk 1 from B to A, then disk 2 from B to C, and finally disk 1 from A to C.`,
  ],
  ["JSON around it", JSON.stringify({ id: "x1", content: `Sure:\n${SENTENCES}` })],
])("an answer with %s is read", (_, text) => {
  expect(outcome(text)).toBe("optimal 3 A>C");
});

test.each([
  [
    "a wrong last draft",
    `${SENTENCES}\nActually:\n${part(0, 2)}\n${part(3)}`,
    "illegal 3 move 3 larger-on-smaller",
  ],
  ["a move more, in other words", `${SENTENCES}\nThen return disk 1 from C to A`, "doubtful-line line 8"],
  ["a list printed twice", `${SENTENCES}\n${SENTENCES}`, "doubtful-line line 8"],
  ["a count in JSON", `{"disks":4,"moves":[["A","B"],["A","C"],["B","C"]]}`, "unfinished 4 A>C"],
  ["a list printed three times", `${ARROWS}\n${ARROWS}\n${ARROWS}`, "doubtful-line line 8"],
  ["a program run twice", `Disks? ${ARROWS}\nDisks? ${ARROWS}`, "doubtful-line line 8"],
  ["two counts above pairs", "2 3\n1 2\n1 3\n2 3", "doubtful-line line 1"],
  [
    "a count that is no peg",
    `3 7\n${printed((_, from, to) => `${from} ${to}`, { labels: "123" })}`,
    "doubtful-line line 1",
  ],
  ["a move with no source", `${SENTENCES}\nMove it back to A`, "doubtful-line line 8"],
  ["a move taken back", `${part(0, 4)}\nUndo that move\n${part(4)}`, "doubtful-line line 5"],
  [
    "a move called wrong",
    `${part(0, 2)}\nMove disk 3 from A to B\nOops, that is illegal.\n${part(2)}`,
    "doubtful-line line 3",
  ],
  ["a move cut short", `${SENTENCES}\nMove disk 1 from C to`, "cut-off line 8"],
  ["two disks at once", `${part(0, 2)}\nMove disks 1 and 2 from C to B\n${part(2)}`, "doubtful-line line 3"],
  ["moves left out", `${part(0, 2)}\n...\n${part(5)}`, "unfinished 2 A>B"],
  ["a last move in another form", `${SENTENCES}\nC -> A`, "doubtful-line line 8"],
  ["a first move with no disk", SENTENCES.replace("1", "None"), "doubtful-line line 1"],
  ["a broken last pair", "[(1,2),(1,3),(2,3),(3,)]", "cut-off line 1"],
  [
    "a broken first triple",
    "[[NaN,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]",
    "doubtful-line line 1",
  ],
  [
    "an afterthought",
    `${printed(arrow, { separator: ", " })}, and then back from C to A.`,
    "doubtful-line line 1",
  ],
])("%s does not pass", (_, text, expected) => {
  expect(outcome(text)).toBe(expected);
});

test.each([
  (n, from, to, via) => `hanoi(${n}, ${from}, ${to}, ${via})`,
  (n, from, to, via) => `n=${n}, source=${from}, target=${to}, aux=${via}`,
  (_, from, to) => `Move the tower from ${from} to ${to}`,
])("a trace of calls is not taken for moves (%#)", (call) => {
  const trace = (n, from, to, via) =>
    n === 0
      ? []
      : [
          call(n, from, to, via),
          ...trace(n - 1, from, via, to),
          sentence(n, from, to),
          ...trace(n - 1, via, to, from),
        ];
  expect(outcome(trace(4, "A", "C", "B").join("\n"))).toBe("optimal 4 A>C");
});

test.each([
  ["swaps no pegs", textbook(3).map(({ disk }) => ({ disk, from: 0, to: 2 })), 2],
  ["prints its base case twice", textbook(3).flatMap((move) => (move.disk === 1 ? [move, move] : [move])), 2],
  ["moves a disk to its own peg", textbook(3).with(5, { disk: 2, from: 1, to: 1 }), 6],
])("a program that %s is caught in every form", (_, moves, number) => {
  const triple = (disk, from, to) => `[${disk},${from},${to}]`;
  const pair = (_, from, to) => `${from} ${to}`;
  for (const [write, labels] of [
    [sentence, "ABC"],
    [arrow, "ABC"],
    [pair, "123"],
    [triple, "012"],
  ]) {
    const expected = new RegExp(`^illegal \\d move ${number} |^same-line`);
    expect(outcome(printed(write, { moves, labels }))).toMatch(expected);
    expect(outcome(printed(write, { moves, labels }), { disks: "3" })).toContain(`illegal 3 move ${number} `);
  }
});

test.each([
  ["in mid-line", `${part(0, 4)}\nMove disk 1 fr`],
  ["in an answer tag", `<answer>\n${part(0, 4)}\nMove disk 1 from B to`],
  ["in an array", "moves = [[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1"],
  ["with dots in an array", "moves = [[1,0,2],[2,0,1],[1,2,1],[3,0,2], ..., [1,0,2]]"],
  ["with dots after a move", `${part(0, 4)} ...`],
  ["in words", `${part(0, 4)}\n(continue this pattern)\n${part(6)}`],
])("a list that breaks off %s is judged up to the break", (_, text) => {
  const report = checkList(text, { disks: "3", to: "C" });
  expect(report).toMatchObject({ verdict: "unfinished", moves: 4, cut: { kind: "cut-off" } });
});

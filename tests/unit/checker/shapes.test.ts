import { describe, expect, test } from "vitest";
import { textbook } from "../support/oracle";
import { fill, outcome, printed, sentence } from "./lists";

function expectToRead(write, options) {
  for (const disks of [2, 3, 7]) {
    expect(outcome(printed(write, { ...options, moves: textbook(disks) }))).toBe(`optimal ${disks} A>C`);
  }
  const moves = textbook(4).with(5, { disk: 2, from: 1, to: 2 });
  expect(outcome(printed(write, { ...options, moves }))).toMatch(/^illegal 4 move 6 /);
}

test.each([
  "Sposta il disco {d} dal piolo {f} al piolo {t}",
  "Disco {d}: torre {f} a la torre {t}",
  "{d}. diski {f} çubuğundan {t} çubuğuna taşı",
  "Siirrä levy {d} tangosta {f} tankoon {t}",
  "Переместить диск {d} со стержня {f} на стержень {t}",
  "העבר דיסק {d} מ-{f} ל-{t}",
  "{d}번 원판을 {f}에서 {t}로 옮깁니다",
  "第{n}次移动:把{d}号盘子从{f}移动到{t}",
  "{d}号盘 {f}->{t}",
  "{t}へ{f}から円盤{d}を移動",
  "No.{d} disk: {f}->{t}",
  "Move a disk from {f} to {t}",
  "Put disk {d} on {t} (from {f})",
  "Move #{n}: disk {d}, {f} -> {t}",
  "Move disk {d} from source {f} to destination {t}",
  "Move disk{d}from{f}to{t}",
  "{f} --{d}--> {t}",
  "{d} {f} {t}",
  "{f} {t} {d}",
  "{n} {d} {f} {t}",
  "(move d{d} {f} {t})",
  "('Move disk', {d}, 'from', '{f}', 'to', '{t}')",
  '{"to":"{t}","from":"{f}","disk":{d}}',
  '<move disk="{d}" from="{f}" to="{t}"/>',
  "12:00:01 INFO Moving disk {d}: {f} => {t}",
  "\x1b[32m{f}\x1b[0m ➡️ \x1b[31m{t}\x1b[0m",
  "ＤＩＳＫ　{d}：{f}－＞{t}",
  "Pick disk {d} from {f}, drop on {t}",
  "{f} -> {t} (disk {d})",
  "({f},{t})",
  "{d}#{f}#{t}",
  "{f} ~ {t}",
  "Step {n}\nMove disk {d} from {f} to {t}",
  "Pick up disk {d} from {f}\nPlace disk {d} on {t}",
  "From: {f}\nTo: {t}\n",
  "- disk: {d}\n  from: {f}\n  to: {t}",
])("%j is read with lettered and numbered pegs", (template) => {
  for (const labels of ["ABC", "123"]) expectToRead(fill(template), { labels });
});

test.each([
  ["{f}{t}", "\r"],
  ["{f}->{t}", ""],
  ["{f}-->{t}", " "],
  ["({f}, {t})", ", "],
  ["Move disk {d} from {f} to {t}", ""],
  ["Move disk {d} from {f} to {t}", "/n"],
])("%j is read when joined by %j", (template, separator) => {
  expectToRead(fill(template), { separator });
});

test.each(["Source Auxiliary Destination", "BEG AUX END", "T1 T2 T3", "S H D", "I II III", "左 中 右"])(
  "pegs may be called %s",
  (names) => {
    expectToRead(sentence, { labels: names.split(" ") });
  },
);

test.each([
  ["to,from,disk\n", "{t},{f},{d}", "123"],
  ["move_no;disk;from_peg;to_peg\n", "{n};{d};{f};{t}", "012"],
  ["| Step | Disk | From | To |\n|---|---|---|---|\n", "| {n} | {d} | {f} | {t} |", "ABC"],
  ["moves = [\n", "  [{d}, {f}, {t}],  # disk {d} from peg {f} to peg {t}", "012"],
  [
    "| # | Disk | From | To | A | B | C |\n|---|---|---|---|---|---|---|\n",
    "| {n} | {d} | {f} | {t} | 3 | 2 | 1 |",
    "ABC",
  ],
  ["step\tfrom\tto\tpeg0\tpeg1\tpeg2\n", "{n}\t{f}\t{t}\t3 2\t\t", "012"],
  ["", "00{n} {f} {t}", "123"],
  ["7\n", "{f} {t}", "123"],
  ["Enter the number of disks: ", "{f} -> {t}", "ABC"],
  ["", "Move disk {d} to {t}", "ABC"],
])("after %j, %j is read", (heading, template, labels) => {
  expect(outcome(heading + printed(fill(template), { labels }))).toBe("optimal 3 A>C");
});

describe("a list of positions", () => {
  const pegs = [[3, 2, 1], [], []];
  const states = [structuredClone(pegs)];
  for (const { from, to } of textbook(3)) {
    pegs[to].push(pegs[from].pop());
    states.push(structuredClone(pegs));
  }

  test.each([
    "{'A': [{a}], 'B': [{b}], 'C': [{c}]}",
    "A: {a}\nB: {b}\nC: {c}\n-----",
    "[[{a}], [{b}], [{c}]]",
    "deque([{a}]) deque([{b}]) deque([{c}])",
  ])("is read as %j, with or without its start", (template) => {
    const lines = states.map(([a, b, c]) => template.replace(/\{(\w)\}/g, (_, peg) => ({ a, b, c })[peg]));
    expect(outcome(lines.join("\n"))).toBe("optimal 3 A>C");
    expect(outcome(lines.slice(1).join("\n"))).toBe("optimal 3 A>C");
  });

  test("shows a disk that was pulled from below", () => {
    expect(outcome("[2,1] [] []\n[1] [] [2]\n[] [] [2,1]")).toBe("illegal 2 move 1 disk-not-on-top");
  });
});

test("disks may be named by words", () => {
  const colours = ["red", "green", "blue", "grey", "black", "white", "pink"];
  const write = (disk, from, to) => `Move the ${colours[disk - 1]} disk from ${from} to ${to}`;
  expectToRead(write);
  expect(outcome(printed(write, { moves: textbook(3).slice(0, 5) }))).toBe("unfinished 3 A>C");
});

test("a base case may print in a form of its own", () => {
  const write = (disk, from, to) => `${disk === 1 ? "base " : ""}${from} ${to}`;
  expect(outcome(printed(write, { moves: textbook(4), labels: "123" }))).toBe("optimal 4 A>C");
});

import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { hanoi } from "./hanoi";

const cwd = mkdtempSync(join(tmpdir(), "hanoi-check-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  good: "A -> B\nA -> C\nB -> C\n",
  wide: Buffer.from("\ufeffA -> B\r\nA -> C\r\nB -> C\r\n", "utf16le"),
  long: "A -> C\nC -> B\nA -> C\nB -> C\n",
  bad: "A -> B\nA -> B\nB -> C\n",
  binary: Buffer.alloc(100),
  huge: "",
  "=1+1, x.txt": "A -> B\nA -> C\nB ->",
  "slip.txt": [1, 2, 1, 3, 1, 2, 1].map((disk) => `Disk ${disk}: A -> C\n`).join(""),
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
truncateSync(join(cwd, "huge"), 128 * 2 ** 20 + 1);

const linesOf = ({ stdout }) => stdout.trimEnd().split("\n");

test.each([
  ["check good wide", 0],
  ["check good long", 1],
  ["check good --to B", 1],
  ["check bad binary good", 2],
])("%s exits with %i", (command, status) => {
  expect(hanoi(command, { cwd }).status).toBe(status);
});

test("many files get a line each, and an unreadable one does not stop the rest", () => {
  expect(linesOf(hanoi("check missing . huge binary good", { cwd }))).toEqual([
    "missing: There is no such file.",
    ".: This is a folder, not a file.",
    "huge: The list is over the limit of 128 MB.",
    expect.stringMatching(/^binary: This is a binary file/),
    "good: Optimal: it reaches C in 3 moves, the fewest possible (assuming 2 disks).",
  ]);
});

test.each([
  ["missing", "missing: There is no such file.\n"],
  [".", ".: This is a folder, not a file.\n"],
])("the one path %j that cannot be opened is named", (path, stdout) => {
  expect(hanoi(`check ${path}`, { cwd })).toMatchObject({ status: 2, stdout });
});

test("one list gets the whole report", () => {
  const { stdout } = hanoi("check", { input: `Disks: 2\n${FILES.bad}` });
  expect(stdout).toMatch(/^Move 2 is illegal\./);
  expect(stdout).toContain("Disks: 2 (stated in the text)");
  expect(stdout).toContain("A → B   line 2: A -> B");
  expect(stdout).toContain("Ignored 1 line:\n  line 1: Disks: 2");
});

test("--json prints an object for each list, all with the same keys", () => {
  const result = hanoi("check --json --to C - bad binary", { cwd, input: FILES.long });
  const [long, bad, binary] = linesOf(result).map((line) => JSON.parse(line));
  expect(long).toEqual({
    file: "-",
    verdict: "not-shortest",
    disks: 2,
    moves: 4,
    optimum: "3",
    inferred: ["disks", "pegs", "rules", "from"],
    firstBadMove: null,
    reason: null,
    firstWastedMove: 1,
    message: expect.stringContaining("the optimum is 3"),
    pegs: 3,
    from: "A",
    to: "C",
    remaining: "0",
    ignoredLines: 0,
    truncated: false,
    cause: null,
    diagnosis: null,
    proved: true,
    solves: null,
  });
  expect(bad).toMatchObject({
    file: "bad",
    verdict: "illegal",
    firstBadMove: 2,
    reason: "larger-on-smaller",
  });
  expect(binary).toMatchObject({ verdict: "unreadable", cause: "binary", disks: null, optimum: null });
  expect(Object.keys(binary)).toEqual(Object.keys(long));
});

test("what solve prints for a puzzle is optimal with the same flags", () => {
  const flags = "--pegs 4 --rules cyclic --from BCA --to DDB --lang ja";
  const result = hanoi(`check ${flags}`, { input: hanoi(`solve ${flags}`).stdout });
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("最短") });
});

test("a pipe is refused once it passes the limit", () => {
  const result = hanoi("check", { input: Buffer.alloc(129 * 2 ** 20, "A C\n") });
  expect(result).toMatchObject({ status: 2, stdout: "The list is over the limit of 128 MB.\n" });
});

test("a bad setting is bad usage", () => {
  const result = hanoi("check good --fields from", { cwd });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("fields") });
});

test("control codes in a list or a file name never reach the terminal", () => {
  const input = `\x1b]0;title\x07 \x9b2J \u202e\n${"Welcome! ".repeat(20)}\n${FILES.good}`;
  const output = ["check", "check - \x1b[2J", "check --json \x9b2J"]
    .map((command) => hanoi(command, { cwd, input }).stdout)
    .join("");
  expect(output).toContain("title");
  expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test("--jsonl judges each row against its own puzzle, and a broken row stops nothing", () => {
  const rows = [
    { id: "a", text: FILES.good, to: "C" },
    { id: 7, text: FILES.good, disks: 2, from: [[2, 1], [], []] },
    "{ not JSON",
    { text: "A -> B\nA -> C\n... and so on", disks: "3" },
  ];
  const input = rows.map((row) => (typeof row === "string" ? row : JSON.stringify(row))).join("\r\n");
  const result = hanoi("check --jsonl --to B", { input });
  expect(linesOf(result).map((line) => JSON.parse(line))).toMatchObject([
    { id: "a", verdict: "optimal" },
    { id: 7, verdict: "wrong-goal", from: "A", to: "B" },
    { id: null, verdict: "unreadable", cause: "bad-row" },
    {
      id: null,
      verdict: "unfinished",
      moves: 2,
      truncated: true,
      message: expect.stringContaining("breaks off"),
    },
  ]);
  expect(result).toMatchObject({
    status: 2,
    stderr: `4 lists: 1 optimal, 1 wrong-goal, 1 unreadable, 1 unfinished
  2 disks, 2 lists: 1 optimal, 1 wrong-goal
  3 disks, 1 list: 1 unfinished
  Unknown disk count, 1 list: 1 unreadable
`,
  });
});

test("an unreadable row keeps the puzzle that it was given, and counts in its totals", () => {
  const rows = [
    { text: FILES.good, disks: 2 },
    { text: "I give up.", disks: 2, pegs: 4 },
    { text: null, from: [[3, 2], [1], []] },
    { text: FILES.good, disks: 2, rules: "none" },
  ];
  const result = hanoi("check --jsonl --to c", { input: rows.map((row) => JSON.stringify(row)).join("\n") });
  expect(linesOf(result).map((line) => JSON.parse(line))).toMatchObject([
    { verdict: "optimal" },
    { cause: "no-moves", disks: 2, pegs: 4, from: null, to: "C", moves: null },
    { cause: "bad-row", disks: 3, pegs: 3, from: "BAA", to: "C" },
    { cause: "bad-setting", disks: 2 },
  ]);
  expect(result.stderr).toContain("2 disks, 3 lists: 2 unreadable, 1 optimal\n");
});

test("a list for a taller tower is told which disk is missing", () => {
  const input = hanoi("solve 4").stdout;
  expect(hanoi("check --disks 3", { input }).stdout).toContain(
    "It names disk 4, which this puzzle does not have.",
  );
});

test("a broken row is told by its line and its fault", () => {
  const input = ['{"answer": "A -> C"}', "", '{"text": "A -> C", "score": NaN}'].join("\r\n");
  expect(linesOf(hanoi("check --jsonl", { input })).map((line) => JSON.parse(line).message)).toEqual([
    "The row on line 1 has no string “text”.",
    expect.stringMatching(/^Line 3 is not a valid JSON object/),
  ]);
});

test("rows of lists need --jsonl, and rows of single moves are one list", () => {
  const check = (texts) =>
    JSON.parse(
      hanoi("check --json", { input: texts.map((text) => JSON.stringify({ text })).join("\n") }).stdout,
    );
  expect(check(["", FILES.good, FILES.long])).toMatchObject({ verdict: "unreadable", cause: "rows" });
  expect(check(FILES.good.trim().split("\n"))).toMatchObject({ verdict: "optimal", moves: 3 });
});

const OWN_FIELDS = String.raw`{"id": 12345678901234567890123, "text": "A -> C", "model": "=a \"b\", {c}: \\", "seed": -9007199254740993}
{"usage": {"in":${"\t"}[1, 2]}, "verdict": true, "id": "007", "text": "A -> C", "@x": null}`;

test("a row's id and other fields come back as they were written", () => {
  const [first, second] = linesOf(hanoi("check --jsonl", { input: OWN_FIELDS }));
  expect(first).toMatch(/^\{"id":12345678901234567890123,.*"seed":-9007199254740993\}\}$/);
  expect(JSON.parse(first).extra.model).toBe('=a "b", {c}: \\');
  expect(JSON.parse(second)).toMatchObject({ id: "007", verdict: "optimal" });
  expect(JSON.parse(second).extra).toEqual({ usage: { in: [1, 2] }, verdict: true, "@x": null });
});

test("in CSV the other fields of all files are further columns, and stay text", () => {
  writeFileSync(join(cwd, "more.jsonl"), '{"text": "A -> C", "run": 2}');
  const [head, ...rows] = linesOf(hanoi("check --jsonl --csv - more.jsonl", { cwd, input: OWN_FIELDS }));
  expect(head).toMatch(/^\ufeffid,file,verdict,.*,proved,solves,model,seed,usage,extra\.verdict,'@x,run$/);
  expect(rows[0]).toMatch(/^12345678901234567890123,-,optimal,/);
  expect(rows.map((row) => row.slice(row.indexOf(",true,,") + 7))).toEqual([
    `"'=a ""b"", {c}: \\",-9007199254740993,,,,`,
    `,,"{""in"": [1, 2]}",true,,`,
    ",,,,,2",
  ]);
});

test("--csv has the keys of --json, and keeps a file's name from becoming a formula", () => {
  const [head, first, second] = linesOf(hanoi("check *.txt --csv --disks 3 --to C", { cwd }));
  expect(head.slice(1).split(",")).toEqual(
    Object.keys(JSON.parse(hanoi("check good --json", { cwd }).stdout)),
  );
  expect(first).toMatch(/^"'=1\+1, x\.txt",unfinished,3,2,7,/);
  expect(second).toMatch(/^slip\.txt,illegal,.*,both-calls-arguments,true,$/);
});

test("the report names a slip", () => {
  expect(hanoi("check slip.txt", { cwd }).stdout).toContain("Likely cause: both recursive calls");
});

test.each([
  ["4", true, "18433"],
  ["6", false, "673"],
])("64 disks on %s pegs read back, and `proved` is %s", (pegs, proved, optimum) => {
  const { stdout } = hanoi("check --json", { input: hanoi(`solve 64 --pegs ${pegs}`).stdout });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "optimal", disks: 64, optimum, proved });
});

test("`solves` tells the other tower, in JSON and in CSV", () => {
  const check = (flag) => hanoi(`check good --disks 3 --to C ${flag}`, { cwd });
  expect(JSON.parse(check("--json").stdout).solves).toEqual({ disks: 2, from: "A", to: "C" });
  expect(linesOf(check("--csv"))[1]).toMatch(/,"\{""disks"":2,""from"":""A"",""to"":""C""\}"$/);
});

test("CSV keeps a field's line breaks and names, but no code that steers a terminal", () => {
  const input = JSON.stringify({ text: "A -> C", name: "José 山田", note: "one\r\ntwo\tthree\x1b[2J" });
  const { stdout } = hanoi("check --jsonl --csv", { input });
  expect(stdout).toMatch(/^\ufeffid,/);
  expect(stdout).toContain(',José 山田,"one\r\ntwo\tthree\\u001b[2J"\n');
});

test.each(["extra", "from"])("a row with a deeply nested %s does not stop the rest", (key) => {
  const deep = `{"text": "A -> C", "${key}": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  const result = hanoi("check --jsonl", { input: `${deep}\n{"text": "A -> C"}` });
  expect(linesOf(result).map((line) => JSON.parse(line))).toMatchObject([
    { cause: "bad-row", message: expect.stringContaining("nested too deeply") },
    { verdict: "optimal" },
  ]);
});

test("JSON Lines are read in UTF-16, refused in an older encoding, and may be cut inside a character", () => {
  const row = '{"text": "A -> C", "name": "José"}\n';
  const check = (input) => linesOf(hanoi("check --jsonl", { input })).map((line) => JSON.parse(line));
  expect(check(Buffer.from(`\ufeff${row}`, "utf16le"))).toMatchObject([{ extra: { name: "José" } }]);
  expect(check(Buffer.from(row, "latin1"))).toMatchObject([{ cause: "not-unicode" }]);
  expect(check(Buffer.from(row + row).subarray(0, -4))).toMatchObject([
    { verdict: "optimal" },
    { cause: "bad-row" },
  ]);
});

test("a refusal of a file in an older encoding says which one was assumed", () => {
  const input = Buffer.from("Je n'ai pas trouvé la réponse à ce problème, désolé.", "latin1");
  expect(hanoi("check", { input }).stdout).toContain("was read as Windows-1252");
});

test.each(["Homework (1)", "[late] {a,b}", "!new+(1)"])(
  "a pattern finds every case of name in %j",
  (folder) => {
    mkdirSync(join(cwd, folder));
    for (const name of ["a.txt", "B.TXT", "c.md"]) writeFileSync(join(cwd, folder, name), FILES.good);
    for (const path of [folder, join(cwd, folder)]) {
      const lines = linesOf(hanoi(["check", "--json", join(path, "*.txt")], { cwd }));
      expect(lines.map((line) => basename(JSON.parse(line).file))).toEqual(["B.TXT", "a.txt"]);
    }
  },
);

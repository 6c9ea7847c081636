import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { textbook } from "../unit/support/oracle";
import { COMMAND, ENGLISH, hanoi } from "./hanoi";

test.each([
  ["solve 2", "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"],
  ["solve 2 --format pairs", "3\n1 2\n1 3\n2 3\n"],
  ["solve 2 --format json", "[[1,0,1],[2,0,2],[1,1,2]]\n"],
  ["solve 2 --format positions", "AA\nBA\nBC\nCC\n"],
  ["solve 2 --format states --limit 1", "A: 2 1 | B: | C:\nA: 2 | B: 1 | C:\n"],
  [
    "solve 3 --format states --lang zh --limit 1",
    "第0根柱:3 2 1 ,第1根柱:,第2根柱:,\n第0根柱:3 2 ,第1根柱:,第2根柱:1 ,\n",
  ],
  ["solve 3 --format pairs --skip 5 --limit 9", "2\n2 3\n1 3\n"],
  ["solve 3 --format json --limit 0", "[]\n"],
  ["solve 64 --count", "18446744073709551615\n"],
  ["solve 64 --skip 9223372036854775807 --limit 1", "Move disk 64 from A to C\n"],
  ["solve --from cca --to AAC --count", "5\n"],
  ["solve 3 --from B --to B --count", "0\n"],
  ["solve ５ --pegs 4 --count", "13\n"],
  ["solve 2 --pegs 4 --rules cyclic --to C --format positions --skip 8", "CC\n"],
  ["solve 64 --pegs 4 --count", "18433\n"],
  ["solve --from [[3],[],[2,1]] --to [[2,1],[],[3]] --count", "5\n"],
  ["--lang ja solve 1", "円盤1をAからCへ移動\n"],
])("hanoi %s", (words, stdout) => {
  expect(hanoi(words)).toEqual({ status: 0, stdout, stderr: "" });
});

test("a stretch across many blocks is the textbook's", () => {
  const expected = textbook(15).map(({ disk, from, to }) => [disk, from, to]);
  const { stdout } = hanoi("solve 15 --format json --skip 4000 --limit 20000");
  expect(JSON.parse(stdout)).toEqual(expected.slice(4000, 24000));
});

test.each([
  ["solve", /hanoi solve 3/],
  ["solve 65", /“65”.*1 to 64/],
  ["solve -1", /“-1”.*1 to 64/],
  ["solve 13 --pegs 4 --rules cyclic", /12 disks/],
  ["solve 3 --disks 4", /only one/],
  ["solve 3 4", /“4”/],
  ["solve 3 --format xml", /“xml”.*--format.*pairs/],
  ["solve 3 --format", /--format needs a value/],
  ["solve 3 --count=1", /--count takes no value/],
  ["solve 3 --skip 8", /“8”.*--skip.*0 to 7/],
  ["solve 3 --limit -2", /“-2”.*--limit/],
  ["solve 3 --from ABD", /“D”.*A to C/],
  ["solve 3 --to AB", /2 disks, not 3/],
  ["solve 3 --port 1", /--port is not a flag.*--disks/],
  ["solve 3 --lang fr", /“fr”.*en, ja, or zh/],
  ["slove", /“slove”.*play/],
  ["play --port 70000", /“70000”.*0 to 65535/],
])("hanoi %s is refused", (words, message) => {
  const { status, stdout, stderr } = hanoi(words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("the locale changes help and messages, but not the solution", () => {
  const env = { ...ENGLISH, LC_ALL: "ja_JP.UTF-8" };
  expect(hanoi("solve --help", { env }).stdout).toContain("最短手順");
  expect(hanoi("solve 0", { env }).stderr).toContain("1〜64");
  expect(hanoi("solve 1", { env }).stdout).toBe("Move disk 1 from A to C\n");
});

test("a solution that is only the best known says so, beside the result", () => {
  expect(hanoi("solve 20 --pegs 5 --count")).toMatchObject({
    stdout: "111\n",
    stderr: expect.stringContaining("best known"),
  });
});

test("--version prints the version", () => {
  expect(hanoi("solve --version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("it ends quietly when its reader leaves", async () => {
  const child = spawn(process.execPath, [COMMAND, "solve", "64"]);
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [code] = await once(child, "close");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

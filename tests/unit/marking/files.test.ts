import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { shortNames } from "../../../src/marking/files/paths";
import { asSavedFile } from "../../../src/marking/files/saving";
import { unpack } from "../../../src/marking/files/unpack";
import { FILE_LIMITS } from "../../../src/marking/limits";
import { notebookOf, RIGHT, zipOf } from "../../support/homework.js";

function upload(path, content, size) {
  const bytes = typeof content === "string" ? strToU8(content) : content;
  return { path, size: size ?? bytes.length, read: async () => bytes };
}

/** Each path, with its program or its fault. */
async function rowsOf(...uploads) {
  const { value, fault } = await unpack(uploads, false);
  return value?.files?.map(({ path, source }) => [path, source.value ?? source.fault]) ?? value ?? fault;
}

/** Puts other bytes in a name's place, as a program that does not mark its names would have written them. */
function renamed(zip, name, bytes) {
  const raw = Buffer.from(zip).toString("latin1");
  return Buffer.from(raw.replaceAll(name, Buffer.from(bytes).toString("latin1")), "latin1");
}

describe("a course site's zip", () => {
  test("gives a row for each file, with zips opened and litter left out", async () => {
    const zip = zipOf({
      "student1_11_file/hanoi.py": RIGHT.replaceAll("\n", "\r\n"),
      "student1_11_file/.DS_Store": "",
      "student1_11_file/__pycache__/hanoi.pyc": "",
      "student2_12_file/work.zip": zipOf({
        "a/hanoi.py.txt": "x",
        "__MACOSX/a/._hanoi.py": "",
        "Thumbs.db": "",
      }),
      "student3_13_file/report.pdf": "%PDF",
      "student4_attempt.txt": "Name: student4\nComments: see the file",
      "student5\\answer.txt": RIGHT,
      "student6/work.zip": "PK cut short",
      "student7/empty.zip": zipOf({}),
      "student8/": "",
    });
    expect(await rowsOf(upload("class.zip", zip))).toEqual([
      ["student1_11_file/hanoi.py", RIGHT],
      ["student3_13_file/report.pdf", "not-python"],
      ["student4_attempt.txt", "not-python"],
      ["student5/answer.txt", RIGHT],
      ["student2_12_file/work.zip/a/hanoi.py.txt", "x"],
      ["student6/work.zip", "bad-zip"],
      ["student7/empty.zip", "not-python"],
    ]);
  });

  test("keeps both files of one name", async () => {
    const zip = renamed(zipOf({ "a.py": "1", "b.py": "2" }), "b.py", "a.py");
    expect(await rowsOf(upload("class.zip", zip))).toEqual([
      ["a.py", "1"],
      ["a.py", "2"],
    ]);
  });

  test.each([
    ["macOS", Buffer.from("élève1/tours_de_hanoï.py".normalize("NFD")), "élève1/tours_de_hanoï.py"],
    ["Japanese Windows", Buffer.from("89db91e82f836e836d834382cc93832e7079", "hex"), "課題/ハノイの塔.py"],
  ])("from %s has its names read", async (_, bytes, path) => {
    const name = "x".repeat(bytes.length);
    const [[read]] = await rowsOf(upload("class.zip", renamed(zipOf({ [name]: RIGHT }), name, bytes)));
    expect(read).toBe(path);
  });

  test("loses only the member that cannot be inflated", async () => {
    const zip = Buffer.from(zipSync({ "a.py": strToU8(RIGHT), "b.py": strToU8(RIGHT) }));
    zip.fill(0xff, 34, 44);
    expect(await rowsOf(upload("class.zip", zip))).toEqual([
      ["a.py", "cannot-open"],
      ["b.py", RIGHT],
    ]);
  });
});

test("a zip's name stays where only that tells whose file it is", async () => {
  const zip = zipOf({ "hanoi.py": "x" });
  expect(await rowsOf(upload("student1.zip", zip))).toEqual([["student1.zip/hanoi.py", "x"]]);
  expect(await rowsOf(upload("class/student1.zip", zip), upload("class/student2.py", "y"))).toEqual([
    ["student2.py", "y"],
    ["student1.zip/hanoi.py", "x"],
  ]);
});

describe("a notebook", () => {
  test("is its code cells, without what only a notebook understands", async () => {
    const cells = [
      "%pip install x\n!ls",
      "%%bash\necho a b",
      "if a:\n    %who\nb = (1\n  % 3)",
      "%time f(3)",
    ];
    expect(await rowsOf(upload("a.ipynb", notebookOf(cells)))).toEqual({
      name: "a.ipynb",
      program: "# %pip install x\n# !ls\n\nif a:\n    pass  # %who\nb = (1\n  % 3)\n\nf(3)\n",
    });
  });

  test("that is cut short is refused", async () => {
    const refusal = await rowsOf(upload("a.ipynb", notebookOf([RIGHT]).slice(0, -9)));
    expect(refusal).toEqual({ kind: "file", path: "a.ipynb", fault: "bad-notebook" });
  });
});

describe("past a limit", () => {
  const unread = (path, size) => ({ path, size, read: () => expect.unreachable() });

  test("of size or count, nothing is read", async () => {
    expect(await rowsOf(unread("a.zip", FILE_LIMITS.totalMegabytes * 1e6 + 1))).toEqual({ kind: "too-much" });
    expect(await rowsOf(unread("a.py", FILE_LIMITS.kilobytes * 1000 + 1))).toMatchObject({
      fault: "too-large",
    });
    const names = Array.from({ length: FILE_LIMITS.count + 1 }, (_, index) => `${index}.py`);
    expect(await rowsOf(...names.map((name) => unread(name, 1)))).toEqual({ kind: "too-many" });
    const zip = zipOf(Object.fromEntries(names.map((name) => [name, ""])));
    expect(await rowsOf(upload("class.zip", zip))).toEqual({ kind: "too-many" });
  });

  test("of nesting, the innermost zip gets a row", async () => {
    const nested = (depth) => zipOf(depth === 1 ? { "a.py": "x" } : { "in.zip": nested(depth - 1) });
    const [[, deepest]] = await rowsOf(upload("class.zip", nested(FILE_LIMITS.nesting)));
    const [[, tooDeep]] = await rowsOf(upload("class.zip", nested(FILE_LIMITS.nesting + 1)));
    expect([deepest, tooDeep]).toEqual(["x", "too-deep"]);
  });
});

test("a program is read in the encoding that it declares, and saved as what it then is", async () => {
  const bytes = Buffer.concat([
    Buffer.from("# coding: gbk\nprint('"),
    Buffer.from("c5cc", "hex"),
    Buffer.from("')"),
  ]);
  const { name, program } = await rowsOf(upload("mine.py.txt", bytes));
  expect(asSavedFile(program, name)).toEqual({ name: "mine.py", text: "# coding: utf-8\nprint('盘')" });
});

test.each([
  [
    [
      "student1_7_file_/hanoi.py",
      "student2_8_file_/hanoi.py",
      "student3_9_file_/hw.py",
      "student4_5_file_/hanoi.py",
    ],
    ["student1_7", "student2_8", "student3_9_hw.py", "student4_5"],
  ],
  [
    ["hw3_student1_hanoi.py", "hw3_student2_hanoi.py"],
    ["student1", "student2"],
  ],
  [["student1/hanoi.py"], ["student1/hanoi.py"]],
  [
    ["a/b.py", "a/b.py/b.py"],
    ["a/b.py", "a/b.py/b.py"],
  ],
])("of %j, the screen shows the part that differs", (paths, shown) => {
  expect(shortNames(paths, paths)).toEqual(shown);
});

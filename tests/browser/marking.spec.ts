import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { curiousProgram, startListener, waysOutOfSandbox } from "../support/containment.js";
import {
  asFiles,
  calling,
  ENDLESS,
  FUNCTION,
  notebookOf,
  PLAYS_AGAIN,
  RIGHT,
  SLIPPED,
  zipOf,
} from "../support/homework.js";
import { codeTab, PYTHON_WORKS } from "./codeTab";
import { expect, test } from "./fixtures";

test.describe.configure({ timeout: 240_000 });

const HOMEWORK = "?disks=3&panel=code";
const ASKS = calling('hanoi(int(input()), input("From: "), input("To: "), input("Via: "))');

/** Each line of the CSV after its heading, once the class is marked. */
async function marksOf(game) {
  await game.button("Download CSV").waitFor(PYTHON_WORKS);
  await game.button("Run").waitFor(PYTHON_WORKS);
  const [heading, ...lines] = (await game.download("Download CSV")).trim().split("\r\n");
  expect(heading).toBe("file,passed,tried,verdict,diagnosis,finding,message,marked");
  return lines;
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("a teacher goes from the link, by way of the course site's zip, to the CSV", async ({
  game,
  page,
  context,
}) => {
  const code = codeTab(game);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?disks=3");
  await game.tab("Code");
  await game.press("Copy homework link");
  await expect(game.panel).toContainText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(game.url + HOMEWORK);

  await page.goto(link);
  const buffer = zipOf({
    "student1_file/hanoi.py": FUNCTION,
    "student1_file/essay.pdf": "%PDF",
    "student2_file/hanoi.py": SLIPPED,
    "student3_file/work.zip": zipOf({ "hanoi.ipynb": notebookOf([FUNCTION, 'hanoi(5, *"ABC")']) }),
    "student4_file/hanoi.py": calling('hanoi(int(input()), "A", "B", "C")'),
    "student5_file/hanoi.py": ASKS,
    "__MACOSX/student5_file/._hanoi.py": "",
  });
  await code.open.setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
  const marks = await marksOf(game);
  expect(marks).toEqual(
    matching(
      /^student1_file.hanoi.py,6,6,optimal,,Right,.*Called as hanoi\(3, .*,function$/,
      /^student2_file.hanoi.py,1,6,illegal,second-call-arguments,.*Move 3 is illegal.*,program$/,
      /^student3_file.work.zip.hanoi.ipynb,6,6,optimal,,Right,.*,function$/,
      /^student4_file.hanoi.py,0,6,wrong-goal,,Solves 3 disks from A to B,/,
      /^student5_file.hanoi.py,,6,unreadable,,Needs a look: wants other input,/,
      /^student1_file.essay.pdf,,0,unreadable,,Needs a look: not Python,/,
    ),
  );
  await expect(game.peg("A")).toBeHidden();
  await code.expectAccessible();

  await game.press("student4");
  await game.shows("BBB", 7);
  await game.press("Add a disk");
  await game.press("Remove a disk");
  expect(page.url()).toBe(link);

  await game.reload();
  expect(await marksOf(game)).toEqual(marks);
  await game.press("student2");
  await expect(code.callingLine).toHaveText("hanoi(n - 1, target, spare, source)", PYTHON_WORKS);
  await game.shows("CBA", 2);
  await expect(code.callingLine).toBeInViewport();
  await expect(code.verdict).toBeInViewport({ ratio: 1 });
  await code.expectAccessible();

  await game.press("student5");
  await page.getByRole("textbox", { name: "Answers to input()" }).fill("#\nA\nC\nB");
  await game.button("Run").click(PYTHON_WORKS);
  await expect(code.verdict).toHaveAttribute("data-tone", "success", PYTHON_WORKS);
  await game.enter("Disks", "5");
  await code.open.setInputFiles(asFiles({ "late.py": ASKS }));
  await expect(game.panel).toContainText("7 of 7 marked. The task: 3 disks", PYTHON_WORKS);
  expect(await marksOf(game)).toEqual(
    marks
      .toSpliced(4, 1, ...matching(/^student5.*,6,6,optimal/))
      .toSpliced(0, 0, ...matching(/^late.py,,6,/)),
  );

  await game.press("Discard marks");
  await expect(code.editor).toContainText("pass");
  await game.reload();
  await expect(code.editor).toBeVisible();
  expect(Object.keys(await game.stored()).filter((key) => key.includes("handed-in"))).toEqual([]);
});

test("a folder is marked, and a crash of the tab costs only the row that was running", async ({
  game,
  page,
}, info) => {
  const programs = { "student1/a.py": RIGHT, "student2/a.py": ENDLESS, "student3/a.py": RIGHT };
  for (const [path, source] of Object.entries(programs)) {
    mkdirSync(dirname(info.outputPath("class", path)), { recursive: true });
    writeFileSync(info.outputPath("class", path), source);
  }
  await game.open(HOMEWORK);
  await page.getByLabel("Mark a folder").setInputFiles(info.outputPath("class"));
  await page.waitForFunction(() => localStorage["hanoi:marking"]?.includes("student2"), null, PYTHON_WORKS);
  await Promise.all([page.waitForEvent("crash"), void game.devTools("Page.crash").catch(() => undefined)]);

  expect(await marksOf(await game.otherTab(HOMEWORK))).toEqual(
    matching(
      /^student1.a.py,6,6,/,
      /^student2.a.py,,6,stopped,,Needs a look: the tab crashed,/,
      /^student3.a.py,6,6,/,
    ),
  );
});

test.describe(() => {
  test.use({ allowedErrors: /Content Security Policy|WebSocket|EventSource|127\.0\.0\.1/ });

  test("a class can be stopped and reloaded, and no program gets out", async ({ game, page }) => {
    const code = codeTab(game);
    const listener = await startListener();
    await game.open(HOMEWORK);
    await code.run(FUNCTION, "optimal");
    const own = await code.source();

    await code.open.setInputFiles(
      asFiles({
        "s10.py": PLAYS_AGAIN,
        "s1.py": curiousProgram(listener.port),
        "s2.py": ENDLESS,
        "=<img src=x>.pdf": "%PDF",
      }),
    );
    await expect(game.panel).toContainText("2 of 4 marked", PYTHON_WORKS);
    await game.tab("Moves");
    await game.tab("Code");
    await game.press("Stop");
    await expect(game.button("Run")).toBeFocused();
    await expect(page.getByRole("row", { name: "s2.py" })).toContainText("Not run yet");
    await expect(game.button("Download CSV")).toBeHidden();
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => localStorage["hanoi:marking"]);
    await game.reload();
    expect(await marksOf(game)).toEqual(
      matching(
        /^s1.py,6,6,optimal,,Right,/,
        /^s2.py,0,6,stopped,,Out of time,Stopped: it did not end in time. It was at line/,
        /^s10.py,6,6,optimal,,Right,/,
        /^'=<img src=x>.pdf,,0,unreadable,,Needs a look: not Python,/,
      ),
    );
    await game.press("Back to my program");
    await expect.poll(code.source).toBe(own);

    expect(await page.evaluate(waysOutOfSandbox, listener.port)).toEqual([]);
    expect(listener.connections).toBe(0);
    listener.close();
  });
});

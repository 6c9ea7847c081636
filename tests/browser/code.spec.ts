import { writeProgram } from "../support/editor.js";
import { asFiles, calling, ENDLESS, FLOOD, NO_BASE_CASE, RIGHT, SLIPPED } from "../support/homework.js";
import { dropFiles } from "../support/page.js";
import { ONE_FILE, serveSite } from "../support/site.js";
import { codeTab, PYTHON_WORKS } from "./codeTab";
import { expect, Game, PHONE, test } from "./fixtures";

test.describe.configure({ timeout: 240_000 });

test.describe(() => {
  test.use({ allowedErrors: /fatal error|call stack/ });

  test("a student goes from the skeleton, by way of mistakes, to a right program", async ({ game, page }) => {
    const code = codeTab(game);
    await game.open("?disks=3");
    await game.keys("12");
    await game.tab("Code");
    await game.button("Run").dblclick();
    await expect(page.getByRole("progressbar", { name: "Loading Python…" })).toBeVisible();
    await expect(code.verdict).toContainText("printed no moves", PYTHON_WORKS);

    await code.run(NO_BASE_CASE, "crashed");
    await expect(code.verdict).toContainText("Line 2: RecursionError");
    await expect(code.calls).toContainText(["hanoi(3,", "hanoi(0,", "hanoi(-1,", "more calls", "hanoi(-9"]);
    await expect(code.haltedLine).toHaveText("hanoi(n - 1, source, spare, target)");
    // This overflows the browser's stack, before Python's.
    await code.run(`from functools import cache\n@cache\n${NO_BASE_CASE}`, "crashed");
    await expect(code.verdict).toContainText(/Line 4: RecursionError: maximum recursion depth.*base case/);

    await code.run(SLIPPED, "illegal");
    await expect(code.verdict).toContainText("second recursive call");
    await game.shows("CBA", 2);
    await expect(code.calls).toHaveText([
      'hanoi(3, "A", "C", "B") line 8',
      'hanoi(2, "A", "B", "C") line 4',
      'hanoi(1, "B", "C", "A") line 6',
    ]);
    await expect(code.callingLine).toHaveText("hanoi(n - 1, target, spare, source)");
    await expect(code.outputLine).toHaveText("B -> C");
    expect(await code.ticks()).toBe("1✓ 2✗ 3✗ 4✗ 5✗ 6✗");
    await code.expectAccessible();
    await game.press("Undo");
    await expect(code.calls).toHaveCount(2);
    await expect(code.outputLine).toHaveText("A -> B");
    await game.press("2 disks: failed");
    await game.shows("BC", 2);

    await code.run('print("A -> C\\nC -> B\\nA -> C\\nA -> C")', "illegal");
    for (const [position, moves, finding] of [
      ["CAA", 1, "Move 2 is wasted"],
      ["BCA", 3, "Move 4 is illegal"],
    ]) {
      await game.shows(position, moves);
      await expect(page.locator('[data-arrow="fault"]')).toBeVisible();
      await expect(code.verdict.locator("b")).toContainText(finding);
      await expect(code.outputLine).toHaveAttribute("data-mark", "fault");
      await game.press("Replay");
    }

    await code.run('print("A -> C\\nC -> B\\nB -> C\\n<img src=x>")\nprint(1 / 0)', "crashed");
    await expect(code.verdict).toContainText(/Line 2: ZeroDivisionError.*3 moves/);
    await expect(game.panel.getByRole("list", { name: "Output" })).toContainText("<img src=x>");

    await code.run(FLOOD, "stopped");
    await expect(code.verdict).toContainText("100,000 lines");
    expect((await game.download("Save all 100,000 lines")).length).toBe(700_000);

    await code.run(calling('hanoi(2, "A", "B", "C")'), "optimal");
    await expect(code.verdict).toContainText('Called as hanoi(3, "A", "C", "B").');
    await game.shows("CCC", 7);

    const asks = calling('hanoi(int(input()), input("From: "), input("To: "), input("Via: "))');
    await code.run(asks, "unreadable");
    await expect(code.verdict).toContainText("It asked “From:” and got no answer.");
    await page.getByRole("textbox", { name: "Answers to input()" }).fill("#\nA\nC\nB");
    await expect(code.verdict).toContainText("The answers have changed");
    await code.editor.press("Control+Enter");
    await expect(code.verdict).toHaveAttribute("data-tone", "success", PYTHON_WORKS);
    await game.shows("CCC", 7);
    await game.press("Back to my game");
    await game.shows("BAA", 1);
    await game.press("Show on the board");
    await expect(code.calls.first()).toContainText("hanoi(3,");
    await game.enter("Disks", "5");
    await expect(code.verdict).toContainText("The puzzle has changed");

    await game.reload();
    await expect.poll(code.source).toBe(asks);
  });
});

test("the editor keeps its keys from the game, lets the focus go, and opens and saves files", async ({
  game,
  page,
}) => {
  const code = codeTab(game);
  await game.open("?disks=3&panel=code");
  await game.button("Run").press("Tab");
  await expect(code.editor).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(code.editor).not.toBeFocused();

  await code.editor.press("ControlOrMeta+a");
  await page.keyboard.type("if h13:\nr\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type("?");
  expect(await code.source()).toBe("if h13:\n    r\n        ?");
  await game.shows("AAA", 0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(code.editor).not.toBeFocused();

  await game.tab("Moves");
  await game.tab("Code");
  await code.editor.press("ControlOrMeta+z");
  await expect.poll(code.source).not.toContain("?");

  await code.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await game.press("Start from the skeleton");
  await expect(code.editor).toContainText("def hanoi");

  await page.evaluate(dropFiles, ["[data-panel] h2", { "essay.docx": "PK" }]);
  await expect(page.getByRole("alert")).toContainText("“essay.docx” was not opened");
  await code.editor.press("#");
  await code.open.setInputFiles(asFiles({ "other.py": SLIPPED }));
  await expect(code.editor).toContainText("int(input()), ");
  const buffer = Buffer.from(`\ufeff# 円盤\n${RIGHT}`.replaceAll("\n", "\r\n"), "utf16le");
  await code.open.setInputFiles({ name: "mine.py", mimeType: "text/plain", buffer });
  await expect(code.editor).toContainText("円盤");
  expect(await game.download("Save")).toBe(`# 円盤\n${RIGHT}`);

  await game.reload();
  await game.press("Bring back the earlier program");
  await expect(code.editor).toContainText("pass");
  await game.press("Bring back the earlier program");
  await expect(code.editor).toContainText("円盤");
  await code.editor.press("Control+Enter");
  await expect(game.button("Stop")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 512 }, allowedErrors: /404/ });

  test("the skeleton fits the editor in every language", async ({ game, page }) => {
    for (const lang of ["en", "ja", "zh"]) {
      await page.goto(`${game.url}?panel=code&lang=${lang}`);
      const scroller = page.locator(".cm-scroller");
      await expect(scroller).toContainText("def hanoi");
      expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });

  test("the editor tells when the program is not saved", async ({ game, page }) => {
    await game.open("?panel=code");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await page.locator(".cm-line").first().tap();
    await writeProgram(page, RIGHT);
    await expect(game.panel.getByText("Not saved")).toBeInViewport({ ratio: 1 });
  });

  test("typing takes the screen, a failed download is told, and Stop keeps the moves", async ({
    game,
    page,
    context,
  }) => {
    const code = codeTab(game);
    // With no tap on the editor between them, two taps on Run can be one double tap.
    async function tapAndWrite(source) {
      await page.locator(".cm-line").first().tap();
      await writeProgram(page, source);
    }
    await context.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
    await game.open("?disks=3&panel=code");
    await tapAndWrite(ENDLESS);
    expect((await code.editor.boundingBox()).height).toBeGreaterThan(400);
    await game.button("Run").tap();
    await expect(page.getByText("Python could not be loaded")).toBeInViewport();
    await context.unrouteAll();
    const executes = page.waitForEvent("console", {
      ...PYTHON_WORKS,
      predicate: (entry) => entry.text() === "looping",
    });
    await tapAndWrite(ENDLESS.replace("wait(1)", 'import os\nos.write(1, b"looping\\n")\nwait(1)'));
    await game.button("Run").tap();
    await executes;
    await game.button("Stop").tap();
    await expect(code.verdict).toContainText(/You stopped the program.*1 move/);
    await expect(code.verdict.locator("b")).toBeInViewport();
    await game.shows("CAA", 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is downloaded once, at the first Run, and then works offline", async ({ page }) => {
    const site = await serveSite();
    const game = await new Game(page, site.url).open("?disks=2&panel=code");
    const code = codeTab(game);
    const downloads = () => site.requests.filter((url) => url.startsWith("/python/"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(code.editor).toBeVisible();
    expect(downloads()).toEqual([]);
    await code.run(RIGHT, "optimal");
    expect(downloads()).toEqual([...new Set(downloads())]);
    site.close();
    await game.reload();
    await code.run(SLIPPED, "illegal");
  });
});

test("the first load has no editor, and a secret optimum and the one file have no Code tab", async ({
  game,
  page,
}) => {
  const tab = page.getByRole("tab", { name: "Code" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open();
  await expect(tab).toBeVisible();
  expect(requests.filter((url) => /CodePanel|sandbox|python/.test(url))).toEqual([]);

  for (const address of [`${game.url}?show=none&`, `${ONE_FILE}?`]) {
    await page.goto(`${address}panel=code`);
    await expect(page.getByRole("tab", { name: "Map" })).toBeVisible();
    await expect(tab.or(game.panel)).toHaveCount(0);
  }
});

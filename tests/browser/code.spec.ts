import axe from "axe-core";
import { writeProgram } from "../support/editor.js";
import { ENDLESS, FLOOD, NO_BASE_CASE, RIGHT, SLIPPED } from "../support/homework.js";
import { ONE_FILE, serveSite } from "../support/site.js";
import { expect, Game, PHONE, test } from "./fixtures";

/** Python takes seconds to start, so each test runs several programs. */
const PYTHON_STARTS = { timeout: 60_000 };
test.describe.configure({ timeout: 180_000 });

function codeTab(game) {
  const { page } = game;
  const editor = page.getByRole("textbox", { name: "Program" });
  const verdict = page.locator("[data-verdict]");
  const start = async (source) => {
    await writeProgram(page, source);
    await game.press("Run");
  };
  return {
    editor,
    verdict,
    start,
    calls: page.getByTestId("calls").getByRole("listitem"),
    callingLine: page.locator(".cm-line.calling"),
    haltedLine: page.locator(".cm-line.halted"),
    outputLine: page.getByRole("list", { name: "Output" }).locator("[aria-current]"),
    source: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    async run(source, expected) {
      await start(source);
      await expect(verdict).toHaveAttribute("data-verdict", expected, PYTHON_STARTS);
    },
  };
}

test("a student goes from the skeleton, by way of mistakes, to a right program", async ({ game, page }) => {
  const code = codeTab(game);
  await game.open("?disks=3");
  await game.keys("12");
  await game.tab("Code");
  await game.press("Run");
  await expect(page.getByRole("progressbar", { name: "Loading Python…" })).toBeVisible();
  await expect(code.verdict).toContainText("printed no moves", PYTHON_STARTS);

  await code.run(NO_BASE_CASE, "crashed");
  await expect(code.verdict).toContainText("Line 2: RecursionError");
  await expect(code.calls).toContainText(["hanoi(3,", "hanoi(0,", "hanoi(-1,", "more calls", "hanoi(-9"]);
  await expect(code.haltedLine).toHaveText("hanoi(n - 1, source, spare, target)");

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
  await expect(code.outputLine).toBeInViewport();
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run("aside")).violations)).toEqual([]);
  await game.press("Undo");
  await expect(code.calls).toHaveCount(2);
  await expect(code.callingLine).toHaveText("hanoi(n - 1, source, spare, target)");
  await expect(code.outputLine).toHaveText("A -> B");

  await code.run('print("A -> C\\nC -> B\\nB -> C\\n<img src=x>")\nprint(1 / 0)', "crashed");
  await expect(code.verdict).toContainText(/Line 2: ZeroDivisionError.*3 moves/);
  await expect(game.panel.getByRole("list", { name: "Output" })).toContainText("<img src=x>");
  await game.shows("CAA", 1);

  await code.run(RIGHT.replace("int(input())", "5"), "illegal");
  await expect(code.verdict).toContainText("shortest solution for 5 disks");
  await code.run(RIGHT.replace("int(input())", "2"), "unfinished");
  await expect(code.verdict).toContainText("shortest solution for 2 disks");
  await expect(code.verdict).not.toContainText("base case");
  await code.run(RIGHT.replace("n == 0", "n == 1"), "unfinished");
  await expect(code.verdict).toContainText("base case");
  await expect(code.verdict).not.toContainText("shortest solution");

  await code.run(RIGHT, "optimal");
  await game.shows("CCC", 7);
  await game.press("Back to my game");
  await game.shows("BAA", 1);
  await game.press("Show on the board");
  await expect(code.calls.first()).toContainText("hanoi(3,");

  await code.run(FLOOD, "stopped");
  await expect(code.verdict).toContainText("100,000 lines");
  expect((await game.download("Save all 100,000 lines")).length).toBe(700_000);
  await game.reload();
  await game.shows("BAA", 1);
  await game.tab("Code");
  await expect.poll(code.source).toBe(FLOOD);
});

test("output that is no move is named by its line, with no advice that only Check can follow", async ({
  game,
}) => {
  await game.open("?disks=2&panel=code");
  await codeTab(game).run('print("A -> B\\nA -> Q\\nB -> C")', "unreadable");
  await expect(game.panel).toContainText("Line 2 of the output can't be read as one move");
  await expect(game.panel).not.toContainText("labels");
});

test("playback stops at a wasted move, and then at the illegal one after it", async ({ game, page }) => {
  const code = codeTab(game);
  await game.open("?disks=3&panel=code");
  await code.run('print("A -> C\\nC -> B\\nA -> C\\nA -> C")', "illegal");
  for (const [position, moves, said] of [
    ["CAA", 1, "legal, but brings the goal no nearer"],
    ["BCA", 3, "Disk 3 is larger than disk 2"],
  ]) {
    await expect(game.message).toContainText(said);
    await expect(game.panel).toContainText(`Calls under way at move ${moves + 1}`);
    await expect(game.button("Pause")).toBeHidden();
    await game.shows(position, moves);
    await expect(page.locator('[data-arrow="fault"]')).toBeVisible();
    await expect(code.outputLine).toHaveAttribute("data-mark", "fault");
    await game.press("Replay");
  }
});

test.describe(() => {
  test.use({ allowedErrors: /fatal error|call stack/ });

  test("recursion that overflows the browser's stack reads as Python's error", async ({ game }) => {
    const code = codeTab(game);
    await game.open("?disks=3&panel=code");
    await code.run(`from functools import cache\n@cache\n${NO_BASE_CASE}`, "crashed");
    await expect(code.verdict).toContainText(/Line 4: RecursionError: maximum recursion depth.*base case/);
    await code.run(RIGHT, "optimal");
  });
});

test("what never ends is stopped, and the next Run works", async ({ game, page }) => {
  const code = codeTab(game);
  await game.open("?disks=3&panel=code");
  await code.run(ENDLESS, "stopped");
  await expect(code.verdict).toContainText(/limit of 10 seconds.*line [34].*1 move/);

  await code.start(ENDLESS);
  await expect(game.panel).toContainText("Running…", PYTHON_STARTS);
  await game.tab("Moves");
  await game.tab("Code");
  await game.press("Stop");
  await expect(code.verdict).toContainText("You stopped the program");
  await expect(game.button("Run")).toBeFocused();

  await code.run(RIGHT, "optimal");
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await game.shows("CCC", 7);
});

test("the editor keeps its keys from the game, and lets the focus go", async ({ game, page }) => {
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

  await code.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await game.press("Start from the skeleton");
  await expect(code.editor).toContainText("def hanoi");
  await code.editor.press("Control+Enter");
  await expect(game.button("Stop")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, allowedErrors: /404/ });

  for (const lang of ["en", "ja", "zh"])
    test(`the skeleton fits the editor in ${lang}`, async ({ game, page }) => {
      await page.goto(`${game.url}?panel=code&lang=${lang}`);
      const scroller = page.locator(".cm-scroller");
      await expect(scroller).toContainText("def hanoi");
      expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });

  test("a failed download is told, and the next Run tries again", async ({ game, page, context }) => {
    const code = codeTab(game);
    await context.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
    await game.open("?disks=3&panel=code");
    await code.start(SLIPPED);
    await expect(game.panel).toContainText("Python could not be loaded");
    await context.unrouteAll();
    await game.button("Run").tap();
    await expect(code.verdict).toBeInViewport(PYTHON_STARTS);
    await game.shows("CBA", 2);
    await code.outputLine.scrollIntoViewIfNeeded();
    await expect(code.calls.last()).toBeInViewport();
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
  expect(requests.filter((url) => /CodePanel|\/program-|python/.test(url))).toEqual([]);

  for (const address of [`${game.url}?show=none&`, `${ONE_FILE}?`]) {
    await page.goto(`${address}panel=code`);
    await expect(page.getByRole("tab", { name: "Map" })).toBeVisible();
    await expect(tab.or(game.panel)).toHaveCount(0);
  }
});

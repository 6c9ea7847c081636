import { chromiumOptions } from "../support/programs.js";
import { expect, SOLUTION, test } from "./fixtures";

test.use({ launchOptions: { ...chromiumOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

test("two tabs on one game keep in step, and it stays one game", async ({ game }) => {
  await game.open();
  await game.keys("13");
  const other = await game.otherTab();
  await other.keys("12");
  await game.shows("CBA", 2);
  await expect(game.message).toContainText("another tab");
  await game.keys("32");
  await other.shows("BBA", 3);
  expect(Object.keys(await game.stored()).filter((key) => key.startsWith("hanoi:game:"))).toHaveLength(1);
});

/** Playwright loses hold of a page that is restored from the back/forward cache, so the browser's own tools read it. */
async function goBack(game) {
  await game.devTools("Runtime.evaluate", { expression: "history.back()" });
  const read = async (expression) => (await game.devTools("Runtime.evaluate", { expression })).result.value;
  await expect.poll(() => read("window.cached")).toBe(true);
  return (selector) => read(`document.querySelector('${selector}')?.textContent`);
}

async function isJournalUpToDate() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const key = Object.keys(localStorage).find((name) => name.startsWith("hanoi:game:"));
  const database = await answer(indexedDB.open("hanoi"));
  const note = await answer(database.transaction("journal").objectStore("journal").get(key));
  database.close();
  return note?.text === localStorage[key];
}

test("a page that comes back from the back/forward cache has the later moves, time and settings", async ({
  game,
  page,
}) => {
  await game.open("?disks=4");
  await game.keys("12");
  // Chromium drops a cached page that is left in the middle of a write.
  await expect.poll(() => page.evaluate(isJournalUpToDate)).toBe(true);
  await page.evaluate(() => (window.cached = true));
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + (window.skipped ?? 0);
  });
  await game.open("?disks=4&lang=en");
  await game.keys("13 23");
  await page.evaluate(() => (window.skipped = 90_000));
  await game.press("Sound");
  const textOf = await goBack(game);
  await expect.poll(() => textOf('[data-testid="moves"]')).toBe("3");
  expect(await textOf('[role="timer"]')).toMatch(/^1:[345]/);
  expect(await textOf('[aria-label="Sound"][aria-pressed="false"]')).toBe("Sound");
  expect(await textOf('[data-testid="message"]')).not.toContain("another tab");
});

test("a program is the same in every tab, and in each one's backup", async ({ game }) => {
  await game.open("?panel=code");
  const other = await game.otherTab("?panel=code");
  const editorOf = ({ page }) => page.getByRole("textbox", { name: "Program" });
  await editorOf(other).waitFor();
  await editorOf(game).press("Control+a");
  await game.page.keyboard.type("x = 12");
  await expect(editorOf(other)).toHaveText("x = 12");
  await editorOf(other).press("Control+End");
  await other.page.keyboard.type("3");
  await expect(editorOf(game)).toHaveText("x = 123");
  await game.fromMenu("Records");
  expect(JSON.parse(await game.download("Save a backup")).program).toBe("x = 123");
});

test("a thousand runs from another tab are each read once", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("Records");
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  const other = await game.otherTab();
  await other.fromMenu("Records");
  const run = { clearedAt: 1, puzzle: { disks: "3" }, moves: "7", time: 900, undos: 0 };
  const runs = Array.from({ length: 1000 }, (_, id) => ({ ...run, id: String(id) }));
  const buffer = Buffer.from(JSON.stringify({ version: 2, kind: "hanoi-backup", runs, games: [] }));
  await other.page
    .getByLabel("Load a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await expect(game.dialog.locator("summary")).toHaveText("1,000 runs");
  expect(await page.evaluate(() => window.reads)).toBeLessThan(2100);
});

test("two tabs that clear at once keep both runs", async ({ game }) => {
  await game.open("?disks=1");
  const other = await game.otherTab("?disks=3");
  await other.keys(SOLUTION.slice(0, -2));
  await Promise.all([game.keys("13"), other.keys("13")]);
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^(1 1|3 7) / })).toHaveCount(2);
});

test("a game that is restarted in another tab is one press away", async ({ game }) => {
  await game.open("?disks=5");
  await game.keys("13 12 32");
  const other = await game.otherTab("?disks=5");
  await other.keys("r 12");
  await game.shows("BAAAA", 1);
  await game.press("Back to previous game");
  await game.shows("BBAAA", 3);
});

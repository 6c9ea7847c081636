import { expect, SEVENTEEN, SOLUTION, test } from "./fixtures";

const stars = (game) => game.clear.locator("[data-stars]");

test("a perfect level leads to the next, and its stars show under Puzzles", async ({ game, page }) => {
  await game.open("?level=1");
  await game.keys("12 13 23");
  await expect(stars(game)).toHaveAttribute("data-stars", "3");
  await expect(game.button("Next level")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.press("Puzzles: Level 2 · Three disks");
  await expect(game.button("Level 1, Warm-up, 3 of 3 stars")).toBeVisible();
  await expect(game.dialog).toContainText("3 of 54 stars");
});

test("a tower on the wrong peg is named", async ({ game }) => {
  await game.open("?disks=2");
  await game.keys("13 12 32");
  await expect(game.message).toContainText("A whole tower, but on B");
});

test("the puzzle of the day has its date, counts a streak, and is offered on a new day", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 28, 12));
  await game.open("?daily");
  await game.keys("31 23 13 21 32 31 21 23 12 13 23");
  await expect(game.clear).toContainText("Monday 28 December");
  await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  await game.open();
  await game.press("Today's puzzle is here");
  // It is finished after midnight.
  await page.clock.setFixedTime(new Date(2026, 11, 30, 0, 2));
  await game.keys("23 13 12 31 32 12 13 23 21 31 23 12 13 23 21 31 32");
  await expect(game.clear).toContainText("Tuesday 29 December · 2 days in a row");
  await game.press("Share");
  await expect(game.clear).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /29 Dec.*2 days in a row\n★★★ .*\n.*\?daily=2026-12-29$/,
  );
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("table", { name: "Puzzle of the day" })).toContainText(/29 Dec.*28 Dec/);
});

test("sound follows a move, but not scrubbing, and its button is remembered", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(this.frequency.value);
      start.call(this, when);
    };
  });
  async function tonesOf(action) {
    await action();
    return page.evaluate(
      () =>
        new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(window.tones.splice(0))))),
    );
  }
  await game.open();
  const [[, small], [, large]] = [await tonesOf(() => game.keys("13")), await tonesOf(() => game.keys("12"))];
  expect(large).toBeLessThan(small);
  expect(await tonesOf(() => page.getByRole("slider", { name: "Timeline" }).press("Home"))).toEqual([]);
  await game.press("Sound");
  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  expect(await tonesOf(() => game.keys(SOLUTION))).toEqual([]);
});

test("show=none tells the optimum nowhere", async ({ game, page }) => {
  const keepsSecret = async () =>
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /4,?095|optimum|hour|Hint|Solve\b|Check\b|Code\b|counts as help|Shortest|stars|done in|Try for/i,
    );
  await game.open("?disks=12&show=none");
  await game.keys("h 12 h");
  for (const name of ["Moves", "Recursion", "Map"]) {
    await game.tab(name);
    await expect(game.panel).not.toContainText("Loading");
    await keepsSecret();
  }
  await game.fromPuzzles("Make your own");
  await expect(game.button("Play")).toBeVisible();
  await keepsSecret();
  await game.press("Close");
  await game.enter("Disks", "4");
  await game.keys(SEVENTEEN);
  await expect(game.clear).toBeVisible();
  await keepsSecret();
  await page.getByRole("button", { name: /^Puzzles/ }).click();
  await expect(game.button("Make your own")).toBeVisible();
  await keepsSecret();
});

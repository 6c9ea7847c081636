import { expect, Game, PHONE, SOLUTION, test } from "./fixtures";

const openPuzzles = (game) => game.page.getByRole("button", { name: /^Puzzles/ }).click();
const level = (game, number) => game.dialog.getByRole("button", { name: new RegExp(`^Level ${number},`) });
const today = (game) => game.page.getByRole("banner").getByRole("button", { name: /^Today/ });

test("a level that is cleared with help is done, without stars, and so in a backup", async ({
  game,
  browser,
}) => {
  await game.open();
  await game.keys(`h ${SOLUTION}`);
  await expect(game.button("Next level")).toBeFocused();
  await game.press("Next level");
  await game.reload();
  await openPuzzles(game);
  await expect(level(game, 2)).toHaveAttribute("data-done", "true");
  await expect(level(game, 2)).toHaveAccessibleName(/done, 0 of 3 stars/);
  await expect(level(game, 3)).toHaveAttribute("data-done", "false");
  await game.press("Close");
  await game.fromMenu("Records");
  const backup = { ...JSON.parse(await game.download("Save a backup")), games: [] };

  const other = await new Game(await browser.newPage(), game.url).open();
  await other.fromMenu("Records");
  const file = {
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  };
  await other.page.getByLabel("Load a backup").setInputFiles(file);
  await other.press("Close");
  await openPuzzles(other);
  await expect(level(other, 2)).toHaveAttribute("data-done", "true");
  await other.page.close();
});

test("after a clear at the optimum, runs are a race with no tutor", async ({ game, page }) => {
  const best = page.getByTestId("best");
  await game.open();
  await expect(best).toHaveCount(0);
  await game.keys(`12 21 ${SOLUTION} r`);
  await expect(best).toHaveText("Your best: 9 moves");
  await game.keys(SOLUTION);
  await expect(game.clear).toContainText("New record: 2 moves fewer");
  await expect(game.button("Next level")).toBeFocused();

  await game.keys("r 12");
  await expect(best).toHaveText(/^Your best: 7 moves in 0:\d\d\.\d\d$/);
  await expect(game.message).not.toContainText("in its way");
  await game.keys(`21 ${SOLUTION}`);
  await expect(game.button("Play again")).toBeFocused();
  await expect(game.button("Learn the trick")).toHaveCount(0);
  await expect(page.getByTestId("confetti")).toHaveCount(0);
  await game.keys(`r ${SOLUTION}`);
  await expect(game.clear).not.toContainText("Average");
  await game.keys(`r ${SOLUTION}`);
  await expect(game.clear).toContainText(/Average of the last 5: 0:\d\d\.\d\d/);
});

test("the puzzle of the day waits in the toolbar, fills a week, counts a streak, and is shared", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 28, 12));
  await game.open();
  await expect(today(game)).toHaveAccessibleName("Today: a new puzzle is waiting");
  await today(game).click();
  await game.clearByHand();
  await expect(game.clear).toContainText("Monday 28 December");
  await expect(today(game)).toHaveAccessibleName("Today: done");

  await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  await game.open();
  await game.press("Play today's puzzle");
  // It is finished after midnight.
  await page.clock.setFixedTime(new Date(2026, 11, 30, 0, 2));
  await game.clearByHand();
  await expect(game.clear).toContainText("Tuesday 29 December · 2 days in a row");
  await expect(today(game)).toHaveAccessibleName("Today · 2 days: a new puzzle is waiting");
  await expect(game.button("Share")).toBeFocused();
  await game.press("Share");
  await expect(game.clear).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /29 Dec.*2 days in a row\n★★★ .*\n🟧{5,10}\n.*\?daily=2026-12-29$/u,
  );

  await openPuzzles(game);
  const week = game.dialog.getByRole("group", { name: "The last seven days" }).getByRole("button");
  await expect(week).toHaveCount(7);
  expect(await week.evaluateAll((days) => days.map((day) => day.dataset.done === "true"))).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
    false,
  ]);
  await week.first().click();
  await expect(page).toHaveURL(/\?daily=2026-12-24$/);
  await game.clearByHand();
  await openPuzzles(game);
  await expect(week.first()).toHaveAccessibleName(/done, but late/);
  await game.press("Close");
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("table", { name: "Puzzle of the day" })).toContainText(/29 Dec.*28 Dec/);
});

test("clearing the records says that the streak goes, and leaves no stars on the board", async ({ game }) => {
  await game.open("?daily");
  await game.clearByHand();
  await game.fromMenu("Records");
  await game.press("Clear records");
  await expect(game.dialog).toContainText("your streak");
  await game.press("Delete them");
  await game.press("Close");
  await expect(game.clear).toHaveCount(0);
  await game.reload();
  await expect(today(game)).toHaveAccessibleName(/waiting/);
  await expect(game.moves).toHaveText("0");
});

test("Records names a level, and not its positions", async ({ game }) => {
  await game.open("?level=4");
  await game.clearByHand();
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("table", { name: "Level 4 · Halfway" })).toBeVisible();
  await expect(game.dialog).not.toContainText("BBBC");
});

test("every run is kept, though the clock is set back", async ({ game, page }) => {
  await game.open("?disks=1");
  await game.keys("13r".repeat(52));
  await page.clock.setFixedTime(new Date(2020, 0, 1));
  await game.keys("13r13");
  expect(await game.storedRuns()).toHaveLength(54);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hand shows a newcomer who waits the first drag, is no help, and is gone after a move", async ({
    game,
    page,
  }) => {
    const demo = page.getByTestId("demo");
    await page.clock.install();
    await game.open();
    await expect(demo).toBeVisible();
    await expect(demo.locator("[data-disk]")).toHaveCount(0);
    await game.touchDrag("A", "C");
    await game.press("Restart");
    await page.clock.runFor(10_000);
    await expect(demo).toHaveCount(0);
    await game.keys(SOLUTION);
    await expect(game.clear.locator("[data-stars]")).toHaveAttribute("data-stars", "3");
    await expect(page.getByTestId("confetti")).toBeAttached();
  });
});

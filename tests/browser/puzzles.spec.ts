import { expect, test } from "./fixtures";

test("the dialog builds a puzzle, previews its optimum and copies its link", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?lang=en");
  await game.fromPuzzles("Make your own");
  await page.getByLabel("Start position").fill("ccx");
  await expect(game.dialog).toContainText("has “X”, which is not a peg");
  await page.getByLabel("Start position").fill("cca");
  const goal = page.getByRole("group", { name: "Goal" });
  for (const disk of [1, 2]) await goal.getByLabel(`Peg of disk ${disk}`).selectOption("A");
  await expect(game.dialog).toContainText("Optimum: 5 moves");
  await game.dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(game.dialog).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${game.url}?disks=3&from=CCA&to=AAC&lang=en`,
  );
  await game.press("Play");
  await expect(game.peg("A")).toBeFocused();
  await game.keys("12 31 32 21 13");
  await expect(game.peg("A")).toHaveAccessibleName(/In the goal: disks 2, 1/);
});

test("a count that is typed digit by digit keeps the start of that length", async ({ game, page }) => {
  await game.open();
  await game.fromPuzzles("Make your own");
  await page.getByLabel("Start position").fill("ABCABCABCA");
  await page.getByLabel("Disk count").clear();
  await page.getByLabel("Disk count").pressSequentially("10");
  await game.press("Play");
  await game.shows("ABCABCABCA", 0);
});

test("past the tables, a tower's optimum is there at once, and help is honest", async ({ game, page }) => {
  await game.open("?disks=64&pegs=5");
  await expect(page.getByText("Best known")).toBeVisible();
  await game.open("?disks=15&pegs=4");
  await expect(game.optimum).toHaveText("129");
  await game.keys("12 13 14 24 12 41 13 42 14 31 21 h");
  await expect(game.message).toContainText("is not known");
  await page.getByRole("button", { name: /^Back to move/ }).click();
  await game.press("Hint");
  await expect(page.locator('[data-arrow="hint"] polyline')).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test("too many disks for the pegs are refused, with the most that fit on offer", async ({ game, page }) => {
  await game.open("?disks=20");
  await game.fromPuzzles("Make your own");
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await expect(game.dialog).toContainText("Best known: 111 moves");
  await page.getByRole("radio", { name: "Cyclic" }).check();
  await expect(game.dialog).toContainText("With 5 pegs, use 1 to 10 disks");
  await expect(game.button("Play")).toBeDisabled();
  await game.press("Use 10 disks");
  await game.press("Play");
  await expect(page).toHaveURL(/\?disks=10&pegs=5&rules=cyclic$/);
});

test("a cyclic refusal names its rule, and Undo goes against it", async ({ game, page }) => {
  await game.open("?rules=cyclic");
  await expect(page.locator('[data-rules="cyclic"] path')).toBeVisible();
  await game.keys("13");
  await expect(game.message).toContainText("The cyclic rule");
  await game.keys("2");
  await game.press("Undo");
  await game.shows("AAA", 0);
});

test("the board plays while the table is built, and help waits for it", async ({ game, page, context }) => {
  const gate = {};
  const opened = new Promise((resolve) => (gate.open = resolve));
  await context.route("**/table-*.js", (route) => opened.then(() => route.continue()));
  await game.open("?pegs=4&disks=6");
  await game.keys("12 h");
  await game.shows("BAAAAA", 1);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(game.message).toContainText("Waiting");
  await expect(game.optimum).toHaveText("17");
  gate.open();
  await expect(game.message).toContainText("Move disk");
  let workers = 0;
  page.on("worker", () => workers++);
  await game.press("Restart");
  await expect(game.optimum).toHaveText("17");
  expect(workers).toBe(0);
});

test("a change of puzzle cancels a table, whose answer never arrives", async ({ game, page }) => {
  await game.open("?pegs=4&disks=12");
  await game.enter("Disks", "4");
  await expect(game.optimum).toHaveText("9");
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(game.optimum).toHaveText("9");
});

test.describe(() => {
  test.use({ allowedErrors: /ERR_FAILED/ });

  test("without its worker the game goes on, and says what is missing", async ({ game, context }) => {
    await context.route("**/table-*.js", (route) => route.abort());
    await game.open("?pegs=4&disks=1&rules=adjacent&to=B");
    await expect(game.message).toContainText("could not be built");
    await game.keys("12");
    await expect(game.message).toContainText("Cleared");
    await context.unrouteAll();
    await game.press("Restart");
    await expect(game.optimum).toHaveText("1");
  });
});

test("a start that is its goal has nothing to solve, and sets no record", async ({ game, page }) => {
  await game.open("?from=B&to=B");
  await expect(game.message).toContainText("nothing to solve");
  await expect(page.getByText("CLEAR!!")).toHaveCount(0);
  expect(await game.storedRuns()).toEqual([]);
});

import { expect, SEVENTEEN, test } from "./fixtures";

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

test("a tower on the wrong peg is shown the right one", async ({ game, page }) => {
  await game.open("?disks=2");
  await game.keys("13 12 32");
  await expect(game.message).toContainText("A whole tower, but on B");
  await expect(game.peg("C").getByTestId("flag")).toBeVisible();
  await expect(game.peg("C")).toHaveAttribute("data-light", "allowed");
  // The next move goes to A, and nothing else may beckon once a hint says so.
  await expect(page.locator("[data-arrow]")).toHaveCount(0);
  await game.press("Hint");
  await expect(page.locator('[data-arrow="hint"]')).toHaveCount(1);
  await expect(page.locator('[data-light], [data-testid="flag"]')).toHaveCount(0);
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

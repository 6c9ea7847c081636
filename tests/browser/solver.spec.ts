import { expect, test } from "./fixtures";

const slider = (page, name) => page.getByRole("slider", { name });

test("a hint is drawn and explained, but not played", async ({ game, page }) => {
  await game.open();
  await game.keys("h");
  await expect(game.message).toContainText("Move disk 1 from A to C.");
  await expect(game.plan.locator("[data-next]")).toHaveAttribute("data-next", "1C");
  await expect(page.locator('[data-arrow="hint"] polyline')).toBeVisible();
  await expect(page.locator('[data-state="hinted"]')).toHaveText("1");
  await game.shows("AAA", 0);
});

test("Solve goes on from the player's position, and the clear says that it helped", async ({
  game,
  page,
}) => {
  await game.open("?show=coach");
  await game.keys("12");
  await expect(page.getByTestId("remaining")).toHaveText("7");
  await game.setSpeed("End");
  await game.press("Solve");
  await game.shows("CCC", 8);
  await expect(game.clear.getByRole("img", { name: "With help" })).toBeVisible();
});

test("touching the board hands over, and a move replaces the rest of the run", async ({ game, page }) => {
  await game.open("?disks=6");
  await game.setSpeed("Home");
  await game.press("Solve");
  await expect(game.button("Pause")).toBeVisible();
  await game.peg("C").click();
  await expect(game.button("Solve")).toBeVisible();
  await page.keyboard.press("Escape");
  await game.enter("Go to move", "1");
  await game.drag("B", "C");
  await game.shows("CAAAAA", 2);
  await expect(game.button("Redo")).toBeDisabled();
});

test("Restart stops a run for good, and Solve works again", async ({ game, page }) => {
  await game.open("?disks=20");
  await game.setSpeed("End");
  await game.press("Solve");
  await expect(game.message).toContainText("Playing the moves");
  await game.press("Restart");
  await page.waitForTimeout(200);
  await game.shows("A".repeat(20), 0);
  await game.press("Solve");
  await expect(game.moves).not.toHaveText("0");
});

test("any move of 64 disks is one jump away, and survives a reload in a small save", async ({
  game,
  page,
}) => {
  await game.open("?disks=64");
  await expect(page.getByText("about 585 billion years")).toBeVisible();
  await game.press("Solve");
  await game.enter("Go to move", "9,223,372,036,854,775,808");
  await game.shows(`${"B".repeat(63)}C`, 2n ** 63n);
  await game.press("Step back");
  await game.reload();
  await game.shows(`${"B".repeat(63)}A`, 2n ** 63n - 1n);
  await game.enter("Go to move", String(2n ** 64n));
  await expect(game.message).toContainText("Use 0 to 18,446,744,073,709,551,615");
  await slider(page, "Timeline").press("End");
  await game.shows("C".repeat(64), 2n ** 64n - 1n);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
});

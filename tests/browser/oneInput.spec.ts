import { expect, middleOf, PHONE, SOLUTION, test } from "./fixtures";

test("a double click opens a dialog, and leaves it open", async ({ game, page }) => {
  await game.open();
  await page.getByRole("button", { name: /^Puzzles/ }).dblclick();
  await expect(game.dialog).toContainText("of 54 stars");
});

test("Enter that is held through the winning move presses nothing else", async ({ game, page }) => {
  await game.open();
  await game.keys(SOLUTION.slice(0, -1));
  await game.peg("C").focus();
  await page.keyboard.down("Enter");
  await expect(game.button("Next level")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await game.shows("CCC", 7);
});

test("a number typed during playback is the move that is gone to", async ({ game, page }) => {
  await game.open("?disks=8");
  await game.press("Solve");
  await page.getByLabel("Go to move", { exact: true }).click();
  await expect(game.button("Pause")).toHaveCount(0);
  await page.keyboard.type("5\n");
  await expect(game.moves).toHaveText("5");
});

test("Escape closes the menu, and the keys work again", async ({ game, page }) => {
  await game.open();
  await game.press("Menu");
  await page.keyboard.press("Escape");
  await expect(game.dialog).toHaveCount(0);
  await expect(game.button("Menu")).toBeFocused();
  await game.keys("13");
  await game.shows("CAA", 1);
});

test("a double click on a neighbour in Map makes one move", async ({ game, page }) => {
  await game.open("?disks=2&panel=map");
  const box = await page
    .getByRole("img", { name: "Map of every position" })
    .locator("path")
    .first()
    .boundingBox();
  await page.mouse.dblclick(box.x + box.width * (2 / 3), box.y + box.height / 3);
  await game.shows("BA", 1);
  await game.button("Disk 1: B → A").dblclick();
  await game.shows("AA", 2);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the winning tap presses nothing under the clear", async ({ game, page }) => {
    const keys = "12 13 23 12 31 32 12";
    await game.open("?to=B");
    await game.keys(keys);
    const { x, y, width, height } = await game.button("Next level").boundingBox();
    await game.keys(`r ${keys.slice(0, -1)}`);
    await page.touchscreen.tap(x + width - 12, y + height - 4);
    await expect(game.clear).toBeVisible();
    await game.shows("BBB", 7);
  });

  test("a double tap on a level presses nothing under the dialog", async ({ game, page }) => {
    await game.open();
    const under = { hint: await middleOf(game.button("Hint")), peg: await game.grip("A") };
    for (const point of Object.values(under)) {
      await page.getByRole("button", { name: /^Puzzles/ }).tap();
      const level = game.dialog.getByRole("button", { name: /^Level 3,/ });
      // Where a level lies depends on how far the list was scrolled.
      await level.evaluate((button, { x, y }) => {
        button.style.cssText = `position: fixed; left: ${x - 30}px; top: ${y - 30}px; z-index: 1`;
      }, point);
      await game.doubleTap(point);
      await expect(game.dialog).toHaveCount(0);
      await expect(game.plan).toHaveCount(0);
      await expect(game.held).toHaveCount(0);
    }
  });

  test("a typed count takes effect before the next move, and no ring follows a finger", async ({
    game,
    page,
  }) => {
    await game.open();
    await page.getByRole("spinbutton").fill("4");
    await game.peg("B").tap();
    await game.touchDrag("A", "B");
    await game.touchDrag("A", "C");
    await game.button("Undo").tap();
    await game.shows("BAAA", 1);

    await game.open("?disks=1");
    await game.touchDrag("A", "C");
    await expect(game.button("One more disk")).toBeFocused();
    await expect(game.button("One more disk")).toHaveCSS("outline-color", "rgba(0, 0, 0, 0)");
  });
});

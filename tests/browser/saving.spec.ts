import { expect, SOLUTION, test } from "./fixtures";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a reload and a new tab resume the game with its history and clock", async ({ game, page }) => {
  await game.open("?disks=5");
  await game.keys("13 12 32");
  await game.press("Undo");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await game.reload();
  await game.shows("CBAAA", 2);
  expect(await page.getByRole("timer").textContent()).not.toBe("0:00");
  const other = await game.otherTab();
  await other.press("Redo");
  await other.shows("BBAAA", 3);
  await expect(other.page).toHaveURL(/\?disks=5$/);
});

test("the previous game comes back after several new counts and a reload", async ({ game }) => {
  await game.open();
  await game.keys("13 12");
  for (let step = 0; step < 3; step++) await game.press("Add a disk");
  await game.reload();
  await game.press("Back to previous game");
  await game.shows("CBA", 2);
});

test("two tabs on one game keep both games, and both records", async ({ game, page }) => {
  await game.open();
  await game.keys("13");
  const other = await game.otherTab();
  await other.keys("12");
  await game.keys("32");
  await Promise.all([game.reload(), other.reload()]);
  await game.shows("BAA", 2);
  await other.shows("CBA", 2);
  await other.enter("Disks", "1");
  await other.keys("13");
  await game.keys(`r ${SOLUTION}`);
  expect(JSON.parse((await stored(page))["hanoi:records"]).records).toHaveLength(2);
});

for (const [text, told] of [
  ["{oops", "could not be read"],
  ['{"version":99}', "newer version"],
]) {
  test(`the save ${text} is set aside untouched, and the player is told once`, async ({ game, page }) => {
    await game.open();
    await page.evaluate(
      (save) => ["hanoi:game:1", "hanoi:records"].forEach((key) => (localStorage[key] = save)),
      text,
    );
    await game.reload();
    await expect(game.message).toContainText(told);
    await game.keys(SOLUTION);
    await game.reload();
    await expect(game.message).not.toContainText(told);
    expect(await stored(page)).toMatchObject({ "hanoi:game:1": text, "hanoi:aside:1:hanoi:records": text });
  });
}

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  denied: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};
for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the game plays and says so once`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await game.keys("13");
    await expect(game.message).toContainText("can't be saved");
    await game.keys("12 32 13 21 23 13");
    await game.shows("CCC", 7);
    await expect(game.message).not.toContainText("can't be saved");
  });
}

test("a bad count, typed or in a link, leaves the game as it was", async ({ game, page }) => {
  await game.open("?disks=4");
  await game.keys("13");
  for (const count of ["0", "65", "2.5", "abc"]) {
    await game.enter("Disks", count);
    await expect(game.message).toContainText(
      `“${count}” won't do for disks. Use a whole number from 1 to 64.`,
    );
    await game.open(`?disks=${count}`);
    await expect(game.message).toContainText(`“${count}”`);
    await game.shows("CAAA", 1);
    await expect(page).toHaveURL(/\?disks=4$/);
  }
});

test("a link's language and mode belong to its tab alone", async ({ game, page }) => {
  await game.open("?lang=ja&show=none");
  await game.press("円盤を増やす");
  await game.reload();
  await expect(page).toHaveURL(/\?disks=4&show=none&lang=ja$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(game.optimum).toHaveCount(0);
  await expect((await game.otherTab()).optimum).toHaveText("15");
});

test("settings last, and single keys can be turned off", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("checkbox").uncheck();
  await page.getByRole("radio", { name: "简体中文" }).check();
  await expect(game.dialog).toHaveAccessibleName("设置");
  await page.keyboard.press("Escape");
  await expect(game.button("菜单")).toBeFocused();
  await game.reload();
  await game.keys("13");
  await game.shows("AAA", 0);
  await expect(page).toHaveTitle("汉诺塔");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 30)");
});

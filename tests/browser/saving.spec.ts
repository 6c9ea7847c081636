import { readFileSync } from "node:fs";
import { expect, SEVENTEEN, SOLUTION, test } from "./fixtures";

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

test("a second try outlasts a reload, and leads back to the cleared game", async ({ game }) => {
  await game.open("?disks=4");
  await game.keys(SEVENTEEN);
  await game.enter("Go to move", "5");
  await game.drag("C", "B");
  await game.reload();
  await game.shows("ABBA", 6);
  await expect(game.message).toContainText("second try");
  await game.press("Back to the first game");
  await game.enter("Go to move", "17");
  await expect(game.clear.locator("[data-stars]")).toHaveAttribute("data-stars", "2");
});

test("every unfinished game is listed under Puzzles", async ({ game }) => {
  await game.open();
  for (const [keys, button] of [
    ["12 21 12 13", "Add a disk"],
    ["12", "Remove a disk"],
    ["12", "Restart"],
  ]) {
    await game.keys(keys);
    await game.press(button);
  }
  await game.reload();
  await game.fromPuzzles(/^Go on: Level 2.*4 moves/);
  await game.shows("BCA", 4);
});

test("a real save of version 1 opens whole, with its stars", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    (save) => Object.assign(localStorage, JSON.parse(save)),
    readFileSync("tests/fixtures/save-v1.json", "utf8"),
  );
  await game.open();
  await game.shows(`${"B".repeat(63)}C`, 2n ** 63n + 1n);
  await game.fromPuzzles(/^Go on: 4 disks/);
  await game.shows("CBCA", 2);
  await game.fromPuzzles("Level 2, Three disks, 3 of 3 stars");
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^3 7 1 undo 0:01.48/ })).toBeVisible();
});

test("a real save of version 2 opens whole, and its clears get their ticks", async ({ game, page }) => {
  const save = JSON.parse(readFileSync("tests/fixtures/save-v2.json", "utf8"));
  await game.open();
  await page.evaluate((values) => Object.assign(localStorage, values), save);
  await game.open();
  await game.fromMenu("Records");
  const backup = JSON.parse(await game.download("Save a backup"));
  expect([backup.runs.length, backup.games.length, backup.done]).toEqual([1, 3, ["level-5"]]);
  expect(backup.program).toBe(JSON.parse(save["hanoi:program"]).source);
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
    expect(await game.stored()).toMatchObject({ "hanoi:game:1": text, "hanoi:records": text });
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
    await expect(game.clear).toContainText("would not store this result");
  });
}

test("a run that storage refused is stored once it can be", async ({ game, page }) => {
  await game.open("?disks=1");
  await page.evaluate(() => (window.setItem = Storage.prototype.setItem));
  await page.evaluate(BROKEN_STORAGE.full);
  await game.keys("13");
  await expect(game.clear).toContainText("would not store");
  await page.evaluate(() => (Storage.prototype.setItem = window.setItem));
  await game.press("Play again");
  expect(await game.storedRuns()).toHaveLength(1);
});

test("a program that storage refused stays marked as not saved, and is in the backup", async ({
  game,
  page,
}) => {
  await game.open("?panel=code");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (/program|run/.test(key)) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await page.getByRole("textbox", { name: "Program" }).press("Control+a");
  await page.keyboard.type("x = 1");
  await game.drag("A", "C");
  await game.shows("CAA", 1);
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  await game.peg("A").focus();
  await game.keys(SOLUTION.slice(2));
  await game.fromMenu("Records");
  expect(JSON.parse(await game.download("Save a backup"))).toMatchObject({
    program: "x = 1",
    runs: [{ moves: "7" }],
  });
});

test("the browser is asked to keep the saves once there is a record, and not before", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await game.open("?disks=2");
  await game.keys("12 13");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await game.keys("23");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("a reload keeps the open panel, and does not make the puzzle a task", async ({ game, page }) => {
  await game.open("?disks=4");
  await game.tab("Check");
  await game.reload();
  await expect(page.getByRole("textbox", { name: "Move list" })).toBeVisible();
  await expect(game.panel).not.toContainText("The task");
  await expect(page).toHaveURL(/\?disks=4$/);
});

test("a link that sets the program as a task keeps it out of Recursion", async ({ game }) => {
  await game.open("?disks=4&panel=code");
  await game.tab("Recursion");
  await expect(game.panel).toContainText("the answer is hidden");
});

test("a streak outlasts a flight east, and a visit with the date set ahead", async ({ game, page }) => {
  const visit = async (zone, time, query) => {
    await game.devTools("Emulation.setTimezoneOverride", { timezoneId: zone });
    await page.clock.setFixedTime(time);
    await game.open(query);
  };
  await visit("America/New_York", "2027-03-01T12:00Z", "?disks=2");
  await game.keys("12");
  for (const time of ["2026-12-22T03:00Z", "2026-12-23T03:00Z"]) {
    await visit("America/New_York", time, "?daily");
    await game.clearByHand();
  }
  await visit("Europe/London", "2026-12-23T12:00Z", "");
  await page.getByRole("button", { name: /^Puzzles/ }).click();
  await expect(game.dialog).toContainText("2 days in a row");
});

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
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 27, 36)");
});

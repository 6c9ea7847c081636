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
  expect(Object.keys(await game.stored())).toHaveLength(1);
});

test("a page that comes back from the back/forward cache catches up", async ({ game }) => {
  await game.open("?disks=4");
  await game.keys("12");
  await game.open("?disks=4&lang=en");
  await game.keys("13 23");
  // Playwright loses hold of a page that is restored, so the browser's own tools read it.
  await game.devTools("Runtime.evaluate", { expression: "history.back()" });
  const expression = `[location.search, document.querySelector('[data-testid="moves"]').textContent, performance.getEntriesByType("navigation")[0].type].join()`;
  await expect
    .poll(async () => (await game.devTools("Runtime.evaluate", { expression })).result.value)
    .toBe("?disks=4,3,navigate");
});

test("two tabs that clear at once keep both runs", async ({ game }) => {
  await game.open("?disks=1");
  const other = await game.otherTab("?disks=3");
  await other.keys(SOLUTION.slice(0, -2));
  await Promise.all([game.keys("13"), other.keys("13")]);
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^(1 1|3 7) / })).toHaveCount(2);
});

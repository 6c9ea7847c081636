import { expect, SHOW, SOLUTION, test } from "./fixtures";

const WASTEFUL = "13 12 32 13 23 31 23 13";

test("opening a tab forfeits nothing", async ({ game }) => {
  await game.open();
  for (const name of ["Moves", "Recursion", "Map"]) {
    await game.tab(name);
    await expect(game.button(SHOW)).toBeVisible();
  }
  await game.keys(SOLUTION);
  await expect(game.message).toContainText("New record!");
  await expect(game.button(SHOW)).toHaveCount(0);
});

test("the review marks a mistake, and lets the player try it again", async ({ game, page }) => {
  await game.open();
  await game.keys(WASTEFUL);
  await game.press("Review moves");
  await expect(page.getByRole("option", { name: /cost/ })).toHaveAccessibleName(
    "Move 5: disk 1 from B to C, cost 1 extra move",
  );
  await game.press("Try that move again");
  await game.shows("BBC", 4);
  await game.keys("23");
  await expect(game.panel).toContainText("Not that one");
  await game.press("Try that move again");
  await game.keys("21");
  await expect(game.panel).toContainText("as good as any");
  await game.press("Back to the review");
  await page.getByRole("option", { name: /^Move 8:/ }).click();
  await game.shows("CCC", 8);
  expect(await game.download("Download")).toMatch(/^# disks=3 .*\nMove disk 1 from A to C\n(.*\n){7}$/);
});

test("the list of 2⁶⁴ moves follows the cursor, scrolls and jumps", async ({ game, page }) => {
  await game.open("?disks=64");
  await game.press("Solve");
  await game.enter("Go to move", String(2n ** 63n));
  await game.tab("Moves");
  const selected = page.getByRole("option", { selected: true });
  await expect(selected).toContainText("Disk 64: A → C");
  await expect(selected).toBeInViewport();
  const list = page.getByRole("listbox");
  await list.evaluate((element) => element.scrollTo(0, 0));
  await page.getByRole("option", { name: `Move ${(2n ** 63n - 10_005n).toLocaleString("en")}:` }).click();
  await expect(game.moves).toHaveText((2n ** 63n - 10_005n).toLocaleString("en"));
  expect(await page.getByRole("option").count()).toBeLessThan(30);
  await list.press("End");
  await expect(selected).toContainText("18,446,744,073,709,551,615");
  await expect(selected).toBeInViewport();
});

test("the recursion jumps to a call, steps over it, and shows its roles", async ({ game, page }) => {
  await game.open("?disks=4");
  await game.tab("Recursion");
  await game.press(SHOW);
  const tree = page.getByRole("region", { name: "Call tree" });
  await tree.getByRole("button", { name: "move(3, from B, to C, via A) 7 moves" }).click();
  await game.shows("BBBC", 8);
  await expect(game.peg("B")).toContainText("source");
  await expect(game.peg("A")).toContainText("spare");
  await expect(page.locator('[data-state="idle"]')).toHaveText("4");
  await expect(game.panel).toContainText("T(3) = 2·T(2) + 1");
  await game.press("Step over");
  await game.shows("CCCC", 15);
  await game.enter("Go to move", "0");
  await game.peg("A").click();
  await game.peg("C").click();
  await expect(game.panel).toContainText("Disk 4 must reach C, so disks 1 to 3 must gather on B.");
  await expect(game.peg("A")).not.toContainText("source");
});

test("the map previews a position, and a neighbour makes its move", async ({ game, page }) => {
  await game.open("?disks=2");
  await game.tab("Map");
  const box = await page
    .getByRole("img", { name: "Map of every position" })
    .locator("path")
    .first()
    .boundingBox();
  await page.mouse.move(box.x + 2, box.y + box.height - 2);
  await expect(page.getByTestId("preview")).toHaveText("BB");
  await page.mouse.click(box.x + box.width * (2 / 3), box.y + box.height / 3);
  await game.shows("BA", 1);
  await game.press("Disk 2: A → C");
  await game.shows("BC", 2);
  await game.press(SHOW);
  await expect(game.panel).toContainText("Shortest way on: 1");
  await game.enter("Disks", "30");
  await expect(game.panel.getByRole("img")).toHaveCount(2);
});

test("records download as CSV, and are cleared only after a question", async ({ game }) => {
  await game.open();
  await game.keys(`${WASTEFUL} r ${SOLUTION}`);
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^3 7 0 undos/ })).toBeVisible();
  expect(await game.download("Download CSV")).toMatch(
    /^\ufeffDisks,Fewest moves,.*\r\n3,7,0,\d+,0,3,classic,A,C\r\n$/,
  );
  await game.press("Clear records");
  await game.press("Keep them");
  await expect(game.dialog).toContainText("0 undos");
  await game.press("Clear records");
  await game.press("Delete them");
  await expect(game.dialog).not.toContainText("0 undos");
});

test("show=none tells the optimum nowhere", async ({ game, page }) => {
  const keepsSecret = async () =>
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /4,?095|optimum|hour|Hint|Solve\b|Check\b|counts as help|Shortest/i,
    );
  await game.open("?disks=12&show=none");
  await game.keys("h 12 h");
  for (const name of ["Moves", "Recursion", "Map"]) {
    await game.tab(name);
    await expect(game.panel).not.toContainText("Loading");
    await keepsSecret();
  }
  await game.press("Classic, 3 pegs");
  await expect(game.button("Play")).toBeVisible();
  await keepsSecret();
  await game.press("Close");
  await game.enter("Disks", "3");
  await game.keys(WASTEFUL);
  await game.shows("CCC", 8);
  await keepsSecret();
});

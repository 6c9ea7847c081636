import { textbook } from "../unit/support/oracle";
import { expect, PHONE, test } from "./fixtures";

const listOf = (disks) =>
  textbook(disks)
    .map(({ from, to }) => `${"ABC"[from]} -> ${"ABC"[to]}`)
    .join("\r\n");
const choose = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

test.beforeEach(async ({ game }) => {
  await game.open("?disks=5");
  await game.keys("12");
  await game.tab("Check");
});

test("a bad list stops before its fault, and leaves the player's game alone", async ({ game, page }) => {
  await page
    .getByRole("textbox", { name: "Move list" })
    .fill("<img src=x> disks: 3\nA -> C\nA -> B\nA -> B\nC -> B");
  await expect(game.panel).toContainText("Move 3 is illegal");
  await expect(game.panel).toContainText("<img src=x>");
  await game.shows("CBA", 2);
  await expect(page.locator('[data-arrow="fault"]')).toBeVisible();
  await expect(game.message).toContainText("Disk 3 is larger than disk 2");
  await game.drag("C", "B");
  await game.shows("CBA", 2);
  await expect(page).toHaveURL(/\?disks=5$/);
  await game.press("Back to my game");
  await game.shows("BAAAA", 1);
  await game.press("Show it on the board");
  await game.reload();
  await expect(game.panel).toContainText("Move 3 is illegal");
  await game.shows("BAAAA", 1);
});

test("each example has the verdict that it is named for, and none sets a record", async ({ game }) => {
  const verdicts = { "With a bug": "illegal", "Too long": "first wasted move is move 5", Correct: "Optimal" };
  for (const [example, verdict] of Object.entries(verdicts)) {
    await game.press(example);
    await expect(game.panel).toContainText(verdict);
  }
  expect(await game.storedRuns()).toEqual([]);
});

test("a setting corrects the reading of a UTF-16 file", async ({ game, page }) => {
  await choose(page, Buffer.from(`\ufeff${listOf(3)}`, "utf16le"));
  await expect(game.panel).toContainText("Optimal");
  await page.getByText("Correct the reading").click();
  await game.panel.getByLabel("Goal").fill("B");
  await expect(game.panel).toContainText("Wrong goal");
});

test("a long file is checked outside the text box, and a dropped one too", async ({ game, page }) => {
  await choose(page, Buffer.from(listOf(16)));
  await game.shows("C".repeat(16), 65_535);
  await expect(game.panel).toContainText("out.txt");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(2 ** 27 + 1)], "huge.txt"));
    return transfer;
  });
  await game.peg("B").dispatchEvent("drop", { dataTransfer });
  await expect(game.panel).toContainText("over the limit of 128 MB");
  await game.shows("BAAAA", 1);
});

test("a check can be cancelled", async ({ game, page, context }) => {
  await context.route("**/check-*.js", () => undefined);
  await game.press("Correct");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.press("Cancel");
  await expect(game.panel).toContainText("cancelled");
  await game.shows("BAAAA", 1);
});

const box = (page) => page.getByRole("textbox", { name: "Move list" });
const finding = (page, verdict) => page.locator(`[data-verdict="${verdict}"]`);

test("a list of another puzzle says so, and one button judges it against the board's", async ({
  game,
  page,
}) => {
  await box(page).fill(listOf(4));
  await expect(finding(page, "optimal").locator("b")).toContainText("Optimal for 4 disks from A to C");
  await expect(finding(page, "optimal")).toHaveAttribute("data-tone", "plain");
  await expect(finding(page, "optimal")).toContainText("5 disks from A to C");
  await game.press("Judge against the board's puzzle");
  await expect(finding(page, "unfinished")).toContainText("15 of 31 moves");
  await expect(game.button("Judge against the board's puzzle")).toBeHidden();
  await game.reload();
  await expect(finding(page, "unfinished")).toContainText("15 of 31 moves");

  await box(page).press("Control+End");
  await page.keyboard.type("\nC -> A");
  await expect(finding(page, "unfinished")).toContainText("16 of 31 moves");
  await box(page).fill(listOf(3));
  await expect(finding(page, "optimal")).toContainText("3 disks");
});

test("a link fixes the task, names the slip, and keeps the text over a reload", async ({ game, page }) => {
  await game.open("?disks=4&panel=check");
  await expect(game.panel).toContainText("The task: 4 disks from A to C.");
  await expect(game.button("Correct")).toBeHidden();
  await box(page).fill(listOf(3));
  await expect(finding(page, "unfinished")).toContainText("the base case stops one disk too early");
  await expect(game.panel).not.toContainText("(given)");
  await game.reload();
  await expect(box(page)).toHaveValue(listOf(3).replaceAll("\r", ""));
  await expect(finding(page, "unfinished")).toContainText("Judged as 4 disks");
});

test("files that are dropped on the board open Check, which names the one that it judges", async ({
  game,
  page,
}) => {
  await game.tab("Moves");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "out.txt"));
    transfer.items.add(new File(["A -> B"], "other.txt"));
    return transfer;
  }, listOf(5));
  await game.peg("A").dispatchEvent("drop", { dataTransfer });
  await expect(finding(page, "optimal")).toBeVisible();
  await game.shows("CCCCC", 31);
  await expect(game.panel).toContainText(/out\.txt.*Only the first of the 2 files/);
  await box(page).fill(listOf(3));
  await expect(game.panel).not.toContainText(/out\.txt|Only the first/);
});

test("in a phone's sheet, Check brings up the verdict that typing left out of sight", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await box(page).pressSequentially("A -> B\nA -> C\nB -> C");
  const headline = finding(page, "optimal").locator("b");
  await expect(headline).toBeVisible();
  await expect(headline).not.toBeInViewport({ ratio: 0.9 });
  await game.panel.getByRole("button", { name: "Check" }).click();
  await expect(headline).toBeInViewport({ ratio: 0.9 });
});

test("the detector of encodings loads only for a file, and a refusal names its guess", async ({
  game,
  page,
}) => {
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await game.panel.getByLabel("Move list").fill(listOf(2));
  await expect(game.panel).toContainText("Optimal");
  expect(await scripts()).not.toContain("/decode-");
  await choose(page, Buffer.from("Je n'ai pas trouvé la réponse à ce problème, désolé.", "latin1"));
  await expect(game.panel).toContainText("was read as Windows-1252");
  expect(await scripts()).toContain("/decode-");
});

import { expect, Game, SEVENTEEN, SOLUTION, test } from "./fixtures";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
/** As Notepad may have saved it again. */
const load = (game, text) =>
  game.page.getByLabel("Load a backup").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
  });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("runs are compared and charted, download as CSV, and are cleared only after a question", async ({
  game,
}) => {
  await game.open();
  await game.keys(`12 21 ${SOLUTION} r ${SOLUTION}`);
  await expect(game.clear).toContainText("New record: 2 moves fewer");
  await game.fromMenu("Records");
  const row = game.dialog.getByRole("row", { name: /^3 7 0:\d\d\.\d\d/ });
  await expect(game.dialog.getByRole("figure", { name: "The times of the last 2 runs" })).toBeVisible();
  expect(await game.download("Download CSV")).toMatch(
    /^\ufeffDisks,Fewest moves,.*\r\n3,7,0,(?!0,)[\d.]+,0,3,classic,A,C,\d+,\r\n$/,
  );
  await game.press("Clear records");
  await game.press("Keep them");
  await expect(row).toBeVisible();
  await game.press("Clear records");
  await game.press("Delete them");
  await game.reload();
  await game.fromMenu("Records");
  await expect(game.button("Clear records")).toBeDisabled();
});

test("a fastest run with more moves than the fewest says how many", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?disks=2");
  await game.keys("13 32 13 23 r 12");
  await page.clock.fastForward("05:00");
  await game.keys("13 23");
  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^2 3 0:\d\d\.\d\d in 4 moves/ })).toBeVisible();
});

test("a shared run replays, sets no record, and offers its puzzle", async ({ game, page }) => {
  await game.open("?disks=4");
  await game.keys(SEVENTEEN);
  await game.press("Share");
  await expect(game.clear).toContainText("Link copied");
  const [, query] = /★★☆ 17 moves in .*\n.*(\?disks=4&moves=\w{17}&time=\d+)$/.exec(await clipboard(page));
  await game.open(query);
  await game.shows("CCCC", 17);
  await expect(game.message).toContainText(/17 moves in .*\sIt can be done in 15/);
  await game.press("Try this puzzle");
  await game.shows("AAAA", 0);
  expect(await game.storedRuns()).toHaveLength(1);
  await game.open("?disks=4&moves=11");
  await expect(game.message).toContainText("move 2");
});

test("Copy link leaves out the sender's own settings", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("Settings");
  await page.getByRole("radio", { name: "Coach" }).check();
  await game.press("Close");
  await game.fromMenu("Copy link");
  await expect(game.message).toContainText("Link copied");
  expect(await clipboard(page)).toBe(`${game.url}?disks=3`);
});

test("another browser merges a backup, and a damaged one changes nothing", async ({ game, browser }) => {
  await game.open();
  await game.keys(`${SOLUTION} r 13 12`);
  await game.fromMenu("Records");
  const backup = await game.download("Save a backup");

  const other = await new Game(
    await browser.newPage({ viewport: { width: 360, height: 400 } }),
    game.url,
  ).open("?disks=1");
  await other.keys("13");
  await other.fromMenu("Records");
  const saves = async () => ({ ...(await other.stored()), "hanoi:revision": undefined });
  const before = await saves();
  for (const [text, told] of [
    ["Disks,Moves", "not a Hanoi backup"],
    [backup.slice(0, -9), "damaged"],
  ]) {
    await load(other, text);
    await expect(other.dialog).toContainText(told);
  }
  expect(await saves()).toEqual(before);
  for (const told of ["Added 1 run and 1 unfinished game", "no run or unfinished game that was not here"]) {
    await load(other, backup);
    await expect(other.dialog.getByText(told)).toBeInViewport();
  }
  await other.reload();
  expect(await other.storedRuns()).toHaveLength(2);
  await other.fromPuzzles(/^Go on: Level 2/);
  await other.shows("CBA", 2);
  await other.page.close();
});

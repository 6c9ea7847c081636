import { expect, PHONE, SEVENTEEN, SOLUTION, test } from "./fixtures";

const stars = (game) => game.clear.locator("[data-stars]");
const next = (game) => game.plan.locator("[data-next]");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wasteful clear leads through a lesson to three stars", async ({ game, page }) => {
    await game.open();
    const board = await page.getByRole("group", { name: "Board" }).boundingBox();
    await game.keys(`12 21 ${SOLUTION}`);
    await expect(game.button("Learn the trick")).toBeFocused();
    for (const name of ["Learn the trick", "Try for 7", "Next level", "Review moves", "Share"])
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });

    await game.press("Learn the trick");
    await expect(game.plan).toContainText(/3.C.*2.B.*1.C/);
    await expect(game.spoken).toContainText("Move disk 1 from A to C. Why: 3 to C, so 2 to B, so 1 to C.");
    await game.keys("12");
    await expect(game.plan).toContainText("Now disk 1 is in the way of disk 2.");
    await expect(game.plan.locator("li").last()).toHaveCSS("outline-style", "none");
    await game.press("Take it back");
    for (const [disk, from, to] of ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"]) {
      await expect(next(game)).toHaveAttribute("data-next", disk + to);
      await game.touchDrag(from, to);
    }
    await expect(game.clear).toContainText("Lesson finished!");
    expect(await page.getByRole("group", { name: "Board" }).boundingBox()).toEqual(board);

    await game.press("Now without help");
    await expect(game.plan).toHaveCount(0);
    await game.keys(SOLUTION);
    await expect(stars(game)).toHaveAttribute("data-stars", "3");
  });

  test("a level's idea and the clear's ways on stay, sideways and beside Explore", async ({ game, page }) => {
    await game.open("?disks=1");
    await game.keys("13");
    for (const [viewport, query] of [
      [{ width: 640, height: 300 }, "?level=5"],
      [PHONE.viewport, "?level=5&panel=moves"],
    ]) {
      await page.setViewportSize(viewport);
      await game.open(query);
      await expect(game.message.getByText("And disk 1?").first()).toBeInViewport({ ratio: 1 });
      await game.keys(SEVENTEEN);
      for (const name of ["Learn the trick", "Share"]) await game.button(name).click({ trial: true });
    }
  });

  test("a paused replay goes on, and whoever tries it is told how they compare", async ({ game }) => {
    await game.open("?disks=2&moves=2d262&time=60000");
    await game.shows("CA", 1);
    await game.press("Undo");
    await game.press("Continue");
    await expect(game.button("Continue")).toHaveCount(0);
    await game.press("Try this puzzle");
    await expect(game.page.getByTestId("rival")).toHaveText("To beat: 5 moves in 1:00.00");
    await game.keys("12 13 23");
    await expect(game.clear).toContainText("You beat the shared run by 2 moves.");
  });
});

test("the trick moves three disks as one, and the chapter's end is marked", async ({ game, page }) => {
  await game.open("?level=4");
  await game.clearByHand();
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (...args) {
      if (this.dataset.disk) window.flown.push(this.dataset.disk);
      return animate.apply(this, args);
    };
  });
  await game.press("Next level");
  await game.shows("BBBA");
  expect((await page.evaluate(() => window.flown)).slice(0, 3)).toEqual(["1", "2", "3"]);
  await game.press("Skip");
  await expect(game.button("See the trick")).toBeVisible();
  await game.clearByHand();
  await expect(stars(game)).toHaveAttribute("data-stars", "3");
  await game.press("Next level");
  await expect(game.spoken).toContainText(/Level 6.*Move the tower to C\./);
  await game.clearByHand();
  await expect(game.clear).toContainText("You can now move a tower of any height.");
  await game.press("Play again");
  await game.clearByHand();
  await expect(game.clear).toContainText(/your best|New record/);
  await expect(game.clear).not.toContainText("chapter 1");
});

test("a long chain folds, and four pegs have none", async ({ game }) => {
  await game.open("?disks=12&show=coach");
  await expect(game.plan).toContainText(/^12.C\W+3.B\W*2.C\W*1.B/);
  await game.open("?disks=4&pegs=4&show=coach");
  await expect(game.plan).toContainText("there is no rule to tell");
  await expect(next(game)).toHaveAttribute("data-next", /^1[BCD]$/);
});

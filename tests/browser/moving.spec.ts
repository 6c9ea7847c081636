import { expect, middleOf, PHONE, SOLUTION, test } from "./fixtures";

test.beforeEach(({ game }) => game.open());

test("keys clear the game, which then locks until a new count", async ({ game, page }) => {
  await expect(game.message).toContainText("Move the tower to C. Never put a disk on a smaller one.");
  await game.keys(SOLUTION);
  await expect(page.getByRole("heading", { name: "CLEAR!!" })).toBeVisible();
  await expect(game.message).toContainText(
    /Cleared! 3 of 3 stars\. 7 moves in 0:\d\d\.\d\d\.\sIt can't be done in fewer/,
  );
  await expect(game.clear).not.toContainText("New record");
  await game.keys("31");
  await game.drag("C", "A");
  await game.shows("CCC", 7);
  await game.press("Add a disk");
  await game.shows("AAAA", 0);
  await expect(game.optimum).toHaveText("15");
  await expect(page).toHaveURL(/\?disks=4$/);
  await expect(game.message).not.toContainText("Never put");
});

test("arrows, Enter, Space, Escape, undo and redo work from the keyboard", async ({ game, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.enter("Disks", "４");
  await expect(game.peg("A")).toBeFocused();
  await press("Enter", "ArrowLeft", "Space", "ArrowRight", "Enter", "Escape");
  await game.shows("CAAA", 1);
  await expect(game.peg("A")).toHaveAccessibleName("Peg A: disks 4, 3, 2 from the bottom.");
  await press("Control+z");
  await game.shows("AAAA", 0);
  await press("Control+Shift+z", "Meta+z", "Control+y");
  await game.shows("CAAA", 1);
  await page.getByRole("spinbutton").pressSequentially("r12");
  await game.shows("CAAA", 1);
});

test("a refused disk stays held after a click, and goes home after a drag", async ({ game }) => {
  await game.peg("B").click();
  await expect(game.held).toHaveCount(0);
  for (const peg of "ABAB") await game.peg(peg).click();
  await expect(game.message).toContainText("Disk 2 is larger than disk 1, so it can't go on B.");
  await expect(game.held).toHaveText("2");
  await game.peg("A").click();
  await game.carry("A", "B");
  await expect(game.peg("B")).toHaveAttribute("data-light", "refused");
  await game.page.mouse.up();
  await expect(game.held).toHaveCount(0);
  await game.shows("BAA", 1);
});

test("a dragged disk leans with its motion, and rights itself when that stops", async ({ game, page }) => {
  const disk = page.locator('[data-disk="1"]');
  await disk.evaluate((element) => {
    window.leans = [];
    new MutationObserver(() => window.leans.push(parseFloat(element.style.rotate) || 0)).observe(element, {
      attributeFilter: ["style"],
    });
  });
  await game.carry("A", "C", 8);
  expect(await page.evaluate(() => Math.max(...window.leans))).toBeGreaterThan(0);
  await expect(disk).toHaveCSS("rotate", "0deg");
  await page.mouse.up();
  await expect(disk).toHaveCSS("rotate", "none");
});

test("a dragged disk follows the pointer, and a release outside sends it home", async ({ game, page }) => {
  await game.carry("A", "C");
  await expect(game.peg("C")).toHaveAttribute("data-light", "allowed");
  await expect(game.held).toHaveCSS("outline-style", "none");
  const { x } = await game.grip("C");
  await expect
    .poll(async () => {
      const box = await game.held.boundingBox();
      return Math.abs(box.x + box.width / 2 - x);
    })
    .toBeLessThan(2);
  await page.mouse.move(x, 20);
  await page.mouse.up();
  await expect(game.held).toHaveCount(0);
  await game.shows("AAA", 0);
});

test("flicks with no pause land where they are released, on a slow CPU", async ({ game }) => {
  await game.devTools("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const [from, to] of ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]) await game.drag(from, to, 1);
  await game.shows("CCC", 7);
});

test("a disk in flight or snapping back can be taken again", async ({ game }) => {
  await game.keys("13");
  await game.drag("C", { x: 600, y: 10 }, 1);
  await game.drag("C", "B", 1);
  await game.peg("B").click();
  await game.peg("A").click();
  await game.shows("AAA", 3);
});

test("a shaky click is a click", async ({ game }) => {
  const { x, y } = await game.grip("A");
  await game.drag("A", { x: x + 7, y: y - 5 });
  await expect(game.held).toHaveText("1");
  await game.peg("C").click();
  await game.shows("CAA", 1);
});

test("a swipe from one column to another makes that move", async ({ game, page }) => {
  const { x, y } = await game.grip("A");
  await page.mouse.move(x, y - 180);
  await page.mouse.down();
  await page.mouse.move((await game.grip("B")).x, y, { steps: 3 });
  await page.mouse.up();
  await game.shows("BAA", 1);
});

test("a chosen disk has a red outline, shows where it would land, and is dragged on from where it hangs", async ({
  game,
  page,
}) => {
  await game.keys("13 1");
  await expect(game.held).toHaveCSS("outline-color", "rgb(224, 32, 32)");
  await expect(game.peg("B").locator('[data-outline="landing"]')).toBeVisible();
  await expect(game.peg("C").locator('[data-outline="landing"]')).toHaveCount(0);
  const { y } = await game.grip("A");
  await game.carry("A", { x: 640, y });
  expect(Math.abs((await middleOf(game.held)).y - y)).toBeLessThan(3);
  await page.mouse.up();
  await game.shows("CBA", 2);
});

test("a pointer move of a drag changes nothing but the dragged disk", async ({ game, page }) => {
  await game.open("?disks=20");
  await game.carry("A", "B");
  await page.evaluate(() => {
    window.changed = new Set();
    new MutationObserver((records) => {
      for (const { target } of records) window.changed.add(target.textContent);
    }).observe(document.querySelector("[data-board]"), { attributes: true, childList: true, subtree: true });
  });
  await page.mouse.move(660, 400, { steps: 5 });
  expect(await page.evaluate(() => [...window.changed])).toEqual(["1"]);
});

test("a pen drags", async ({ game }) => {
  const pen = { pointerType: "pen", button: "left", clickCount: 1 };
  const [from, to] = [await game.grip("A"), await game.grip("B")];
  await game.devTools("Input.dispatchMouseEvent", { type: "mousePressed", ...pen, ...from });
  await game.devTools("Input.dispatchMouseEvent", { type: "mouseMoved", ...pen, ...to });
  await game.devTools("Input.dispatchMouseEvent", { type: "mouseReleased", ...pen, ...to });
  await game.shows("BAA", 1);
});

const INTERRUPTIONS = {
  Restart: [(game) => game.keys("r"), "AAA", 0],
  Undo: [(game) => game.page.keyboard.press("Control+z"), "AAA", 0],
  Escape: [(game) => game.page.keyboard.press("Escape"), "CAA", 1],
  "a new count": [(game) => game.enter("Disks", "2"), "AA", 0],
  "a resize": [(game) => game.page.setViewportSize({ width: 1100, height: 700 }), "CAA", 1],
};
for (const [name, [interrupt, position, moves]] of Object.entries(INTERRUPTIONS)) {
  test(`${name} during a drag ends it cleanly`, async ({ game, page }) => {
    await game.keys("13");
    await game.carry("A", "B");
    await interrupt(game);
    await expect(game.held).toHaveCount(0);
    await page.mouse.up();
    await game.shows(position, moves);
    await expect(game.held).toHaveCount(0);
    await game.drag("A", "B");
    await expect(game.moves).toHaveText(String(moves + 1));
  });
}

test("Undo and Restart put a held disk down", async ({ game }) => {
  for (const button of ["Undo", "Restart"]) {
    await game.keys("13 1");
    await game.press(button);
    await expect(game.held).toHaveCount(0);
    await game.shows("AAA", 0);
  }
});

test("a buried disk says why it stays, and no disk is mounted again for a move", async ({ game, page }) => {
  const disk = await page.locator('[data-disk="1"]').elementHandle();
  await page.locator('[data-disk="3"]').dragTo(game.peg("B"));
  await expect(game.message).toContainText("Disk 3 is under disk 1");
  await game.drag("A", "B");
  expect(await disk.evaluate(({ isConnected, dataset }) => isConnected && dataset.on)).toBe("B");
});

test("an open menu keeps keys, and the click that dismisses it, from the board", async ({ game, page }) => {
  await game.press("Menu");
  await game.keys("13");
  const { x, y } = await game.grip("A");
  await page.mouse.click(x, y);
  await expect(game.dialog).toHaveCount(0);
  await expect(game.held).toHaveCount(0);
  await game.shows("AAA", 0);
});

test("Enter on an unchanged count keeps the game, and an arrow steps from what is typed", async ({
  game,
  page,
}) => {
  await game.keys("13");
  const field = page.getByRole("spinbutton");
  await field.press("Enter");
  await game.shows("CAA", 1);
  await field.fill("10");
  await field.press("ArrowUp");
  await game.shows("A".repeat(11), 0);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap straight after a drag counts, on the board and on a button", async ({ game }) => {
    await game.touchDrag("A", "C");
    await game.peg("A").tap();
    await game.peg("B").tap();
    await game.shows("CBA", 2);
    await game.touchDrag("C", "B");
    await game.button("Undo").tap();
    await game.shows("CBA", 2);
  });

  test("a second finger neither drops the disk nor moves another", async ({ game }) => {
    const [a, b, c] = [await game.grip("A"), await game.grip("B"), await game.grip("C")];
    await game.touch("touchStart", { ...a, id: 0 });
    await game.touch("touchMove", { x: a.x + 40, y: a.y - 40, id: 0 });
    await game.touch("touchStart", { x: a.x + 40, y: a.y - 40, id: 0 }, { ...b, id: 1 });
    await game.touch("touchEnd", { ...b, id: 1 });
    await expect(game.held).toHaveText("1");
    await game.touch("touchMove", { ...c, id: 0 });
    await game.touch("touchEnd");
    await game.shows("CAA", 1);
  });

  test("the thinnest disk and the narrowest column can be dragged", async ({ game }) => {
    await game.open("?disks=64");
    await game.touchDrag("A", "B");
    await game.shows(`B${"A".repeat(63)}`, 1);
    await game.open("?disks=4&pegs=6");
    await game.touchDrag("A", "E");
    await game.shows("EAAA", 1);
  });
});

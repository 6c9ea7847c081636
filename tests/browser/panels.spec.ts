import { expect, PHONE, SHOW, SOLUTION, test } from "./fixtures";

const WASTEFUL = "13 12 32 13 23 31 23 13";

test("opening a tab forfeits nothing", async ({ game }) => {
  await game.open();
  for (const name of ["Moves", "Recursion", "Map"]) {
    await game.tab(name);
    await expect(game.button(SHOW)).toBeVisible();
  }
  await game.keys(SOLUTION);
  await expect(game.clear.locator("[data-stars]")).toHaveAttribute("data-stars", "3");
  await expect(game.button(SHOW)).toHaveCount(0);
});

test("the review marks a mistake, and lets the player try it again", async ({ game, page }) => {
  await game.open();
  await game.keys(WASTEFUL);
  await game.press("Review moves");
  await expect(page.getByRole("option", { name: /cost/ })).toHaveAccessibleName(
    "Move 5: disk 1 from B to C, cost 1 extra move",
  );
  await expect(game.panel).toContainText("Disk 2 needed to go to C, so disk 1 belonged on A.");
  await game.shows("CBC", 5);
  await expect(game.panel.getByText("Disk 2 needed")).toBeFocused();
  await game.press("Try that move again");
  await game.shows("BBC", 4);
  await game.keys("23");
  await expect(game.panel).toContainText("Not that one");
  await game.press("Try that move again");
  await game.keys("21");
  await expect(game.panel).toContainText("as good as any");
  await game.press("Back to the first game");
  await page.getByRole("option", { name: /^Move 8:/ }).click();
  await game.shows("CCC", 8);
  expect(await game.download("Download")).toMatch(/^# disks=3 .*\nMove disk 1 from A to C\n(.*\n){7}$/);
});

test("the review speaks only of moves that the player made, and has kept", async ({ game }) => {
  await game.open();
  await game.keys(WASTEFUL);
  await game.press("Review moves");
  await game.press("Try that move again");
  await game.press("Solve");
  await game.shows("CCC", 7);
  await expect(game.panel).not.toContainText("as good as any");

  await game.press("Restart");
  await game.press(SHOW);
  await game.keys("13 32");
  await expect(game.panel).toContainText("so far");
  await game.press("Undo");
  await expect(game.panel).not.toContainText("so far");
});

test("looking back changes no verdict, and moves that were undone are neither listed nor copied", async ({
  game,
  page,
}) => {
  await game.open("?disks=4&panel=moves");
  await game.press(SHOW);
  await game.keys("12 13 23 12 32 21 32 12 13 21 13");
  await page.getByRole("button", { name: /^Show the mistake/ }).click();
  await expect(game.panel).toContainText("2 extra moves so far");
  await page.getByRole("option", { name: /^Move 3:/ }).click();
  await expect(game.panel).toContainText("2 extra moves so far");
  await game.press("Return to move 11");
  for (let undos = 0; undos < 8; undos++) await page.keyboard.press("Control+z");
  await expect(game.panel).toContainText("No move is wasted");
  await expect(page.getByRole("option")).toHaveCount(4);
  expect((await game.download("Download")).match(/^Move/gm)).toHaveLength(3);
});

test("a clicker steps the recursion on and back", async ({ game, page }) => {
  await expect((await openRecursion(game, "?disks=4")).program).toBeVisible();
  for (const [key, position] of [
    ["PageDown", "BBBA"],
    ["PageDown", "BBBC"],
    ["PageUp", "BBBA"],
    ["PageUp", "AAAA"],
  ]) {
    await page.keyboard.press(key);
    await game.shows(position);
  }
  await game.press("Step into");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("region", { name: "Call stack" }).getByRole("button")).toHaveCount(3);
});

test("the board tells the checker's own fault", async ({ game, page }) => {
  await game.open("?disks=3&panel=check");
  await page
    .getByRole("textbox", { name: "Move list" })
    .fill(
      ["1 from A to C", "2 from A to B", "1 from C to A", "3 from A to C"]
        .map((move) => `Move disk ${move}`)
        .join("\n"),
    );
  const fault = "Move 4 is illegal. Disk 3 is not the top disk of A: disk 1 is.";
  await expect(game.panel).toContainText(fault);
  await expect(game.message.getByText(fault).first()).toBeVisible();
});

test("the list of 2⁶⁴ moves follows the cursor, scrolls and jumps", async ({ game, page }) => {
  await game.open("?disks=64");
  await game.press("Solve");
  await page.getByRole("slider", { name: "Timeline" }).press("End");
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

test("the review takes a tower on the wrong peg as one mistake", async ({ game }) => {
  await game.open("?panel=moves");
  await game.keys("12 13 23 12 31 32 12  23 21 31 23 12 13 23");
  await game.press("Show the mistake at move 1");
  await expect(game.panel).toContainText(
    "Moves 1 to 7 cost 7 extra moves. Disk 3 needed to go to C, so the smaller disks belonged on B.",
  );
  await expect(game.button("Next mistake")).toHaveCount(0);
});

test("past the tables, the review leaves out what is not known", async ({ game, page }) => {
  await game.open("?disks=20&pegs=5&panel=moves");
  await game.press(SHOW);
  await game.keys("12 21");
  await expect(game.panel).toContainText("not proved shortest");
  await expect(page.getByRole("option", { name: /cost/ })).toHaveAccessibleName(/^Move 2:/);
  await game.keys("12 13 23 12 14 24 12 15 25 12");
  await expect(game.panel).toContainText("Moves off them are not judged.");
  await expect(game.panel).not.toContainText("so far");
  await expect(game.panel.getByRole("img")).toHaveCount(0);
  await expect(page.getByRole("option", { selected: true })).toHaveAccessibleName(
    "Move 12: disk 7 from A to B",
  );
});

async function openRecursion(game, query) {
  await game.open(`${query}&panel=recursion`);
  const region = (name) => game.page.getByRole("region", { name });
  return { program: region("Program"), tree: region("Call tree"), stack: region("Call stack") };
}

test("the recursion jumps to a call, shows its roles, and steps over it", async ({ game, page }) => {
  const { tree } = await openRecursion(game, "?disks=4");
  await tree.getByRole("button", { name: 'hanoi(3, "B", "C", "A") 7 moves' }).click();
  await game.shows("BBBC", 8);
  await expect(game.peg("B")).toHaveAccessibleName(/source/);
  await expect(game.peg("A")).toHaveAccessibleName(/spare/);
  await expect(game.panel).toContainText("T(3) = 2·T(2) + 1");
  await expect(page.getByText("The lowest 1 is bit 1")).toBeHidden();
  await page.getByText("The moves in binary").click();
  await expect(page.getByText("The lowest 1 is bit 1")).toBeVisible();
  await game.press("Step over");
  await game.shows("CCCC", 15);
  await expect(game.peg("B")).not.toHaveAccessibleName(/source/);
});

test("a row of the call stack lights its own line, and Step over plays only that", async ({ game }) => {
  const { stack } = await openRecursion(game, "?disks=4");
  await game.press("Step into");
  await game.press("Step into");
  await expect(stack.getByRole("button")).toHaveCount(3);
  await stack.getByRole("button").first().click();
  await expect(game.panel).toContainText("plays 7 moves");
  await game.press("Step over");
  await game.shows("BBBA", 7);
});

test("off its path, the program gives way to the plan, and comes back without loss", async ({ game }) => {
  await openRecursion(game, "?disks=4");
  await game.keys("13");
  await expect(game.panel.getByRole("listitem")).toHaveText([
    "Disk 4 must reach C. So first gather disks 1 to 3 on B.",
    "Disk 3 must reach B. So first gather disks 1 and 2 on C.",
    "Disk 2 must reach C. So first get disk 1 to B.",
    "Disk 1 must reach B. The way is clear: move it to B.",
  ]);
  await game.press("Show the program from its start");
  await game.press("Step over");
  await game.shows("BBBA", 7);
  await game.press("Back to the first game");
  await game.shows("CAAA", 1);
});

test("with more pegs, the recursion is three steps, and claims only what is proved", async ({ game }) => {
  await openRecursion(game, "?disks=15&pegs=4");
  await expect(game.panel.getByRole("listitem")).toHaveText([
    /^Park disks 1 to 10 on B.* 49 moves$/,
    /^Move disks 11 to 15 to D.* 31 moves$/,
    /^Bring disks 1 to 10 back.* 49 moves$/,
  ]);
  await expect(game.panel).toContainText("129 moves. It can't be done in fewer.");
  await game.press("Solve");
  await game.enter("Go to move", "60");
  await expect(game.panel.locator("[aria-current]")).toContainText("Move disks 11 to 15");
  await openRecursion(game, "?disks=64&pegs=5");
  await expect(game.panel).toContainText("1,535 moves. No shorter way is known, but that is not proved.");
});

test("on a projector, the program is large and the whole lesson is in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { program, stack } = await openRecursion(game, "?disks=4");
  for (let step = 0; step < 4; step++) await game.press("Step into");
  const size = await program.getByText("if n == 0:").evaluate((line) => getComputedStyle(line).fontSize);
  expect(parseFloat(size)).toBeGreaterThanOrEqual(20);
  await expect(stack).toBeInViewport({ ratio: 1 });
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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the call tree and the steps are above the fold, and the tree follows them", async ({ game }) => {
    const { program, tree } = await openRecursion(game, "?disks=4");
    for (const part of [game.button("Step over"), tree.locator("[aria-current]")])
      await expect(part).toBeInViewport({ ratio: 1 });
    for (let step = 0; step < 4; step++) await game.button("Step into").tap();
    await expect(tree.locator("[aria-current]")).toContainText("hanoi(0,");
    await expect(tree.locator("[aria-current]")).toBeInViewport({ ratio: 0.95 });
    await program.scrollIntoViewIfNeeded();
    await expect(game.button("Step over")).toBeInViewport({ ratio: 0.95 });
  });

  for (const disks of [4, 5, 6, 7])
    test(`a tap beside a neighbour plays that move, with ${disks} disks`, async ({ game, page }) => {
      await game.open(`?disks=${disks}&panel=map`);
      const closeUp = page.getByRole("img", { name: /^Around you/ });
      await expect(closeUp).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await closeUp.locator("path").first().boundingBox();
      // From the tip, disk 1 goes left or right, and which is B depends on parity. The finger errs to the right.
      await page.touchscreen.tap(x + width * 0.4 + 10, y + height * 0.25);
      await game.shows((disks % 2 ? "B" : "C").padEnd(disks, "A"), 1);
    });

  test("a pasted list's verdict comes into view", async ({ game, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await game.open("?disks=2&panel=check");
    await page.evaluate(() => navigator.clipboard.writeText("A -> B\nA -> C\nB -> C"));
    await page.getByRole("textbox", { name: "Move list" }).press("Control+v");
    await expect(game.panel.getByText(/^Optimal/)).toBeInViewport({ ratio: 1 });
  });

  test("the chosen row of Moves is in view", async ({ game, page }) => {
    await game.open();
    await game.keys(WASTEFUL);
    await game.press("Review moves");
    const chosen = page.getByRole("option", { selected: true });
    await expect(chosen).toBeInViewport({ ratio: 1 });
    await game.button("Download").scrollIntoViewIfNeeded();
    await game.press("Undo");
    await expect(chosen).toHaveAccessibleName(/^Move 4:/);
    await expect(chosen).toBeInViewport({ ratio: 1 });
    await game.press("Redo");
    await game.press("Try that move again");
    await game.keys("23");
    await expect(game.panel.getByText("Not that one")).toBeInViewport({ ratio: 1 });
  });
});

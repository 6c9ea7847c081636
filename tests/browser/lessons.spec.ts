import { readFileSync } from "node:fs";
import { expect, SOLUTION, test } from "./fixtures";

const TEACHING = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");

/** The queries of the links that a lesson hands out. */
function linksOf(title) {
  const lesson = TEACHING.split("\n## ").find((section) => section.startsWith(title));
  return Array.from(lesson.matchAll(/<http:[^?>]*(\?[^>]*)>/g), ([, query]) => query);
}

async function findThePattern(game) {
  const clear = game.page.getByTestId("clear");
  await game.open(linksOf("Find the pattern")[0]);
  await game.keys("12 23");
  await expect(clear).toContainText("2 moves");
  await expect(clear).not.toContainText("can be done");
  await expect(clear.locator("[data-stars]")).toHaveCount(0);
  await game.press("Play again");
  await game.keys("13");
  await game.press("One more disk");
  // The second move is refused.
  await game.keys("12 12 1 13 23");
  await game.press("One more disk");
  await game.keys("13 12 32 13 23 31 23 13");
  await game.press("Play again");
  await game.keys(SOLUTION);
  await game.press("One more disk");
  // The bell rings, with four disks begun the wrong way.
  await game.keys("13 12 32");
  await game.shows("BBAA", 3);
  await expect(game.optimum).toHaveCount(0);

  await game.fromMenu("Records");
  await expect(game.dialog.getByRole("row", { name: /^3 7 / })).toBeVisible();
  expect(await game.download("Download CSV")).toMatch(/\n1,1,.*\r\n2,3,.*\r\n3,7,.*\r\n$/);
}

async function watchTheRecursion(game) {
  const [link, fourPegs] = linksOf("Watch the recursion");
  const tree = game.page.getByRole("region", { name: "Call tree" });
  await game.open(link);
  await game.shows("AAAA", 0);
  for (const position of ["BBBA", "BBBC", "CCCC"]) {
    await game.press("Step over");
    await game.shows(position);
  }

  await tree.getByRole("button", { name: 'hanoi(3, "B", "C", "A") 7 moves' }).click();
  await game.shows("BBBC", 8);
  for (const [peg, role] of Object.entries({ B: /source/, C: /target/, A: /spare/ }))
    await expect(game.peg(peg)).toHaveAccessibleName(role);
  await expect(game.panel).not.toContainText("hanoi(2");
  await game.press("Step into");
  await expect(tree).toContainText('hanoi(2, "B", "A", "C")');
  await expect(tree).toContainText('hanoi(2, "A", "C", "B")');

  for (let step = 0; step < 3; step++) await game.press("Step into");
  await expect(game.page.getByRole("region", { name: "Program" }).locator("[aria-current]")).toHaveText(
    "return",
  );
  await expect(tree).toContainText(/15 moves.*7 moves.*3 moves.*1 move.*0 moves/);

  await game.tab("Check");
  await game.page.getByRole("textbox", { name: "Move list" }).fill("A -> B\nA -> C\nB -> C");
  await game.panel.getByRole("button", { name: "Check", exact: true }).click();
  await expect(game.panel.locator("[data-verdict]")).toBeVisible();

  await game.open(fourPegs);
  await expect(game.panel).toContainText("= 17 moves.");
}

async function breakTheRuleOfThumb(game) {
  const [link, adjacent] = linksOf("Break the rule of thumb");
  const trail = (name) => game.panel.locator(`[data-trail="${name}"]`);
  await game.open(link);
  await expect(game.optimum).toHaveText("5");
  await game.keys("31 32 12 13 23 21 31");
  await game.shows("AAC", 7);
  await game.tab("Map");
  await expect(game.panel).toContainText("Shortest way: 5");
  await expect(trail("played")).toHaveAttribute("d", /^M[^LM]+(L[^LM]+){7}$/);
  await expect(trail("shortest")).toHaveAttribute("d", /^M[^LM]+(L[^LM]+){5}$/);
  expect((await trail("shortest").boundingBox()).x).toBeLessThan((await trail("played").boundingBox()).x);

  await game.press("Try for 5");
  await game.keys("12 32 31 21 23");
  await game.shows("AAC", 5);

  await game.open(adjacent);
  await expect(game.optimum).toHaveText("26");
}

test("the lessons work in order, in one browser, for a pupil who makes mistakes", async ({ game }) => {
  for (const lesson of [findThePattern, watchTheRecursion, breakTheRuleOfThumb])
    await test.step(lesson.name, () => lesson(game));
});

import { expect, test } from "vitest";
import { knownOptimum } from "../../../src/engine/optimum";
import { recurrenceSolver } from "../../../src/engine/recurrence";
import { makeLink } from "../../../src/formats/link";
import { levelOf, LEVELS } from "../../../src/game/levels";
import { starsFor } from "../../../src/game/stars";
import { levels } from "../../../src/i18n/en/levels";
import { CATALOGS } from "../../../src/i18n/load";
import { searchDistance } from "../support/oracle";

test("a level's number always stands for the same puzzle", () => {
  expect(LEVELS.map((puzzle) => makeLink({ puzzle })).join(" ")).toMatchInlineSnapshot(
    `"?disks=2 ?disks=3 ?disks=3&to=B ?disks=4&from=BBBC ?disks=4 ?disks=5 ?disks=4&from=CBCA ?disks=6&from=CABACC ?disks=5&from=ACABA ?disks=4&to=BABC ?disks=4&from=CCCA&to=AAAC ?disks=6&from=BACBCA&to=CBABAC ?disks=2&rules=adjacent ?disks=3&rules=adjacent ?disks=3&rules=cyclic&to=B ?disks=3&rules=cyclic ?disks=5&pegs=4 ?disks=8&pegs=4"`,
  );
});

test("each level is its own puzzle, and its optimum needs no table", () => {
  for (const [index, puzzle] of LEVELS.entries()) {
    expect(levelOf({ puzzle })).toBe(index + 1);
    expect(Number(knownOptimum(puzzle))).toBe(searchDistance(puzzle, puzzle.start, puzzle.goal));
  }
});

test("in the level called Shortcut, the largest disk does move twice", () => {
  const { rules, start, goal } = LEVELS[10];
  expect(recurrenceSolver(rules, goal).pathFrom(start).leg.stops).toHaveLength(3);
});

test.each(Object.keys(CATALOGS))("in %s, each level has a name and its ideas", async (language) => {
  const catalog = await CATALOGS[language]();
  expect(new Set(catalog.names.levels).size).toBe(18);
  expect(catalog.levels.ideas.map(Object.keys)).toEqual(levels.ideas.map(Object.keys));
});

test("two stars reach to a third over the optimum", () => {
  expect([15n, 16n, 20n, 21n].map((moves) => starsFor(moves, 15n))).toEqual([3, 2, 2, 1]);
});

import { expect, test } from "vitest";
import { makeLink } from "../../../src/formats/link";
import { dailyPuzzle } from "../../../src/game/scramble";
import { searchDistance } from "../support/oracle";

test("the puzzle of a date never changes, whatever the hour", () => {
  const dates = [
    new Date(2026, 11, 25, 0, 0),
    new Date(2026, 11, 25, 23, 59),
    new Date(2027, 0, 1),
    new Date(2028, 1, 29),
  ];
  expect(dates.map((date) => makeLink(dailyPuzzle(date), {}))).toMatchInlineSnapshot(`
    [
      "?disks=6&from=ABACBA&to=BCAABB",
      "?disks=6&from=ABACBA&to=BCAABB",
      "?disks=6&from=BAAACB&to=ACBBBB",
      "?disks=6&from=BBCACA&to=ACBBBA",
    ]
  `);
});

test("each day's puzzle is new, and takes 15 to 60 moves", () => {
  const puzzles = Array.from({ length: 120 }, (_, day) => dailyPuzzle(new Date(2027, 0, day + 1)));
  const optima = puzzles.map((puzzle) => searchDistance(puzzle, puzzle.start, puzzle.goal));
  expect(optima.filter((optimum) => optimum < 15 || optimum > 60)).toEqual([]);
  expect(new Set(puzzles.map((puzzle) => makeLink(puzzle, {}))).size).toBe(120);
});

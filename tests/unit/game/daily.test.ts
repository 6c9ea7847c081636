import { expect, test } from "vitest";
import { makeLink } from "../../../src/formats/link";
import { puzzleOfTheDay } from "../../../src/game/daily";
import { dayAt, isDay } from "../../../src/game/day";
import { searchDistance } from "../support/oracle";

const linkOf = ({ puzzle }) => makeLink({ puzzle });

test("the puzzle of a date never changes", () => {
  expect(["2026-12-25", "2027-01-03", "2028-02-29"].map(puzzleOfTheDay).map(linkOf)).toMatchInlineSnapshot(`
    [
      "?disks=6&from=CBCBBA&to=BABAAC",
      "?disks=7&from=BAABCCB&to=BACACAA",
      "?disks=5&from=BBCAC&to=AACBB",
    ]
  `);
});

test("each week grows from Monday to Sunday, and no puzzle is yesterday's", () => {
  const days = Array.from({ length: 70 }, (_, day) =>
    puzzleOfTheDay(dayAt(new Date(2027, 0, 4 + day).getTime())),
  );
  const optima = days.map(({ puzzle }) => searchDistance(puzzle, puzzle.start, puzzle.goal));
  expect(optima.filter((optimum, day) => day % 7 > 0 && optimum <= optima[day - 1])).toEqual([]);
  expect(new Set(days.map(linkOf)).size).toBe(70);
});

test("a day is the player's own, whatever the hour, and must exist", () => {
  expect([0, 23].map((hour) => dayAt(new Date(2026, 11, 25, hour, 30).getTime()))).toEqual([
    "2026-12-25",
    "2026-12-25",
  ]);
  expect(["2028-02-29", "2027-02-29", "2027-1-1", "today"].map(isDay)).toEqual([true, false, false, false]);
});

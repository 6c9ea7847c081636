import { expect, test } from "vitest";
import { makeLink } from "../../../src/formats/link";
import { puzzleOfTheDay } from "../../../src/game/daily";
import { dayAt, isDay } from "../../../src/game/day";
import { levelOf } from "../../../src/game/levels";
import { searchDistance } from "../support/oracle";

const linkOf = ({ puzzle }) => makeLink({ puzzle });

const fromAMonday = (count) =>
  Array.from({ length: count }, (_, day) => puzzleOfTheDay(dayAt(new Date(2024, 0, 1 + day).getTime())));

test("the puzzle of a date never changes", () => {
  const days = ["2026-12-25", "2027-01-03", "2027-01-04", "2028-02-29", "2040-06-02"];
  expect(days.map(puzzleOfTheDay).map(linkOf)).toMatchInlineSnapshot(`
    [
      "?disks=4&rules=cyclic&from=AACA&to=AABB",
      "?disks=6&from=BCBCBC&to=BBCCAA",
      "?disks=4&from=CBCB&to=AABA",
      "?disks=5&from=ACACA&to=AAAAC",
      "?disks=7&pegs=4&from=ACBBCBC",
    ]
  `);
});

test("no puzzle comes back within two years, nor is a level's", () => {
  const lastSeen = new Map();
  for (const [day, { puzzle }] of fromAMonday(6 * 365).entries()) {
    expect(day - (lastSeen.get(linkOf({ puzzle })) ?? -Infinity)).toBeGreaterThan(731);
    expect(levelOf({ puzzle })).toBeUndefined();
    lastSeen.set(linkOf({ puzzle }), day);
  }
});

/** The largest disk goes straight home, and the rest make way. */
function usualWay({ rules, start, goal }) {
  const [from, to] = [start.at(-1), goal.at(-1)];
  const aside = start.slice(1).fill(3 - from - to);
  const distance = (a, b) => searchDistance({ pegs: 3, rules }, a, b);
  return distance(start.slice(0, -1), aside) + 1 + distance(aside, goal.slice(0, -1));
}

function ideaOf({ puzzle }) {
  const { pegs, rules, start, goal } = puzzle;
  if (pegs > 3) return "four pegs";
  if (rules !== "classic") return rules;
  return usualWay(puzzle) > searchDistance(puzzle, start, goal) ? "twice" : "scramble";
}

test("each week mixes the ideas, in 40 moves at most", () => {
  const days = fromAMonday(7 * 200);
  for (let week = 0; week < 200; week++)
    expect(
      days
        .slice(week * 7, week * 7 + 7)
        .map(ideaOf)
        .sort()
        .join(),
    ).toBe("adjacent,cyclic,four pegs,scramble,scramble,scramble,twice");
  // Any seven disks come to a tower on four pegs in fewer than 40.
  const optima = days
    .filter(({ puzzle }, day) => puzzle.pegs === 3 || day < 35)
    .map(({ puzzle }) => searchDistance(puzzle, puzzle.start, puzzle.goal));
  expect(Math.max(...optima)).toBe(40);
});

test("a day is the player's own, whatever the hour, and must exist", () => {
  expect([0, 23].map((hour) => dayAt(new Date(2026, 11, 25, hour, 30).getTime()))).toEqual([
    "2026-12-25",
    "2026-12-25",
  ]);
  expect(["2028-02-29", "2027-02-29", "2027-1-1", "today"].map(isDay)).toEqual([true, false, false, false]);
});

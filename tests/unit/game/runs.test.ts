import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { differenceFromBest, recordsOf, surplusRuns } from "../../../src/game/runs";
import { streakOf, withFirstDay } from "../../../src/game/streak";

const run = (clearedAt, moves, time, more) => ({
  id: String(clearedAt),
  puzzle: towerPuzzle(3),
  clearedAt,
  moves,
  time,
  undos: 0,
  ...more,
});

test("a record is the fewest moves and the best time, each from its own run", () => {
  const runs = [
    run(1, 9n, 4000),
    run(2, 7n, 5000, { undos: 2 }),
    run(3, 7n, 6000),
    run(4, 3n, 1, { puzzle: towerPuzzle(2) }),
  ];
  expect(recordsOf(runs)).toMatchObject([
    { fewest: { id: "3" }, fastest: { id: "1" } },
    { fewest: { id: "4" } },
  ]);
  expect(runs.map((each) => differenceFromBest(each, runs))).toEqual([
    { moves: 2n, time: -1000 },
    { moves: 0n, time: 1000 },
    { moves: 0n, time: 2000 },
    undefined,
  ]);
});

test("a puzzle keeps its last fifty runs, its first, its records and any from a backup", () => {
  const runs = Array.from({ length: 56 }, (_, index) =>
    run(index, index === 2 ? 7n : 9n, index === 4 ? 100 : 900),
  );
  const imported = runs.map((each) => ({ ...each, id: `other ${each.id}`, imported: true }));
  expect(surplusRuns([...runs, ...imported], towerPuzzle(3)).map(({ id }) => id)).toEqual(["1", "3", "5"]);
});

test("runs that were stored without their day keep their streak", () => {
  const daily = (day, playedOn = day, hour = 12) =>
    run(new Date(2026, 11, playedOn, hour).getTime(), 9n, 60_000, { daily: `2026-12-${day}` });
  // The puzzle of the 23rd was begun before midnight, and that of the 21st a day late.
  const runs = [daily(20), daily(21, 22), daily(22), daily(23, 24, 0), daily(24)].map(withFirstDay);
  expect([24, 25, 26].map((day) => streakOf(runs, `2026-12-${day}`))).toEqual([3, 3, 0]);
});

import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { recordsOf, standingOf } from "../../../src/game/runs";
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
});

/** A cleared game of three disks, among these other runs. */
function standing(moves, time, others) {
  const game = { id: "game", puzzle: towerPuzzle(3), result: { moves, time, undos: 0 } };
  return standingOf(game, [...others, run(0, moves, time, { id: `game-${time}` })], 7n);
}

test("a run is compared with the best of the others: fewest moves first, then time", () => {
  const others = [run(1, 9n, 4000), run(2, 7n, 5000)];
  expect(standing(7n, 4500, others)).toMatchObject({ difference: { moves: 0n, time: -500 }, isRecord: true });
  expect(standing(7n, 4999, [run(1, 7n, 4990)])).toMatchObject({ difference: { time: 0 }, isRecord: false });
  expect(standing(8n, 100, others)).toMatchObject({ best: { id: "2" }, isRecord: false, isRace: true });
  expect(standing(7n, 100, [])).toMatchObject({ best: undefined, isRecord: false, isRace: false });
  expect(standing(7n, 9000, others.slice(0, 1))).toMatchObject({ isRecord: true, isRace: false });
});

test("the average is of this run and the four before it, though the clock was set back", () => {
  const others = [9000, 1000, 2000, 3000, 4000].map((time, index) => run(index + 1, 7n, time));
  expect(standing(7n, 5000, others).average).toBe(3000);
  expect(standing(7n, 5000, others.slice(2)).average).toBeUndefined();
});

test("runs that were stored without their day keep their streak", () => {
  const daily = (day, playedOn = day, hour = 12) =>
    run(new Date(2026, 11, playedOn, hour).getTime(), 9n, 60_000, { daily: `2026-12-${day}` });
  // The puzzle of the 23rd was begun before midnight, and that of the 21st a day late.
  const runs = [daily(20), daily(21, 22), daily(22), daily(23, 24, 0), daily(24)].map(withFirstDay);
  expect([24, 25, 26].map((day) => streakOf(runs, `2026-12-${day}`))).toEqual([3, 3, 0]);
});

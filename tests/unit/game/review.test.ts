import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { recurrenceSolver } from "../../../src/engine/recurrence";
import { newGame, positionOf, withMove, withSolution } from "../../../src/game/game";
import { reviewOf } from "../../../src/game/review";
import { mixedGames } from "../support/games";
import { searchDistance } from "../support/oracle";

test("distances, costs and mistakes agree with a search", () => {
  fc.assert(
    fc.property(mixedGames({ maxDisks: 4 }, 12), ({ game, solver, positions }) => {
      const review = reviewOf(game.timeline, solver);
      const distances = positions.map((position) => searchDistance(game.puzzle, position, game.puzzle.goal));
      const costs = distances.slice(1).map((distance, index) => 1 + distance - distances[index]);
      expect(distances.map((_, count) => Number(review.distanceAt(BigInt(count))))).toEqual(distances);
      expect(costs.map((_, index) => Number(review.costBetween(BigInt(index), BigInt(index + 1))))).toEqual(
        costs,
      );
      expect(Number(review.costBetween(0n, game.timeline.length))).toBe(costs.reduce((a, b) => a + b));

      const found = [];
      for (let number = review.mistakeAfter(0n); number; number = review.mistakeAfter(number))
        found.push(Number(number));
      expect(found).toEqual(costs.flatMap((cost, index) => (cost > 0 ? index + 1 : [])));
    }),
  );
});

test("a mistake is found after 2⁶³ solved moves, and its cost is moves minus optimum", () => {
  const puzzle = towerPuzzle(64);
  const solver = recurrenceSolver("classic", puzzle.goal);
  const halfway = {
    ...withSolution(newGame({ puzzle }, "long"), solver.pathFrom(puzzle.start)),
    cursor: 2n ** 63n,
  };
  const astray = withMove(halfway, { from: 2, to: 0 });
  const { timeline } = withSolution(astray, solver.pathFrom(positionOf(astray)));
  const review = reviewOf(timeline, solver);
  expect(review.mistakeAfter(0n)).toBe(2n ** 63n + 1n);
  expect(review.costBetween(2n ** 63n, 2n ** 63n + 1n)).toBe(2n);
  expect(review.costBetween(0n, timeline.length)).toBe(timeline.length - (2n ** 64n - 1n));
});

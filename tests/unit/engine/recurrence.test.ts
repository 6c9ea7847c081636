import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyMove, tower } from "../../../src/engine/position";
import { RULES } from "../../../src/engine/puzzle";
import { recurrenceSolver } from "../../../src/engine/recurrence";
import { refusal } from "../../../src/engine/rules";
import { position, puzzles } from "../support/arbitraries";
import { allPositions, distancesFrom, textbook } from "../support/oracle";

const movesOf = (path) => Array.from({ length: Number(path.length) }, (_, k) => path.moveAt(BigInt(k + 1)));
const towers = (rules, disks, to) =>
  recurrenceSolver(rules, tower(disks, to)).pathFrom(tower(disks, 0)).length;

describe.each(RULES)("%s rules", (rules) => {
  test.each([1, 2, 3, 4, 5])("every pair of positions of %i disks agrees with a search", (disks) => {
    const all = allPositions(3, disks);
    const solvers = all.map((goal) => recurrenceSolver(rules, goal));
    for (const start of all) {
      const searched = distancesFrom({ pegs: 3, rules }, start);
      const computed = solvers.map((solver) => Number(solver.pathFrom(start).length));
      expect(computed).toEqual(all.map((goal) => searched.get(goal.join(""))));
    }
  });
});

test("tower optimums follow the published sequences", () => {
  const firstSix = (rules, to) => [1, 2, 3, 4, 5, 6].map((disks) => Number(towers(rules, disks, to)));
  expect(firstSix("cyclic", 1)).toEqual([1, 5, 15, 43, 119, 327]);
  expect(firstSix("cyclic", 2)).toEqual([2, 7, 21, 59, 163, 447]);
  expect(towers("classic", 64, 2)).toBe(18_446_744_073_709_551_615n);
  expect(towers("adjacent", 64, 2)).toBe(3n ** 64n - 1n);
  expect(towers("adjacent", 64, 1)).toBe((3n ** 64n - 1n) / 2n);
});

test("distances to a tower add up to the published sums", () => {
  const sums = [1, 2, 3, 4, 5, 6].map((disks) => {
    const solver = recurrenceSolver("classic", tower(disks, 2));
    return allPositions(3, disks).reduce((sum, start) => sum + Number(solver.pathFrom(start).length), 0);
  });
  expect(sums).toEqual([2, 18, 126, 810, 5022, 30618]);
});

test("the largest disk moves twice when that is shorter", () => {
  const moves = movesOf(recurrenceSolver("classic", position("AAC")).pathFrom(position("CCA")));
  expect(moves).toHaveLength(5);
  expect(moves.filter(({ disk }) => disk === 3)).toHaveLength(2);
});

test("between equally short paths the largest disk takes the direct one, which saves rely on", () => {
  const moves = movesOf(recurrenceSolver("classic", position("AC")).pathFrom(position("CA")));
  expect(moves).toEqual([
    { disk: 1, from: 2, to: 1 },
    { disk: 2, from: 0, to: 2 },
    { disk: 1, from: 1, to: 0 },
  ]);
});

test.each([1, 4, 7])("from a tower of %i the path is the textbook recursion", (disks) => {
  expect(movesOf(recurrenceSolver("classic", tower(disks, 2)).pathFrom(tower(disks, 0)))).toEqual(
    textbook(disks),
  );
});

test("up to 64 disks, any move of a path is legal and one step closer", () => {
  fc.assert(
    fc.property(puzzles({ maxDisks: 64 }), fc.bigInt(0n, 2n ** 110n), (puzzle, seed) => {
      const solver = recurrenceSolver(puzzle.rules, puzzle.goal);
      const path = solver.pathFrom(puzzle.start);
      expect(path.positionAfter(0n)).toEqual(puzzle.start);
      expect(path.positionAfter(path.length)).toEqual(puzzle.goal);
      fc.pre(path.length > 0n);
      const count = seed % path.length;
      const before = path.positionAfter(count);
      const move = path.moveAt(count + 1n);
      expect(refusal(puzzle, before, move)).toBeUndefined();
      expect(move.disk).toBe(before.indexOf(move.from) + 1);
      expect(applyMove(before, move)).toEqual(path.positionAfter(count + 1n));
      expect(solver.pathFrom(before).length).toBe(path.length - count);
    }),
    { numRuns: 300 },
  );
});

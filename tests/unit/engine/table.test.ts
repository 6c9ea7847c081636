import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTable } from "../../../src/engine/buildTable";
import { applyMove } from "../../../src/engine/position";
import { maxScrambledDisks, RULES, towerPuzzle } from "../../../src/engine/puzzle";
import { refusal } from "../../../src/engine/rules";
import { solverFor } from "../../../src/engine/solverFor";
import { puzzles } from "../support/arbitraries";
import { allPositions, distancesFrom, searchDistance } from "../support/oracle";

test("the disk limits keep a table within 2²⁴ positions", () => {
  expect([3, 4, 5, 6].map(maxScrambledDisks)).toEqual([64, 12, 10, 9]);
});

test.each([
  [4, "classic", 3, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]],
  [5, "classic", 4, [1, 3, 5, 7, 11, 15, 19, 23]],
  [6, "classic", 5, [1, 3, 5, 7, 9, 13, 17]],
  [4, "adjacent", 3, [3, 10, 19, 34, 57, 88, 123, 176, 253, 342]],
  [4, "cyclic", 2, [2, 8, 18, 36, 66, 120, 210, 360, 618, 1052]],
])("%i pegs, %s rules follow the published sequence", (pegs, rules, to, expected) => {
  const optimums = expected.map((_, index) => {
    const { start } = towerPuzzle(index + 1);
    return Number(solverFor({ pegs, rules, goal: start.map(() => to) }).pathFrom(start).length);
  });
  expect(optimums).toEqual(expected);
});

test.each([4, 5, 6].flatMap((pegs) => RULES.map((rules) => [pegs, rules])))(
  "with %i pegs and %s rules, every pair of positions of three disks agrees with a search",
  (pegs, rules) => {
    const all = allPositions(pegs, 3);
    const solvers = all.map((goal) => solverFor({ pegs, rules, goal }));
    for (const start of all) {
      const searched = distancesFrom({ pegs, rules }, start);
      const computed = solvers.map((solver) => Number(solver.pathFrom(start).length));
      expect(computed).toEqual(all.map((goal) => searched.get(goal.join(""))));
    }
  },
);

test("a path is legal, reaches the goal and is as short as a search finds", () => {
  fc.assert(
    fc.property(puzzles({ maxPegs: 6, maxDisks: 5 }), (puzzle) => {
      const path = solverFor(puzzle).pathFrom(puzzle.start);
      let position = puzzle.start;
      for (let number = 1n; number <= path.length; number++) {
        expect(refusal(puzzle, position, path.moveAt(number))).toBeUndefined();
        position = applyMove(position, path.moveAt(number));
        expect(path.positionAfter(number)).toEqual(position);
      }
      expect(position).toEqual(puzzle.goal);
      expect(Number(path.length)).toBe(searchDistance(puzzle, puzzle.start, puzzle.goal));
    }),
    { numRuns: 60 },
  );
});

test("progress rises to one", () => {
  const reports = [];
  buildTable(towerPuzzle(5, 4, "cyclic"), (fraction) => reports.push(fraction));
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toBe(1);
});

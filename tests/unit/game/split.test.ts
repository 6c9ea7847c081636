import { expect, test } from "vitest";
import { taskCost } from "../../../src/engine/frameStewart";
import { solverWithoutTable } from "../../../src/engine/optimum";
import { range } from "../../../src/engine/position";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { splitOf, taskUnderWay } from "../../../src/game/split";
import { position } from "../support/arbitraries";
import { searchDistance } from "../support/oracle";

test.each([
  [2, 4],
  [6, 4],
  [5, 5],
  [5, 6],
])("the three steps for %i disks on %i pegs add up to the optimum", (disks, pegs) => {
  const puzzle = towerPuzzle(disks, pegs);
  const [park, rest, back] = splitOf(puzzle).map(taskCost);
  expect(back).toBe(park);
  expect(park + rest + back).toBe(searchDistance(puzzle, puzzle.start, puzzle.goal));
});

test.each([4, 5, 6])("each step is under way for as long as it costs, on %i pegs", (pegs) => {
  const puzzle = towerPuzzle(20, pegs);
  const split = splitOf(puzzle);
  const path = solverWithoutTable(puzzle).pathFrom(puzzle.start);
  const seen = range(Number(path.length) + 1).map((count) =>
    taskUnderWay(split, path.positionAfter(BigInt(count))),
  );
  expect(seen).toEqual([...split.flatMap((task) => range(taskCost(task)).map(() => task)), undefined]);
});

test("no step is under way where the disks were parked elsewhere", () => {
  expect(taskUnderWay(splitOf(towerPuzzle(3, 4)), position("CBA"))).toBeUndefined();
});

test("only a classic tower of two disks or more has a split", () => {
  const others = [
    towerPuzzle(1, 4),
    towerPuzzle(3, 4, "cyclic"),
    { ...towerPuzzle(3, 4), start: position("BAA") },
  ];
  expect(others.map(splitOf)).toEqual([undefined, undefined, undefined]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { frameStewartSolver } from "../../../src/engine/frameStewart";
import { isProved, knownOptimum } from "../../../src/engine/optimum";
import { applyMove, range, tower } from "../../../src/engine/position";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { refusal } from "../../../src/engine/rules";
import { solverFor } from "../../../src/engine/solverFor";
import { allPositions } from "../support/oracle";

test.each([
  [4, [97, 113, 129, 289, 18_433]],
  [5, [55, 63, 71, 111, 1535]],
  [6, [41, 45, 49, 89, 673]],
])("towers on %i pegs follow the published counts", (pegs, expected) => {
  expect([13, 14, 15, 20, 64].map((disks) => Number(knownOptimum(towerPuzzle(disks, pegs))))).toEqual(
    expected,
  );
});

test("only five and six pegs past the tables are unproved", () => {
  const sizes = [
    [64, 4],
    [10, 5],
    [11, 5],
    [9, 6],
    [10, 6],
  ];
  expect(sizes.map((size) => isProved(towerPuzzle(...size)))).toEqual([true, true, false, true, false]);
});

test.each([
  [4, 7],
  [5, 6],
  [6, 5],
])("with %i pegs and up to %i disks, all that it knows agrees with the table", (pegs, most) => {
  for (let disks = 1; disks <= most; disks++) {
    const puzzle = towerPuzzle(disks, pegs);
    const [formula, table] = [frameStewartSolver(pegs, pegs - 1), solverFor(puzzle)];
    const known = allPositions(pegs, disks).filter((position) => formula.pathFrom(position));
    expect(known).toContainEqual(puzzle.start);
    const lengths = (solver) => known.map((position) => solver.pathFrom(position).length);
    expect(lengths(formula)).toEqual(lengths(table));
  }
});

function replay(puzzle, start, path) {
  let position = start;
  for (let number = 1n; number <= path.length; number++) {
    const move = path.moveAt(number);
    if (refusal(puzzle, position, move) || position.indexOf(move.from) !== move.disk - 1) return undefined;
    position = applyMove(position, move);
  }
  return position;
}

test.each([4, 5, 6])("every solution on %i pegs is legal and reaches the goal", (pegs) => {
  for (const disks of range(65).slice(1)) {
    const puzzle = towerPuzzle(disks, pegs);
    const path = frameStewartSolver(pegs, pegs - 1).pathFrom(puzzle.start);
    expect(replay(puzzle, puzzle.start, path)).toEqual(puzzle.goal);
  }
});

test("it goes on from any point of a run between any two pegs", () => {
  const sizes = [fc.integer({ min: 4, max: 6 }), fc.integer({ min: 13, max: 40 })];
  fc.assert(
    fc.property(...sizes, fc.nat(), fc.nat(), fc.nat(), (pegs, disks, source, step, cut) => {
      const from = source % pegs;
      const to = (from + 1 + (step % (pegs - 1))) % pegs;
      const solver = frameStewartSolver(pegs, to);
      const whole = solver.pathFrom(tower(disks, from));
      const done = BigInt(cut) % whole.length;
      const position = whole.positionAfter(done);
      const rest = solver.pathFrom(position);
      expect(rest.length).toBe(whole.length - done);
      expect(replay({ pegs, rules: "classic" }, position, rest)).toEqual(tower(disks, to));
    }),
  );
});

test("off every best run it knows nothing", () => {
  expect(frameStewartSolver(4, 3).pathFrom(tower(15, 0).with(13, 1))).toBeUndefined();
});

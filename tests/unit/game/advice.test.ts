import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { solverFor } from "../../../src/engine/solverFor";
import { adviceAt, objectionTo } from "../../../src/game/advice";
import { nextPegOf } from "../../../src/game/plan";
import { puzzles } from "../support/arbitraries";
import { searchDistance, successors } from "../support/oracle";

test("the chain ends in the next move", () => {
  fc.assert(
    fc.property(puzzles({ maxDisks: 12 }), (puzzle) => {
      const advice = adviceAt(puzzle.start, solverFor(puzzle));
      fc.pre(advice !== undefined);
      const last = advice.steps.at(-1);
      expect(advice.move).toMatchObject({ disk: last.disk, to: nextPegOf(last) });
    }),
  );
});

test("with more pegs there is a next move, and no chain", () => {
  const puzzle = towerPuzzle(3, 4);
  expect(adviceAt(puzzle.start, solverFor(puzzle))).toMatchObject({ steps: [], move: { disk: 1 } });
});

/** Whether the coach's sentence holds of a move from the start to `after`. */
function isTrue({ waste, steps }, { start, goal }, after) {
  const step = steps.at(-1);
  if (waste.kind === "was-home") return start[waste.disk - 1] === goal[waste.disk - 1];
  if (waste.kind === "wrong-peg") return after[step.disk - 1] !== nextPegOf(step);
  return step.disk === waste.of && [after[waste.of - 1], nextPegOf(step)].includes(after[waste.disk - 1]);
}

test("the coach objects to just the moves that waste, for a reason that is true", () => {
  const reasons = new Set();
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      const { start, goal } = puzzle;
      const distance = searchDistance(puzzle, start, goal);
      fc.pre(distance > 0);
      for (const { move, position } of successors(puzzle, start)) {
        const objection = objectionTo(move, start, solverFor(puzzle));
        expect(objection !== undefined).toBe(searchDistance(puzzle, position, goal) >= distance);
        if (!objection) continue;
        expect(isTrue(objection, puzzle, position)).toBe(true);
        reasons.add(objection.waste.kind);
      }
    }),
    { numRuns: 300 },
  );
  expect([...reasons].sort()).toEqual(["in-the-way", "was-home", "wrong-peg"]);
});

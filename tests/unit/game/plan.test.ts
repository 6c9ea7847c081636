import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { solverFor } from "../../../src/engine/solverFor";
import { planAlong } from "../../../src/game/plan";
import { coach as text } from "../../../src/i18n/en/coach";
import { position, puzzles } from "../support/arbitraries";
import { searchDistance, successors } from "../support/oracle";

const planFor = (puzzle) => planAlong(solverFor(puzzle).pathFrom(puzzle.start));

test("each step's gathering, and then its move, lie on a shortest way", () => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      const { start, goal } = puzzle;
      for (const { disk, to, via, gatherOn } of planFor(puzzle)) {
        const ready = start.map((peg, index) => (index < disk - 1 ? (gatherOn ?? peg) : peg));
        const moved = ready.with(disk - 1, via ?? to);
        expect(ready.join() === start.join()).toBe(gatherOn === undefined);
        expect(successors(puzzle, ready).map((next) => next.position)).toContainEqual(moved);
        expect(searchDistance(puzzle, start, ready) + 1 + searchDistance(puzzle, moved, goal)).toBe(
          searchDistance(puzzle, start, goal),
        );
      }
    }),
    { numRuns: 150 },
  );
});

test("each step serves the one before it, from the largest misplaced disk to the next move", () => {
  fc.assert(
    fc.property(puzzles({ maxDisks: 12 }), (puzzle) => {
      let wanted = puzzle.goal;
      for (const { disk, to, gatherOn } of planFor(puzzle)) {
        expect(disk).toBe(wanted.findLastIndex((peg, index) => peg !== puzzle.start[index]) + 1);
        expect(to).toBe(wanted[disk - 1]);
        wanted = gatherOn === undefined ? [] : Array(disk - 1).fill(gatherOn);
      }
      expect(wanted).toEqual(puzzle.start.slice(0, wanted.length));
    }),
    { numRuns: 150 },
  );
});

test.each([
  [
    towerPuzzle(2, 3, "cyclic"),
    "Disk 2 must reach C by way of B. So first get disk 1 to C.",
    "Disk 1 must reach C by way of B. The way is clear: move it to B.",
  ],
  [
    { ...towerPuzzle(3, 3, "adjacent"), start: position("CCB") },
    "Disk 3 must reach C. So first gather disks 1 and 2 on A.",
    "Disk 2 must reach A by way of B. So first get disk 1 to A.",
    "Disk 1 must reach A by way of B. The way is clear: move it to B.",
  ],
  [
    { ...towerPuzzle(3), start: position("CCA"), goal: position("AAC") },
    "Disk 3 must reach C by way of B. The way is clear: move it to B.",
  ],
])("a disk that stops on the way is said to (%#)", (puzzle, ...sentences) => {
  expect(planFor(puzzle).map((step) => text.step(step))).toEqual(sentences);
});

test("there is no plan with more pegs, or where no path is known", () => {
  expect(planFor(towerPuzzle(3, 4))).toEqual([]);
  expect(planAlong(undefined)).toEqual([]);
});

import { expect, test, vi } from "vitest";
import { checkList } from "../../../src/checker/check";
import { solverWithoutTable } from "../../../src/engine/optimum";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { sharedSolvers } from "../../../src/engine/sharedSolvers";
import { solverFor } from "../../../src/engine/solverFor";
import { allSettings } from "../../../src/formats/puzzle";
import { printed, sentence } from "./lists";

function shortest(puzzle) {
  const path = solverWithoutTable(puzzle).pathFrom(puzzle.start);
  return Array.from({ length: Number(path.length) }, (_, index) => path.moveAt(BigInt(index + 1)));
}

const textOf = (moves) => printed(sentence, { moves, labels: "ABCDEF" });

test.each([
  [12, 4, 81n, true],
  [64, 4, 18_433n, true],
  [10, 5, 31n, true],
  [20, 5, 111n, false],
])("a shortest list of %i disks on %i pegs is optimal with no table", (disks, pegs, optimum, proved) => {
  const build = vi.fn();
  const report = checkList(
    textOf(shortest(towerPuzzle(disks, pegs))),
    {},
    { solverFor: sharedSolvers(build) },
  );
  expect(report).toMatchObject({ verdict: "optimal", optimum, proved });
  expect(build).not.toHaveBeenCalled();
});

test("past the tables, what cannot be known is left out", () => {
  const puzzle = towerPuzzle(15, 4);
  const astray = [
    ...shortest(puzzle),
    { disk: 1, from: 3, to: 0 },
    { disk: 2, from: 3, to: 1 },
    { disk: 1, from: 0, to: 1 },
  ];
  const lost = [
    [1, 0, 1],
    [2, 0, 2],
    [3, 0, 3],
    [1, 1, 3],
    [4, 0, 1],
    [1, 3, 0],
  ].map(([disk, from, to]) => ({ disk, from, to }));
  const report = checkList(textOf(lost), allSettings(puzzle));
  expect(report).toMatchObject({
    verdict: "unfinished",
    optimum: 129n,
    remaining: undefined,
    wasted: undefined,
  });
  expect(checkList(textOf(astray), allSettings(puzzle)).wasted.number).toBe(130);
});

test("goals that differ only in the pegs' names share a table, and get their own distances", () => {
  const build = vi.fn(solverFor);
  const options = { solverFor: sharedSolvers(build) };
  const text = "A -> B\nB -> C\nA -> B\nB -> D";
  for (const to of "BCD") {
    const settings = { disks: "5", pegs: "4", from: "A", to };
    expect(checkList(text, settings, options)).toEqual(checkList(text, settings, { solverFor }));
  }
  expect(build).toHaveBeenCalledTimes(1);
});

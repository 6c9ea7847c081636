import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { solverFor } from "../../../src/engine/solverFor";
import { makePuzzle, makePuzzleComment } from "../../../src/formats/puzzle";
import { chineseState, letteredState, makeSolution, SOLUTION_FORMATS } from "../../../src/formats/solution";
import * as en from "../../../src/i18n/en/shared";
import * as ja from "../../../src/i18n/ja/shared";
import * as zh from "../../../src/i18n/zh/shared";
import { choices, puzzles, walk } from "../support/arbitraries";
import { movesOf, pairs } from "./lists";

const WORDINGS = {
  en: { instruction: en.instruction, state: letteredState },
  ja: { instruction: ja.instruction, state: letteredState },
  zh: { instruction: zh.instruction, state: chineseState },
};
const anyPuzzle = puzzles({ maxPegs: 6, maxDisks: 4 });

function solution(puzzle, format, wording) {
  const solver = solverFor(puzzle);
  const excerpt = {
    path: solver.pathFrom(puzzle.start),
    pegs: puzzle.pegs,
    begin: 0n,
    end: solver.pathFrom(puzzle.start).length,
  };
  return [...makeSolution(excerpt, format, wording)].join("");
}

describe.each(Object.entries(WORDINGS))("in %s", (_, wording) => {
  test.each(SOLUTION_FORMATS)("a tower solved as %s needs no setting", (format) => {
    for (const puzzle of [...[1, 2, 3, 4, 10].map((disks) => towerPuzzle(disks)), towerPuzzle(5, 4)]) {
      expect(checkList(solution(puzzle, format, wording))).toMatchObject({ verdict: "optimal", puzzle });
    }
  });

  test.each(SOLUTION_FORMATS)("any puzzle solved as %s is optimal with the same settings", (format) => {
    fc.assert(
      fc.property(anyPuzzle, (puzzle) => {
        const settings = { from: "A", to: "ABCDEF"[puzzle.pegs - 1], ...makePuzzle(puzzle) };
        const report = checkList(solution(puzzle, format, wording), settings);
        expect(report).toMatchObject({ verdict: "optimal", puzzle });
      }),
      { numRuns: 60 },
    );
  });

  test("an exported game gives back its puzzle and its moves", () => {
    fc.assert(
      fc.property(anyPuzzle, choices(20), (puzzle, steps) => {
        const { moves } = walk(puzzle, steps);
        const report = checkList(
          [makePuzzleComment(puzzle), ...moves.map(wording.instruction), ""].join("\n"),
        );
        expect(report).toMatchObject({ puzzle, moves: moves.length });
        expect(movesOf(report)).toBe(pairs(moves));
      }),
    );
  });
});

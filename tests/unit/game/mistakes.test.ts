import fc from "fast-check";
import { expect, test } from "vitest";
import { tower } from "../../../src/engine/position";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { solverFor } from "../../../src/engine/solverFor";
import { newGame, withMove, withSolution } from "../../../src/game/game";
import { mistakeFrom } from "../../../src/game/mistakes";
import { describe } from "../../../src/i18n/describe";
import { movesPanel } from "../../../src/i18n/en/movesPanel";
import { choices, position, puzzles, walk } from "../support/arbitraries";
import { searchDistance, successors } from "../support/oracle";

const played = (puzzle, moves) => moves.reduce(withMove, newGame({ puzzle }, "game"));
const movesOf = (pairs) =>
  pairs
    .split(" ")
    .map(position)
    .map(([from, to]) => ({ from, to }));

function mistakesOf(game, solver = solverFor(game.puzzle)) {
  const mistakes = [];
  for (let next = mistakeFrom(game, solver, 1n); next; next = mistakeFrom(game, solver, next.last + 1n))
    mistakes.push(next);
  return mistakes;
}

/** For random games under every rule, with each move's cost by the plain search. */
function forAllGames(check) {
  fc.assert(
    fc.property(puzzles({ maxPegs: 4, maxDisks: 4 }), choices(16), (puzzle, picks) => {
      const { moves, positions } = walk(puzzle, picks);
      const left = positions.map((visited) => searchDistance(puzzle, visited, puzzle.goal));
      const costs = moves.map((_, index) => 1 + left[index + 1] - left[index]);
      const [game, solver] = [played(puzzle, moves), solverFor(puzzle)];
      check({ puzzle, game, solver, moves, positions, costs, mistakes: mistakesOf(game, solver) });
    }),
    { numRuns: 120 },
  );
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

test("every wasted move is in one mistake, which is found from any of its moves", () => {
  forAllGames(({ game, solver, costs, mistakes }) => {
    expect(sum(mistakes.map(({ cost }) => Number(cost)))).toBe(sum(costs));
    for (const [index, mistake] of mistakes.entries()) {
      const { first, last, cost } = mistake;
      const own = costs.slice(Number(first) - 1, Number(last));
      expect(first).toBeGreaterThan(mistakes[index - 1]?.last ?? 0n);
      expect(Math.min(own[0], own.at(-1))).toBeGreaterThan(0);
      expect(sum(own)).toBe(Number(cost));
      for (let number = first; number <= last; number++)
        expect(mistakeFrom(game, solver, number)).toEqual(mistake);
    }
  });
});

test("every reason names what a shortest way does, and the player did not", () => {
  const kinds = new Set();
  forAllGames(({ puzzle, positions, moves, mistakes }) => {
    const distance = (from, to = puzzle.goal) => searchDistance(puzzle, from, to);
    for (const { first, last, reason } of mistakes) {
      const before = positions[first - 1n];
      kinds.add(reason.kind);
      if (reason.kind === "left-its-place") {
        expect(before.slice(reason.disk - 1)).toEqual(puzzle.goal.slice(reason.disk - 1));
        expect(moves.slice(Number(first) - 1, Number(last)).map(({ disk }) => disk)).toContain(reason.disk);
        continue;
      }
      const { disk, to, via, gatherOn } = reason.step ?? reason.move;
      const ready = before.map((peg, index) => (index < disk - 1 ? (gatherOn ?? peg) : peg));
      const moved = ready.with(disk - 1, via ?? to);
      expect(successors(puzzle, ready).map((next) => next.position)).toContainEqual(moved);
      expect(distance(before, ready) + 1 + distance(moved)).toBe(distance(before));
      expect(distance(positions[first], moved)).toBeGreaterThanOrEqual(distance(before, moved));
    }
  });
  expect(kinds.size).toBe(3);
});

const scrambled = { ...towerPuzzle(3), start: position("CCA"), goal: position("AAC") };

test.each([
  [towerPuzzle(3), "AB AC BC AB CA CB AB", "Disk 3 needed to go to C, so the smaller disks belonged on B."],
  [{ ...towerPuzzle(2), start: position("AC") }, "CB", "Disk 2 was already where it was needed."],
  [scrambled, "CA CB AB AC BC BA CA", "Disk 3 was free to go to B on its way to C."],
  [towerPuzzle(2, 3, "adjacent"), "AB BC CB BA", "Disk 2 was free to go to B on its way to C."],
  [towerPuzzle(2, 3, "cyclic"), "AB BC CA", "Disk 2 was free to go to B on its way to C."],
  [towerPuzzle(2, 4), "AB BC CB", "It was better to move disk 2 from A to D."],
])("moves with one cause get one reason (%#)", (puzzle, pairs, sentence) => {
  const mistakes = mistakesOf(played(puzzle, movesOf(pairs)));
  expect(mistakes.map(({ reason }) => describe(movesPanel.reasons, reason))).toEqual([sentence]);
});

test("a long run to the wrong peg is the same mistake from its far end", () => {
  const puzzle = towerPuzzle(10);
  const path = solverFor({ ...puzzle, goal: tower(10, 1) }).pathFrom(puzzle.start);
  const game = played(
    puzzle,
    Array.from({ length: 1023 }, (_, index) => path.moveAt(BigInt(index + 1))),
  );
  const mistakes = mistakesOf(game);
  expect(mistakes).toMatchObject([{ first: 1n, cost: 1023n }]);
  expect(mistakeFrom(game, solverFor(puzzle), mistakes[0].last)).toEqual(mistakes[0]);
});

test("a mistake is found before 2⁶⁴ good moves", () => {
  const puzzle = towerPuzzle(64);
  const path = solverFor(puzzle).pathFrom(tower(64, 0).with(0, 2));
  const game = withSolution(played(puzzle, movesOf("AC")), path);
  expect(mistakesOf(game)).toMatchObject([{ first: 1n, last: 1n, cost: 1n }]);
});

test("past the tables, only a move between known positions is a mistake", () => {
  const puzzle = towerPuzzle(20, 4);
  const astray = "AB AC BC AB AD BD AB";
  expect(mistakesOf(played(puzzle, movesOf(astray)))).toEqual([]);
  expect(mistakesOf(played(puzzle, movesOf(`AB BA ${astray}`)))).toMatchObject([
    { first: 2n, last: 2n, cost: 2n },
  ]);
});

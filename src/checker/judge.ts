import { isProved, solverWithoutTable } from "../engine/optimum";
import { applyMove, at, range, samePosition, tower, towerPeg } from "../engine/position";
import type { DiskMove, Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { legalMoves } from "../engine/rules";
import type { SolverSource } from "../engine/sharedSolvers";
import { knownPath, type Solver } from "../engine/solver";
import { reviewOf } from "../game/review";
import { appendMoves, emptyTimeline, positionAt, unpackMove } from "../game/timeline";
import { diagnose, idleDisk } from "./diagnose";
import { sourceOf, type MoveList } from "./read/list";
import { replay, withSource } from "./replay";
import type { Judgement, ListedMove } from "./report";
import type { Settled } from "./settle";

const FIRST_MOVES = 3;

/** The nearest tower that is not the start. Of two as near, it is the one on the right. */
function nearestTower(puzzle: Puzzle, position: Position, solverFor: SolverSource): Position {
  if (towerPeg(position) !== undefined && !samePosition(position, puzzle.start)) return position;
  // With the classic rules all pegs are alike, so it is the one under the largest disk.
  const base = at(position, position.length - 1);
  if (puzzle.rules === "classic" && base !== puzzle.start.at(-1)) return tower(position.length, base);
  const distance = (goal: Position): bigint | number =>
    solverFor({ ...puzzle, goal }).pathFrom(position)?.length ?? Infinity;
  return range(puzzle.pegs)
    .map((peg) => tower(position.length, peg))
    .filter((goal) => !samePosition(goal, puzzle.start))
    .reduce((a, b) => (distance(b) <= distance(a) ? b : a));
}

/** The index of the first legal move that did not shorten the distance, if that is known, and a better one. */
function firstWaste(puzzle: Puzzle, packed: string, solver: Solver): [number, DiskMove?] | undefined {
  const timeline = appendMoves(emptyTimeline(puzzle.start), packed);
  const number = reviewOf(timeline, solver).mistakeAfter(0n);
  if (number === undefined) return undefined;
  const before = positionAt(timeline, number - 1n);
  const nearer = knownPath(solver, before).length - 1n;
  // At the goal, the better move is none at all.
  const gains = (move: DiskMove): boolean => solver.pathFrom(applyMove(before, move))?.length === nearer;
  return [Number(number) - 1, legalMoves(puzzle, before).find(gains)];
}

/** Plays the moves and measures them. */
export function judge(list: MoveList, settled: Settled, solverFor: SolverSource): Judgement {
  const { moves, known } = settled;
  const played = replay(settled.puzzle, moves);
  const { packed, position, violation } = played;
  const goal = known.to ? settled.puzzle.goal : nearestTower(settled.puzzle, position, solverFor);
  const puzzle = { ...settled.puzzle, goal };
  const listed = (index: number): ListedMove => {
    const move = at(moves.distinct, at(moves.order, index));
    const pegs = index < packed.length ? unpackMove(packed, index) : withSource(move, position);
    return { ...pegs, number: index + 1, disk: move.disk, source: sourceOf(list, index) };
  };

  // A list that stays on a shortest way needs no table.
  const quick = solverWithoutTable(puzzle);
  const [best, left] = [quick.pathFrom(puzzle.start)?.length, quick.pathFrom(position)?.length];
  const isOnCourse = best !== undefined && left !== undefined && BigInt(packed.length) + left <= best;
  const solver = isOnCourse || puzzle.pegs === 3 ? quick : solverFor(puzzle);
  const optimum = best ?? knownPath(solver, puzzle.start).length;
  const remaining = solver === quick ? left : solver.pathFrom(position)?.length;
  const isOptimal = !violation && remaining === 0n && packed.length <= optimum;
  const [waste, better] = (isOnCourse ? undefined : firstWaste(puzzle, packed, solver)) ?? [];
  const judged = {
    puzzle,
    moves: moves.order.length,
    packed,
    position,
    optimum,
    proved: isProved(puzzle),
    remaining,
    wasted: waste === undefined ? waste : { ...listed(waste), better },
    firstMoves: range(Math.min(FIRST_MOVES, moves.order.length)).map(listed),
    ...(!isOptimal && { diagnosis: diagnose(settled), idleDisk: idleDisk(puzzle, moves, played) }),
  };

  if (violation) return { ...judged, verdict: "illegal", illegal: { ...listed(packed.length), violation } };
  if (remaining === 0n) return { ...judged, verdict: isOptimal ? "optimal" : "not-shortest" };
  const reached = towerPeg(position);
  const missedGoal = known.to?.length === 1 && packed.length > 0 && reached !== undefined;
  return missedGoal ? { ...judged, verdict: "wrong-goal", reached } : { ...judged, verdict: "unfinished" };
}

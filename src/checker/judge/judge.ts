import { isProved, knownOptimum, solverWithoutTable } from "../../engine/optimum";
import {
  applyMove,
  at,
  range,
  samePosition,
  tower,
  towerPeg,
  type DiskMove,
  type Position,
} from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { legalMoves } from "../../engine/rules";
import type { SolverSource } from "../../engine/sharedSolvers";
import { knownPath, type Solver } from "../../engine/solver";
import { reviewOf } from "../../game/review";
import { appendMoves, emptyTimeline, positionAt, unpackMove } from "../../game/timeline";
import { sourceOf, type MoveList } from "../list";
import type { Judgement, ListedMove } from "../report";
import { diagnose, idleDisk } from "./diagnose";
import { towerSolved } from "./otherTower";
import { replay, withSource, type Replay } from "./replay";
import type { Settled } from "./settle";

const FIRST_MOVES = 3;

/** The towers that a list with no goal may be making for, from the left. */
function possibleGoals({ pegs, rules, start }: Puzzle, position: Position): Position[] {
  const towers = range(pegs).map((peg) => tower(start.length, peg));
  const others = towers.filter((goal) => !samePosition(goal, start));
  // With the classic rules the largest disk goes straight to its goal.
  const hasArrived = rules === "classic" && position.at(-1) !== start.at(-1);
  const shown = others.find((goal) =>
    hasArrived ? goal[0] === position.at(-1) : samePosition(goal, position),
  );
  return shown ? [shown] : others;
}

/** A list that stays on a shortest way needs no table. */
function isOnCourse(puzzle: Puzzle, { packed, position }: Replay): boolean {
  const [best, left] = [puzzle.start, position].map(
    (from) => solverWithoutTable(puzzle).pathFrom(from)?.length,
  );
  return best !== undefined && left !== undefined && BigInt(packed.length) + left <= best;
}

interface Waste {
  /** Of a legal move that did not shorten the distance. */
  readonly index: number;
  /** At the goal, the better move is none at all. */
  readonly better?: DiskMove;
}

function firstWaste(puzzle: Puzzle, packed: string, solver: Solver): Waste | undefined {
  const timeline = appendMoves(emptyTimeline(puzzle.start), packed);
  const number = reviewOf(timeline, solver).mistakeAfter(0n);
  if (number === undefined) return undefined;
  const before = positionAt(timeline, number - 1n);
  const nearer = knownPath(solver, before).length - 1n;
  const gains = (move: DiskMove): boolean => solver.pathFrom(applyMove(before, move))?.length === nearer;
  return { index: Number(number) - 1, better: legalMoves(puzzle, before).find(gains) };
}

/** While the goal is open, a move is wasted only once the list has left the way to every goal. */
function wasteForAll(puzzles: readonly Puzzle[], played: Replay, solverFor: SolverSource): Waste | undefined {
  if (puzzles.some((puzzle) => isOnCourse(puzzle, played))) return undefined;
  const wastes = puzzles.flatMap((puzzle) => firstWaste(puzzle, played.packed, solverFor(puzzle)) ?? []);
  if (wastes.length < puzzles.length) return undefined;
  return wastes.sort((a, b) => a.index - b.index).at(-1);
}

/** Plays the moves and measures them. */
export function judge(list: MoveList, settled: Settled, solverFor: SolverSource): Judgement {
  const { moves, known } = settled;
  const played = replay(settled.puzzle, moves);
  const { packed, position, violation } = played;
  const goals = known.to ? [settled.puzzle.goal] : possibleGoals(settled.puzzle, position);
  const puzzles = goals.map((goal) => ({ ...settled.puzzle, goal }));
  const puzzle = at(puzzles, puzzles.length - 1);

  function listed(index: number): ListedMove {
    const move = at(moves.distinct, at(moves.order, index));
    const pegs = index < packed.length ? unpackMove(packed, index) : withSource(move, position);
    return { ...pegs, number: index + 1, disk: move.disk, source: sourceOf(list, index) };
  }

  const solver = isOnCourse(puzzle, played) ? solverWithoutTable(puzzle) : solverFor(puzzle);
  const optimum = knownOptimum(puzzle) ?? knownPath(solver, puzzle.start).length;
  const remaining = solver.pathFrom(position)?.length;
  const isOptimal = !violation && remaining === 0n && packed.length <= optimum;
  const waste = wasteForAll(puzzles, played, solverFor);
  const judged = {
    puzzle,
    moves: moves.order.length,
    packed,
    position,
    optimum,
    proved: isProved(puzzle),
    remaining,
    wasted: waste && { ...listed(waste.index), better: waste.better },
    firstMoves: range(Math.min(FIRST_MOVES, moves.order.length)).map(listed),
    ...(!isOptimal && {
      diagnosis: diagnose(settled),
      solves: towerSolved(puzzle, moves),
      idleDisk: idleDisk(puzzle, moves, played),
    }),
  };

  if (violation) return { ...judged, verdict: "illegal", illegal: { ...listed(packed.length), violation } };
  if (remaining === 0n) return { ...judged, verdict: isOptimal ? "optimal" : "not-shortest" };
  const reached = towerPeg(position);
  const missedGoal = known.to?.length === 1 && packed.length > 0 && reached !== undefined;
  return missedGoal ? { ...judged, verdict: "wrong-goal", reached } : { ...judged, verdict: "unfinished" };
}
